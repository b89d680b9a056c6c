//! A game as JSON: its setup and its moves.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::board_text::BoardTextError;
use super::{Direction, Game, MOVE_LIMIT, Setup, SetupError, Size, Tile};

pub const RECORD_LIMIT: u64 = 16 * 1024 * 1024;
/// The newest format that this version reads.
const FORMAT: u64 = 2;

#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error("not a record: {0}")]
    Json(serde_json::Error),
    #[error("record format {0} is not one that this version reads")]
    Format(u64),
    #[error("the seed must be a whole number from 0 to 2^64 - 1")]
    Seed,
    #[error("start: {0}")]
    Start(BoardTextError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("a record is limited to 10 million moves")]
    TooManyMoves,
    #[error("move {number} is {letter:?}, not U, D, L or R")]
    NotAMove { number: usize, letter: char },
    #[error("move {number} ({letter}) is blocked: it changes nothing on {board}")]
    Blocked { number: usize, letter: char, board: String },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(expecting = "a JSON object with a seed and moves")]
pub struct Record {
    format: Option<u64>,
    size: Option<Size>,
    target: Option<Tile>,
    /// Written as a string, since JavaScript and jq round large integers.
    seed: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    moves: String,
}

impl Record {
    pub fn of(game: &Game) -> Self {
        let (setup, moves) = (game.setup(), game.moves());
        Self {
            format: Some(1),
            size: Some(setup.size()),
            target: Some(setup.target()),
            seed: setup.seed().to_string().into(),
            start: setup.start().map(|board| board.to_string()),
            moves: Direction::spell(moves),
        }
    }

    pub fn in_format(self, format: u64) -> Self {
        Self { format: Some(format), ..self }
    }

    pub fn parse(text: &str) -> Result<Self, RecordError> {
        // A program that wraps long lines leaves raw line ends inside the string of moves.
        let unwrapped =
            |error| serde_json::from_str(&text.replace(['\r', '\n'], "")).or(Err(error));
        serde_json::from_str(text).or_else(unwrapped).map_err(RecordError::Json)
    }

    /// Plays the record through, which is the only way to know that it is valid.
    pub fn play(&self) -> Result<Game, RecordError> {
        if let Some(format) = self.format.filter(|format| !(1..=FORMAT).contains(format)) {
            return Err(RecordError::Format(format));
        }
        let seed = match &self.seed {
            Value::String(digits) => digits.trim().parse().ok(),
            number => number.as_u64(),
        };
        let start =
            self.start.as_deref().map(str::parse).transpose().map_err(RecordError::Start)?;
        let setup = Setup::new(self.size, self.target, seed.ok_or(RecordError::Seed)?, start)?;
        let mut game = Game::new(setup);
        game.play_spelt(&self.moves)?;
        Ok(game)
    }
}

impl Game {
    /// Plays moves spelt as letters of either case, skipping spaces and separators.
    pub fn play_spelt(&mut self, moves: &str) -> Result<(), RecordError> {
        let letters = moves.chars().filter(|&c| !c.is_whitespace() && !",;|/-".contains(c));
        if self.steps() + letters.clone().count() > MOVE_LIMIT {
            return Err(RecordError::TooManyMoves);
        }
        for letter in letters {
            let number = self.steps() + 1;
            let direction =
                Direction::from_letter(letter).ok_or(RecordError::NotAMove { number, letter })?;
            if self.play(direction).is_none() {
                let board = self.board().to_string();
                return Err(RecordError::Blocked { number, letter, board });
            }
        }
        Ok(())
    }
}
