//! `learning/`: the reviews and the answers to drills. Each save adds a file.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{DATA_FORMAT, FileError, read_json, write_unique};
use super::folders::LEARNING;
use super::scan::{Found, Standing};
use super::{Store, old_formats};
use crate::learning::{ReviewedRounds, Update};

/// So many small files are joined into one pack, so that reading them stays quick.
const PACK: usize = 64;

#[derive(Serialize, Deserialize)]
pub struct LearningFile {
    format: u64,
    pub updates: Vec<Update>,
    #[serde(skip)]
    path: String,
    /// Whether it has today's format, and its proper name.
    #[serde(skip)]
    is_filed: bool,
}

pub fn read(path: &Path, file: &Found) -> Result<LearningFile, FileError> {
    let updates = match file.is_old() {
        true => old_formats::read_learning(path)?,
        false => read_json::<LearningFile>(path)?.updates,
    };
    let (path, is_filed) = (file.path.clone(), file.standing == Standing::Filed);
    Ok(LearningFile { format: DATA_FORMAT, updates, path, is_filed })
}

/// The updates to write as one new file, and the files to remove after that.
///
/// A pack is never joined again: a backup keeps every file that was ever written, and would grow
/// without bound. A file that a sync brings back is just removed.
pub fn plan<'a>(
    files: &'a [LearningFile],
    rounds: &ReviewedRounds,
) -> (Vec<Update>, Vec<&'a String>) {
    let is_deleted = rounds.deleted_updates(files.iter().flat_map(|file| &file.updates));
    let can_stay = |file: &LearningFile| file.is_filed && !file.updates.iter().any(&is_deleted);
    let mut files = Vec::from_iter(files);
    files.sort_by_cached_key(|file| (!can_stay(file), Reverse(file.updates.len()), &file.path));

    let mut seen = HashSet::new();
    let (mut joined, mut outdated, mut small) = (Vec::new(), Vec::new(), Vec::new());
    for file in files {
        let is_news = |update: &&Update| !is_deleted(update) && seen.insert(update.key());
        let news = Vec::from_iter(file.updates.iter().filter(is_news).cloned());
        if news.is_empty() || !can_stay(file) {
            joined.extend(news);
            outdated.push(&file.path);
        } else if file.updates.len() < PACK {
            small.push((news, &file.path));
        }
    }
    if small.len() > PACK {
        for (news, path) in small {
            joined.extend(news);
            outdated.push(path);
        }
    }
    (joined, outdated)
}

impl Store {
    pub fn add_learning(&self, mut updates: Vec<Update>) -> io::Result<PathBuf> {
        Update::put_in_order(&mut updates);
        let file =
            LearningFile { format: DATA_FORMAT, updates, path: String::new(), is_filed: true };
        write_unique(&self.folders.data(LEARNING), "learnt", &serde_json::to_vec(&file)?, true)
    }
}
