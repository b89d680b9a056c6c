//! `learning.json`: the kept reviews, the player's own drills, and when each drill is due.

use std::io;

use serde::{Deserialize, Serialize};

use super::Store;
use super::files::{
    DATA_FORMAT, FileError, STORED_FILE_LIMIT, check_format, read_plain, replace_file,
};
use crate::learning::{Learning, Update};

#[derive(Serialize, Deserialize)]
struct LearningFile {
    format: u64,
    #[serde(flatten)]
    learning: Learning,
}

impl Store {
    /// What cannot be read is reported, and counts as nothing learnt yet.
    pub fn learning(&mut self) -> Learning {
        self.read_learning().unwrap_or_else(|fault| {
            let _turn = matches!(fault, FileError::Damaged(_)).then(|| self.lock_folder());
            self.report_fault(&self.folders.learning(), &fault);
            Learning::default()
        })
    }

    /// Applies the updates to the file as it is now, which another window may have changed.
    pub fn update_learning(&mut self, updates: &[Update]) -> io::Result<()> {
        let (_turn, path) = (self.lock_folder()?, self.folders.learning());
        let mut learning = match self.read_learning() {
            Ok(learning) => learning,
            Err(fault) if self.report_fault(&path, &fault) => Learning::default(),
            // The notice has said that it is left untouched.
            Err(FileError::Newer) => return Ok(()),
            Err(fault) => return Err(fault.into()),
        };
        updates.iter().for_each(|update| learning.apply(update));
        replace_file(
            &path,
            &serde_json::to_vec(&LearningFile { format: DATA_FORMAT, learning })?,
            true,
        )
    }

    fn read_learning(&self) -> Result<Learning, FileError> {
        let text = read_plain(&self.folders.learning(), STORED_FILE_LIMIT)?;
        check_format(&text, DATA_FORMAT)?;
        serde_json::from_str(&text)
            .map(|file: LearningFile| file.learning)
            .map_err(FileError::damaged)
    }
}
