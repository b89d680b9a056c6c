//! Replays recorded moves and reports the first invalid one.

use super::cells::to_half_width;
use crate::game::{Direction, Game, MOVE_LIMIT};

#[derive(Debug, thiserror::Error)]
pub enum MoveError {
    #[error("a record is limited to 10 million moves")]
    TooManyMoves,
    #[error("move {number} is {letter:?}, not U, D, L or R")]
    NotAMove { number: usize, letter: char },
    #[error("move {number} ({letter}) is blocked: it changes nothing on {board}")]
    Blocked { number: usize, letter: char, board: String },
    #[error(
        "move {number} ({letter}) is followed by an impossible tile: a new tile is a 2 or a 4 in an empty cell of {board}"
    )]
    BadSpawn { number: usize, letter: char, board: String },
}

pub fn move_letters(moves: &str) -> impl Iterator<Item = char> {
    moves.chars().map(to_half_width).filter(|&c| !c.is_whitespace() && !",;|/-".contains(c))
}

impl Game {
    /// Plays moves spelt as letters of either case, skipping spaces and separators.
    pub fn play_letters(&mut self, moves: &str) -> Result<(), MoveError> {
        if self.steps() + move_letters(moves).count() > MOVE_LIMIT {
            return Err(MoveError::TooManyMoves);
        }
        move_letters(moves).try_for_each(|letter| {
            let number = self.steps() + 1;
            self.play_recorded(
                Direction::from_letter(letter).ok_or(MoveError::NotAMove { number, letter })?,
            )
        })
    }

    /// Plays a recorded move, or returns an error that explains why the move is impossible.
    pub(super) fn play_recorded(&mut self, direction: Direction) -> Result<(), MoveError> {
        if self.play(direction).is_some() {
            return Ok(());
        }
        let (number, letter) = (self.steps() + 1, direction.letter());
        // If the tiles can slide, the move can only have failed on its recorded new tile.
        Err(match self.board().slide(direction) {
            Some((after, _)) => MoveError::BadSpawn { number, letter, board: after.to_string() },
            None => MoveError::Blocked { number, letter, board: self.board().to_string() },
        })
    }
}
