//! The `learning/` folder: game reviews and the player's drill results. Each save adds a file.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{DATA_FORMAT_VERSION, FileError, read_json, write_hash_named_file};
use super::folders::LEARNING_FOLDER;
use super::scan::{FileStatus, ScannedFile};
use super::{Store, old_formats};
use crate::learning::{LearningUpdate, ReviewedRounds};

/// A file with fewer updates than this counts as small. Once there are more than this many small
/// files, they are joined into one file, called a pack, so that reading stays quick.
const FILES_PER_PACK: usize = 64;

#[derive(Serialize, Deserialize)]
pub struct LearningProgressFile {
    format: u64,
    pub updates: Vec<LearningUpdate>,
    #[serde(skip)]
    path: String,
    /// Whether the file has a current-format name, and is neither a copy nor marked as damaged.
    #[serde(skip)]
    is_filed: bool,
}

pub fn read(path: &Path, file: &ScannedFile) -> Result<LearningProgressFile, FileError> {
    let updates = match file.has_old_format_name() {
        true => old_formats::read_learning_updates(path)?,
        false => read_json::<LearningProgressFile>(path)?.updates,
    };
    let (path, is_filed) = (file.path.clone(), file.status == FileStatus::Filed);
    Ok(LearningProgressFile { format: DATA_FORMAT_VERSION, updates, path, is_filed })
}

/// Returns the updates to write as one new file, and the files to remove after that.
///
/// Only small files are joined. Rewriting large ones again and again would bloat any backup that
/// keeps every file ever written. If a sync brings back a small file that was already joined, it is
/// removed again.
pub fn plan_compaction<'a>(
    files: &'a [LearningProgressFile],
    rounds: &ReviewedRounds,
) -> (Vec<LearningUpdate>, Vec<&'a String>) {
    let is_deleted = rounds.deleted_update_predicate(files.iter().flat_map(|file| &file.updates));
    let can_stay =
        |file: &LearningProgressFile| file.is_filed && !file.updates.iter().any(&is_deleted);
    let mut files = Vec::from_iter(files);
    files.sort_by_cached_key(|file| (!can_stay(file), Reverse(file.updates.len()), &file.path));

    let mut seen = HashSet::new();
    let (mut joined, mut outdated, mut small) = (Vec::new(), Vec::new(), Vec::new());
    for file in files {
        let is_new =
            |update: &&LearningUpdate| !is_deleted(update) && seen.insert(update.identity_key());
        let new_updates = Vec::from_iter(file.updates.iter().filter(is_new).cloned());
        if new_updates.is_empty() || !can_stay(file) {
            joined.extend(new_updates);
            outdated.push(&file.path);
        } else if file.updates.len() < FILES_PER_PACK {
            small.push((new_updates, &file.path));
        }
    }
    if small.len() > FILES_PER_PACK {
        for (new_updates, path) in small {
            joined.extend(new_updates);
            outdated.push(path);
        }
    }
    (joined, outdated)
}

impl Store {
    pub fn save_learning_updates(&self, mut updates: Vec<LearningUpdate>) -> io::Result<PathBuf> {
        LearningUpdate::sort_and_dedup(&mut updates);
        let file = LearningProgressFile {
            format: DATA_FORMAT_VERSION,
            updates,
            path: String::new(),
            is_filed: true,
        };
        write_hash_named_file(
            &self.folders.data_path(LEARNING_FOLDER),
            "learnt",
            &serde_json::to_vec(&file)?,
            true,
        )
    }
}
