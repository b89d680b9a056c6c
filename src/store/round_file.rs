//! A round on disk: a record, with more fields.

use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::files::{DATA_FORMAT, FileError, STORED_FILE_LIMIT, check_format, read_plain};
use crate::game::{Direction, Record};
use crate::rounds::{Details, Round, Sitting};

#[derive(Serialize, Deserialize)]
struct RoundFile {
    #[serde(flatten)]
    record: Record,
    /// The moves that were undone and can be redone, the next one first. A bare record lacks this
    /// field, and so is never taken for a round.
    redo: String,
    #[serde(flatten)]
    details: Details,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_finish: Option<Box<RoundFile>>,
}

impl RoundFile {
    fn of(round: &Round) -> Self {
        let game = &round.game;
        Self {
            record: Record::for_storing(game),
            redo: Direction::spell(&game.line()[game.steps()..]),
            details: round.details.clone(),
            best_finish: round.best_finish.as_deref().map(|finish| Box::new(Self::of(finish))),
        }
    }

    fn into_round(self, number: u64) -> Result<Round, FileError> {
        let mut game = self.record.play().map_err(FileError::damaged)?;
        let steps = game.steps();
        game.play_spelt(&self.redo).map_err(FileError::damaged)?;
        if game.listed_tiles().len() > game.line().len() {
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

pub fn read(path: &Path, number: u64) -> Result<Round, FileError> {
    parse(&read_plain(path, STORED_FILE_LIMIT)?, number)
}

pub fn parse(text: &str, number: u64) -> Result<Round, FileError> {
    check_format(text, DATA_FORMAT)?;
    let file: RoundFile = serde_json::from_str(text).map_err(FileError::damaged)?;
    let mut round = file.into_round(number)?;
    if round.details.sittings.is_empty() {
        migrate_from_format_1(&mut round);
    }
    Ok(round)
}

/// Format 1 had no identity and no order of play. Both are derived from what it did have, so every
/// machine that holds the same file finds the same round.
fn migrate_from_format_1(round: &mut Round) {
    let (details, moves) = (&mut round.details, Direction::spell(round.game.moves()));
    let content =
        format!("{} {} {} {moves}", round.number, round.game.setup().seed(), details.last_change);
    details.sittings = vec![Sitting::derived_from(&content)];
    // A time in the future came from a wrong clock, and says nothing of the order.
    let is_plausible = details.last_change <= Timestamp::now() + jiff::SignedDuration::from_mins(5);
    details.order = if is_plausible { details.last_change.as_millisecond() } else { 0 };
    if let Some(finish) = &mut round.best_finish {
        finish.details.sittings.clone_from(&details.sittings);
    }
}
