//! Deleting a round writes a deletion record, which syncs like any other file. Removing the round's
//! file would not be enough: the next sync would bring it back.

use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Store;
use super::files::{DATA_FORMAT_VERSION, FileError, read_json, write_hash_named_file};
use super::folders::DELETIONS_FOLDER;
use crate::rounds::{RoundSummary, RoundVersion};

/// A record that deletes one state of a round and all earlier states. If another machine has added
/// moves since, the round survives.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deletion {
    /// The round's number, or 0 if the round never had a number in this data folder.
    pub round: u64,
    #[serde(flatten)]
    pub version: RoundVersion,
}

impl Deletion {
    pub fn from_summary(round: &RoundSummary) -> Self {
        Self { round: round.round, version: round.internal.version.clone() }
    }
}

#[derive(Serialize, Deserialize)]
struct DeletionsFile {
    format: u64,
    rounds: Vec<Deletion>,
}

impl Store {
    /// Records the deletions. The next call to `list_rounds` removes the rounds' files.
    pub fn record_deletions(&self, rounds: &[Deletion]) -> io::Result<()> {
        // Put the highest deleted round number in the file's name. New rounds are numbered above
        // every number in a file name, so no deleted number is reused.
        let Some(highest) = rounds.iter().map(|deletion| deletion.round).max() else {
            return Ok(());
        };
        let bytes = serde_json::to_vec(&DeletionsFile {
            format: DATA_FORMAT_VERSION,
            rounds: rounds.to_vec(),
        })?;
        write_hash_named_file(
            &self.folders.data_path(DELETIONS_FOLDER),
            &format!("{highest:06}"),
            &bytes,
            true,
        )
        .map(drop)
    }
}

pub fn read(path: &Path) -> Result<Vec<Deletion>, FileError> {
    read_json(path).map(|file: DeletionsFile| file.rounds)
}
