//! The `players/` folder, which holds one file for each change of a player's name.

use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Store;
use super::files::{DATA_FORMAT_VERSION, FileError, read_json, write_hash_named_file};
use super::folders::RENAMES_FOLDER;
use crate::rounds::Rename;

#[derive(Serialize, Deserialize)]
struct RenameFile {
    format: u64,
    #[serde(flatten)]
    rename: Rename,
}

impl Store {
    pub fn save_renames(&self, renames: &[Rename]) -> io::Result<()> {
        for rename in renames {
            let file = RenameFile { format: DATA_FORMAT_VERSION, rename: rename.clone() };
            write_hash_named_file(
                &self.folders.data_path(RENAMES_FOLDER),
                "renamed",
                &serde_json::to_vec(&file)?,
                true,
            )?;
        }
        Ok(())
    }
}

pub fn read(path: &Path) -> Result<Rename, FileError> {
    read_json(path).map(|file: RenameFile| file.rename)
}
