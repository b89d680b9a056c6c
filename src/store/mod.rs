//! The files: where they are, what they hold, and how they survive kills, crowds, damage and syncing.
//!
//! All that cannot be made again is in files whose names follow from their contents: a state of a
//! round, a deletion, a rename, something learnt. So no copy can overwrite one with anything else,
//! and syncing is only a union of files.
//!
//! `scan` says which files are ours, `snapshot` reads them, and `plan` works out the history that
//! they come to. Only then does `compact` rename or remove any.

mod cache;
mod compact;
mod deletions;
mod files;
mod folders;
mod importing;
mod journal;
mod learning;
mod listing;
mod locks;
mod notice;
mod old_formats;
mod plan;
mod preferences;
mod renames;
mod round_file;
mod saver;
mod scan;
mod scores_file;
mod snapshot;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use deletions::Deletion;
#[cfg(feature = "train")]
pub use files::replace_file;
pub use folders::Folders;
pub use importing::{Contents, Imported};
pub use notice::Notice;
pub use saver::{Listing, Reply, Request, Saver};

use files::FileError;
use snapshot::Stored;

/// Reads and writes one data folder, and collects what the player should be told about it.
#[derive(Default)]
pub struct Store {
    folders: Folders,
    pub notices: Vec<Notice>,
    /// The rounds of the last listing, so that the next reads only what has changed.
    catalog: Vec<Stored>,
}

impl Store {
    pub fn new(folders: Folders) -> Self {
        Self { folders, notices: Vec::new(), catalog: Vec::new() }
    }

    /// A second store on the same folder, for another thread.
    pub fn another(&self) -> Self {
        Self::new(self.folders.clone())
    }

    /// Tells the player what is wrong with a file, and moves a damaged one out of the way.
    /// Returns whether its place is now free to write.
    fn quarantine_if_damaged(&mut self, path: &std::path::Path, error: &FileError) -> bool {
        match error {
            FileError::Missing => {}
            FileError::Damaged(cause) if let Ok(aside) = files::set_aside(path) => {
                self.notify(Notice::Quarantined {
                    file: files::file_name(&aside),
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
