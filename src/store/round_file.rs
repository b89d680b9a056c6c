//! The file format of a round: a [`Record`] with extra fields.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{
    DATA_FORMAT_VERSION, FileError, MAX_STORED_FILE_BYTES, read_regular_file, reject_newer_format,
    write_hash_named_file,
};
use super::folders::ROUNDS_FOLDER;
use super::{Store, old_formats};
use crate::game::Direction;
use crate::notation::Record;
use crate::rounds::{Round, RoundMetadata};

#[derive(Serialize, Deserialize)]
struct RoundFile {
    #[serde(flatten)]
    record: Record,
    /// The round's number. Before format 3, it was only in the file's name.
    round: Option<u32>,
    /// The moves that can be redone, the next one first. The field is required, so that a plain
    /// [`Record`] (such as an exported game) fails to parse as a round file.
    redo: String,
    #[serde(flatten)]
    details: RoundMetadata,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_finish: Option<Box<RoundFile>>,
}

impl RoundFile {
    fn from_round(round: &Round) -> Self {
        let game = &round.game;
        Self {
            record: Record::for_storing(game),
            round: round.number.try_into().ok(),
            redo: Direction::moves_to_letters(&game.all_moves()[game.steps()..]),
            details: round.metadata.clone(),
            best_finish: round
                .best_finish
                .as_deref()
                .map(|finish| Box::new(Self::from_round(finish))),
        }
    }

    fn into_round(self, number: u64) -> Result<Round, FileError> {
        let mut game = self.record.to_game().map_err(FileError::damaged)?;
        let steps = game.steps();
        game.play_letters(&self.redo).map_err(FileError::damaged)?;
        if game.recorded_spawns().len() > game.all_moves().len() {
            return Err(FileError::damaged("it lists more new tiles than moves"));
        }
        game.seek(steps);
        let best_finish = self.best_finish.map(|finish| finish.into_round(number)).transpose()?;
        Ok(Round { number, game, metadata: self.details, best_finish: best_finish.map(Box::new) })
    }
}

pub fn to_bytes(round: &Round) -> Vec<u8> {
    serde_json::to_vec(&RoundFile::from_round(round)).unwrap_or_default()
}

/// Reads a round file. Only files before format 3 need `number_in_name`.
pub fn read(path: &Path, number_in_name: u64) -> Result<Round, FileError> {
    parse(&read_regular_file(path, MAX_STORED_FILE_BYTES)?, number_in_name)
}

pub fn parse(text: &str, number_in_name: u64) -> Result<Round, FileError> {
    reject_newer_format(text, DATA_FORMAT_VERSION)?;
    let file: RoundFile = serde_json::from_str(text).map_err(FileError::damaged)?;
    match file.round {
        Some(number) => file.into_round(number.into()),
        None => file.into_round(number_in_name).map(old_formats::migrate_round),
    }
}

impl Store {
    /// Writes this state of a round to `rounds/`. `list_rounds` later removes its earlier states.
    pub fn write_round_file(&self, round: &Round, sync: bool) -> io::Result<PathBuf> {
        if round.number > u32::MAX.into() {
            return Err(io::Error::other("the round numbers have run out"));
        }
        let (folder, prefix) =
            (self.folders.data_path(ROUNDS_FOLDER), format!("{:06}", round.number));
        write_hash_named_file(&folder, &prefix, &to_bytes(round), sync)
    }
}
