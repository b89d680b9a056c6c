//! The files: where they are, what they hold, and how they survive kills, crowds, damage and syncing.
//!
//! A round's own file and journal are the truth. The lists are caches, rebuilt when in doubt.

mod catalog;
mod files;
mod folders;
mod importing;
mod journal;
mod learning;
mod lists;
mod locks;
mod merging;
mod notice;
mod preferences;
mod round_file;
mod rounds;
mod saver;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod text;

use std::cell::Cell;

#[cfg(feature = "train")]
pub use files::replace_file;
pub use folders::Folders;
pub use importing::Imported;
pub use notice::Notice;
pub use saver::{Listing, Reply, Request, Saver};
pub use text::read_foreign_text;

use catalog::Catalog;

/// Reads and writes one data folder, and collects what the player should be told about it.
pub struct Store {
    folders: Folders,
    pub notices: Vec<Notice>,
    catalog: Catalog,
    was_locked_out: Cell<bool>,
}

impl Store {
    pub fn new(folders: Folders) -> Self {
        Self {
            folders,
            notices: Vec::new(),
            catalog: Catalog::default(),
            was_locked_out: Cell::new(false),
        }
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
