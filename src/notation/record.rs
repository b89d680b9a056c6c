//! This game's JSON format for a game (a "record"): its setup, its moves, and a seed or tile list.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::board_error::BoardTextError;
use super::boards::read_board;
use super::cells::TileNotation;
use super::moves::{MoveError, move_letters};
use crate::game::{Direction, Game, Setup, SetupError, Size, Spawn, Tile};

pub const MAX_RECORD_BYTES: u64 = 16 * 1024 * 1024;
/// The format version that exports are written in.
const EXPORT_FORMAT_VERSION: u64 = 2;
/// The format version of a game in the player's saved history, which is a record with extra fields.
pub const STORED_FORMAT_VERSION: u64 = 5;

#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error("not a record: {0}")]
    Json(serde_json::Error),
    #[error("record format {0} is not one that this version reads")]
    UnsupportedFormat(u64),
    #[error("the seed must be a whole number from 0 to 2^64 - 1")]
    BadSeed,
    #[error("missing field `seed`: a record needs one, or else a `start` and `spawns`")]
    NoSeedOrSpawns,
    #[error("a record with `spawns` must be of format 2, and have a `start`")]
    SpawnsNotAllowed,
    #[error("each move needs one spawn, but `moves` has {moves} and `spawns` has {spawns}")]
    SpawnCountMismatch { moves: usize, spawns: usize },
    #[error("`size` is {0}, which does not agree with `rows` and `columns`")]
    SizeMismatch(u64),
    #[error("start: {0}")]
    BadStartBoard(BoardTextError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Move(#[from] MoveError),
}

/// A whole number, which a spreadsheet or a script may have written as `"4"` or `4.0`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Value")]
struct LenientInteger(u64);

impl TryFrom<Value> for LenientInteger {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        if let Some(whole) = value.as_u64() {
            return Ok(Self(whole));
        }
        let text = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_owned());
        // Accept a float only below 9e15 (about 2^53), since a larger one may have lost digits.
        let is_exact = |float: &f64| float.fract() == 0.0 && (0.0..9e15).contains(float);
        let from_float = text.parse().ok().filter(is_exact).map(|float| float as u64);
        let whole = text.parse().ok().or(from_float);
        whole.map(Self).ok_or_else(|| format!("{:.20} is not a whole number", value.to_string()))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(expecting = "a JSON object with a seed and moves")]
pub struct Record {
    format: Option<LenientInteger>,
    size: Option<LenientInteger>,
    rows: Option<LenientInteger>,
    columns: Option<LenientInteger>,
    target: Option<LenientInteger>,
    /// Written as a string, since JavaScript and jq round large integers.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    moves: String,
    /// The cell and value of the tile added after each move. Any later tiles come from `seed`.
    #[serde(skip_serializing_if = "Option::is_none")]
    spawns: Option<Vec<(LenientInteger, LenientInteger)>>,
}

impl Record {
    /// Creates a record for export, which has either a seed or a list of every new tile.
    pub fn for_export(game: &Game) -> Self {
        let record =
            Self { format: Some(LenientInteger(EXPORT_FORMAT_VERSION)), ..Self::for_storing(game) };
        if game.recorded_spawns().is_empty() {
            return record;
        }
        Self { seed: None, spawns: Some(spawns_as_number_pairs(&game.spawns())), ..record }
    }

    /// Returns the text that an imported game's id comes from. It must never change, or importing a
    /// game again would duplicate it, so seeded 3x3 to 8x8 games always say `format` 1 here.
    pub fn text_for_round_id(game: &Game) -> String {
        let mut record = Self::for_export(game);
        if record.seed.is_some() && matches!(game.setup().size().square_side(), Some(3..=8)) {
            record.format = Some(LenientInteger(1));
        }
        serde_json::to_string(&record).unwrap_or_default()
    }

    /// Creates a record for saving. Unlike an export, it keeps both the seed and any listed tiles.
    pub fn for_storing(game: &Game) -> Self {
        let (setup, whole) = (game.setup(), |number: usize| Some(LenientInteger(number as u64)));
        Self {
            format: Some(LenientInteger(STORED_FORMAT_VERSION)),
            size: whole(setup.size().square_side().unwrap_or(0)),
            rows: whole(setup.size().rows()),
            columns: whole(setup.size().columns()),
            target: Some(LenientInteger(setup.target().value())),
            seed: Some(setup.seed().to_string().into()),
            start: setup.start_board().map(|board| board.to_string()),
            moves: Direction::moves_to_letters(game.moves()),
            spawns: Some(spawns_as_number_pairs(game.recorded_spawns()))
                .filter(|spawns| !spawns.is_empty()),
        }
    }

    pub fn parse(text: &str) -> Result<Self, RecordError> {
        // If parsing fails, retry without line breaks, which an editor may have put inside `moves`.
        let unwrapped =
            |error| serde_json::from_str(&text.replace(['\r', '\n'], "")).or(Err(error));
        serde_json::from_str(text).or_else(unwrapped).map_err(RecordError::Json)
    }

    /// Replays the record into a game, which is the only way to check that the record is valid.
    pub fn to_game(&self) -> Result<Game, RecordError> {
        let format = self.format.map_or(EXPORT_FORMAT_VERSION, |format| format.0);
        if !(1..=STORED_FORMAT_VERSION).contains(&format) {
            return Err(RecordError::UnsupportedFormat(format));
        }
        let seed = match (&self.seed, &self.spawns) {
            (_, Some(_)) if format == 1 || self.start.is_none() => {
                return Err(RecordError::SpawnsNotAllowed);
            }
            (Some(seed), _) => LenientInteger::deserialize(seed).or(Err(RecordError::BadSeed))?.0,
            (None, None) => return Err(RecordError::NoSeedOrSpawns),
            (None, Some(spawns)) => match (move_letters(&self.moves).count(), spawns.len()) {
                // If `moves` has an invalid character, replaying it gives a more precise error.
                (moves, spawns)
                    if moves != spawns
                        && move_letters(&self.moves)
                            .all(|c| Direction::from_letter(c).is_some()) =>
                {
                    return Err(RecordError::SpawnCountMismatch { moves, spawns });
                }
                _ => 0,
            },
        };
        // People write records by hand, so `start` may be in any supported board format.
        let start = self.start.as_deref().map(|text| read_board(text, TileNotation::FaceValues));
        let start = start.transpose().map_err(RecordError::BadStartBoard)?;
        let target = self.target.map(|target| Tile::try_from(target.0)).transpose()?;
        let setup = Setup::new(self.board_size()?, target, seed, start)?;
        // An invalid tile value becomes an empty tile, which is rejected when that move is played.
        let recorded_spawns = self.spawns.iter().flatten().map(|&(cell, tile)| Spawn {
            cell: usize::try_from(cell.0).unwrap_or(usize::MAX),
            tile: tile.0.try_into().unwrap_or_default(),
        });
        let mut game = Game::with_recorded_spawns(setup, recorded_spawns.collect());
        game.play_letters(&self.moves)?;
        Ok(game)
    }

    fn board_size(&self) -> Result<Option<Size>, RecordError> {
        let (rows, columns) = (self.rows.or(self.size), self.columns.or(self.size));
        let Some(any) = rows.or(columns) else { return Ok(None) };
        let shape = Size::new(rows.unwrap_or(any).0, columns.unwrap_or(any).0)?;
        match self.size {
            Some(LenientInteger(side)) if side != shape.square_side().unwrap_or(0) as u64 => {
                Err(RecordError::SizeMismatch(side))
            }
            _ => Ok(Some(shape)),
        }
    }
}

fn spawns_as_number_pairs(spawns: &[Spawn]) -> Vec<(LenientInteger, LenientInteger)> {
    spawns
        .iter()
        .map(|spawn| (LenientInteger(spawn.cell as u64), LenientInteger(spawn.tile.value())))
        .collect()
}
