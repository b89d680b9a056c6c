//! `learning/`: the reviews and the answers to drills. Each save adds a file.

use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::files::{DATA_FORMAT, FileError, read_json, remove_if_there, write_unique};
use super::folders::{Entry, LEARNING, list};
use super::{Store, old_formats};
use crate::learning::{Learning, Update};

/// More files than this are joined into one, so that reading them stays quick.
const MOST_FILES: usize = 64;

#[derive(Serialize, Deserialize)]
struct LearningFile {
    format: u64,
    updates: Vec<Update>,
}

impl Store {
    /// What cannot be read is reported and left out.
    pub fn learning(&mut self) -> Learning {
        Learning::of(self.read_updates(true).0)
    }

    pub fn add_learning(&self, mut updates: Vec<Update>) -> io::Result<PathBuf> {
        Update::put_in_order(&mut updates);
        let bytes = serde_json::to_vec(&LearningFile { format: DATA_FORMAT, updates })?;
        write_unique(&self.folders.data(LEARNING), "learnt", &bytes, true)
    }

    /// All the updates, and the files that they came from.
    pub(super) fn read_updates(&mut self, may_repair: bool) -> (Vec<Update>, Vec<PathBuf>) {
        let (mut updates, mut paths) = (Vec::new(), Vec::new());
        let old = old_formats::learning_files(&self.folders).into_iter().map(|file| (file, true));
        for (file, is_old) in old.chain(self.learning_files().into_iter().map(|file| (file, false)))
        {
            let path = file.path();
            let read = if is_old {
                old_formats::read_learning(&path)
            } else {
                read_json(&path).map(|file: LearningFile| file.updates)
            };
            match read {
                Ok(read) => {
                    updates.extend(read);
                    paths.push(path);
                }
                // Another window has just joined the files.
                Err(FileError::Missing) if path.symlink_metadata().is_err() => {
                    return self.read_updates(may_repair);
                }
                Err(fault) => self.report(&path, &fault, may_repair),
            }
        }
        (updates, paths)
    }

    /// Joins the files if there are many, or if any is of format 2. A part that a sync brings back
    /// does no harm, since an update counts only once.
    pub(super) fn tidy_learning(&mut self) -> io::Result<()> {
        if old_formats::learning_files(&self.folders).is_empty()
            && self.learning_files().len() <= MOST_FILES
        {
            return Ok(());
        }
        let (updates, parts) = self.read_updates(true);
        if parts.is_empty() {
            return Ok(());
        }
        let whole = self.add_learning(updates)?;
        parts.iter().filter(|&part| *part != whole).try_for_each(|part| remove_if_there(part))
    }

    fn learning_files(&self) -> Vec<Entry> {
        list(&self.folders.data(LEARNING))
            .into_iter()
            .filter(|file| file.name.ends_with(".json"))
            .collect()
    }
}
