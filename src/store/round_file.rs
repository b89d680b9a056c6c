//! The file format of a round: a [`Record`] with extra fields.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{
    DATA_FORMAT, FileError, STORED_FILE_LIMIT, check_format, read_regular_file,
    write_uniquely_named_file,
};
use super::folders::ROUNDS;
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
    /// The moves that can be redone, the next one first. A plain [`Record`] lacks this field, so it
    /// is never mistaken for a round.
    redo: String,
    #[serde(flatten)]
    details: RoundMetadata,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_finish: Option<Box<RoundFile>>,
}

impl RoundFile {
    fn of(round: &Round) -> Self {
        let game = &round.game;
        Self {
            record: Record::for_storing(game),
            round: round.number.try_into().ok(),
            redo: Direction::moves_to_letters(&game.all_moves()[game.steps()..]),
            details: round.details.clone(),
            best_finish: round.best_finish.as_deref().map(|finish| Box::new(Self::of(finish))),
        }
    }

    fn into_round(self, number: u64) -> Result<Round, FileError> {
        let mut game = self.record.play().map_err(FileError::damaged)?;
        let steps = game.steps();
        game.play_letters(&self.redo).map_err(FileError::damaged)?;
        if game.recorded_spawns().len() > game.all_moves().len() {
            return Err(FileError::damaged("it lists more new tiles than moves"));
        }
        game.seek(steps);
        let best_finish = self.best_finish.map(|finish| finish.into_round(number)).transpose()?;
        Ok(Round { number, game, details: self.details, best_finish: best_finish.map(Box::new) })
    }
}

pub fn to_bytes(round: &Round) -> Vec<u8> {
    serde_json::to_vec(&RoundFile::of(round)).unwrap_or_default()
}

/// Reads a round file. `named` is the round number in the file's name.
pub fn read(path: &Path, named: u64) -> Result<Round, FileError> {
    parse(&read_regular_file(path, STORED_FILE_LIMIT)?, named)
}

pub fn parse(text: &str, named: u64) -> Result<Round, FileError> {
    check_format(text, DATA_FORMAT)?;
    let file: RoundFile = serde_json::from_str(text).map_err(FileError::damaged)?;
    match file.round {
        Some(number) => file.into_round(number.into()),
        None => file.into_round(named).map(old_formats::migrate_round),
    }
}

impl Store {
    /// Writes this state of a round to `rounds/`. The next listing removes its earlier states.
    pub fn write_round_file(&self, round: &Round, sync: bool) -> io::Result<PathBuf> {
        if round.number > u32::MAX.into() {
            return Err(io::Error::other("the round numbers have run out"));
        }
        let (folder, prefix) = (self.folders.data(ROUNDS), format!("{:06}", round.number));
        write_uniquely_named_file(&folder, &prefix, &to_bytes(round), sync)
    }
}
