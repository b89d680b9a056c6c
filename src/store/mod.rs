//! The files: where they are, what they hold, and how they survive kills, crowds and damage.
//!
//! A round's own file and journal are the truth. The lists are caches, rebuilt when in doubt.

mod files;
mod folders;
mod journal;
mod lists;
mod locks;
mod notice;
mod preferences;
mod round_file;
mod saver;
#[cfg(test)]
mod tests;
mod text;

#[cfg(feature = "train")]
pub use files::replace_file;
pub use folders::Folders;
pub use notice::Notice;
pub use saver::{Reply, Request, Saver};
pub use text::read_text;

/// Reads and writes one data folder, and collects what the player should be told about it.
pub struct Store {
    folders: Folders,
    pub notices: Vec<Notice>,
}

impl Store {
    pub fn new(folders: Folders) -> Self {
        Self { folders, notices: Vec::new() }
    }

    fn tell(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}
