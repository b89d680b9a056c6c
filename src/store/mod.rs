//! Storage on disk: where the files are, what they hold, and how they survive a killed process,
//! several running instances of the game, damage and syncing.
//!
//! Data that cannot be rebuilt is kept in files that are named after their contents: a state of a
//! round, a deletion, a naming or a learning update. Copying can therefore never overwrite a file
//! with different data, and syncing two folders only takes the union of their files.
//!
//! `scan` finds the game's files, `snapshot` reads them, and `history` works out the history of rounds
//! from them. Only then does `compact` rename or remove any file.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]

mod cache;
mod compact;
mod deletions;
mod files;
mod folders;
mod history;
mod importing;
mod journal;
mod learning;
mod listing;
mod locks;
mod notice;
mod old_formats;
mod old_names;
mod players;
mod preferences;
mod round_file;
mod saver;
mod scan;
mod scores_file;
mod snapshot;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use cache::LoadState;
pub use deletions::Deletion;
#[cfg(feature = "train")]
pub use files::write_atomically;
pub use folders::Folders;
pub use importing::{ImportOutcome, ImportSource};
pub use notice::Notice;
pub use saver::{Reply, Request, RoundListingJob, Saver};

use files::FileError;
use snapshot::StoredRound;

/// Reads and writes one data folder, and collects notices about it for the player.
#[derive(Default)]
pub struct Store {
    folders: Folders,
    pub notices: Vec<Notice>,
    /// The round files that `list_rounds` last read, so that it rereads only changed files.
    cached_round_files: Vec<StoredRound>,
}

impl Store {
    pub fn new(folders: Folders) -> Self {
        Self { folders, notices: Vec::new(), cached_round_files: Vec::new() }
    }

    /// Returns a second store on the same folder, for use on another thread.
    pub fn new_handle(&self) -> Self {
        Self::new(self.folders.clone())
    }

    /// Notifies the player of a file error, and renames the file to `*.damaged` if it is damaged.
    /// Returns whether `path` is free to be written.
    fn quarantine_if_damaged(&mut self, path: &std::path::Path, error: &FileError) -> bool {
        match error {
            FileError::Missing => {}
            FileError::Damaged(cause) if let Ok(new_path) = files::quarantine(path) => {
                self.notify(Notice::Quarantined {
                    file: files::file_name(&new_path),
                    cause: cause.clone(),
                });
            }
            _ => {
                self.notify(Notice::from_error(path, error));
                return false;
            }
        }
        true
    }

    fn notify(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}
