//! The files: where they are, what they hold, and how they survive kills, crowds, damage and syncing.
//!
//! All that cannot be made again is in files whose names follow from their contents: a state of a
//! round, a deletion, something learnt. So no copy can overwrite one with anything else, and syncing
//! is only a union of files. `plan` works out the history that any such union comes to.

mod cache;
mod catalog;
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
mod round_file;
mod saver;
mod scores_file;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod text;

pub use deletions::Deletion;
#[cfg(feature = "train")]
pub use files::replace_file;
pub use folders::Folders;
pub use importing::{Contents, Imported};
pub use notice::Notice;
pub use saver::{Listing, Reply, Request, Saver};
pub use text::{decode, read_bytes};

use catalog::Catalog;

/// Reads and writes one data folder, and collects what the player should be told about it.
pub struct Store {
    folders: Folders,
    pub notices: Vec<Notice>,
    catalog: Catalog,
}

impl Store {
    pub fn new(folders: Folders) -> Self {
        Self { folders, notices: Vec::new(), catalog: Catalog::default() }
    }

    /// A second store on the same folder, for another thread.
    pub fn another(&self) -> Self {
        Self::new(self.folders.clone())
    }

    fn tell(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}
