//! Boards and games as people and other programs write them. Whatever takes a board or a game from
//! outside reads it here.
//!
//! Each spelling is first cut into rows of words, and one check then makes those a board. Where the
//! shape is in doubt, the answer is an error and never a guess.

mod cells;
mod lists;
mod record;
mod saves;
mod screen;
mod tables;
#[cfg(test)]
mod tests;
mod verse;

use std::str::FromStr;

pub use cells::{Notation, half_width};
pub use record::{RECORD_LIMIT, Record, STORED_FORMAT};
pub use verse::VerseError;

use crate::game::{Board, Game};
use record::RecordError;

pub const BOARD_TEXT_LIMIT: u64 = 64 * 1024;

/// Text that came from outside is quoted with `{:?}`, which spells out control codes.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BoardTextError {
    #[error("board text is limited to 64 KiB")]
    TooLong,
    #[error("a board has 2 to 10 rows, separated by / or line ends, but this has {0}")]
    Rows(usize),
    #[error("a board has 2 to 10 columns, but this has {0}")]
    Columns(usize),
    #[error(
        "the rows differ in length: row {row} has {cells} and row {other} has {usual} (write 0 for an empty cell)"
    )]
    Ragged { row: usize, cells: usize, other: usize, usual: usize },
    #[error("a list of {0} cells has no one shape: give its rows")]
    NoShape(usize),
    #[error("a bracket is opened and never closed, so the text may be cut short")]
    Unclosed,
    #[error(
        "this is {0} if its blank edge is empty cells, and {1} if not: write 0 for an empty cell, and no separator at the edge"
    )]
    BlankEdge(String, String),
    #[error("{0:?} could be a title, or a row that has lost cells: remove it or complete it")]
    TitleOrRow(String),
    #[error("this copy of the screen does not show which cells are empty")]
    Screen,
    #[error("this is not a saved game of the web version: {0}")]
    WebGame(String),
    #[error("row {row}, column {column}: {text:?} is not a tile (2, 4, 8 and so on, or 0)")]
    NotATile { row: usize, column: usize, text: String },
    #[error(
        "row {row}, column {column}: {text:?} is not a tile; if the numbers are exponents, give --exponents"
    )]
    LikeAnExponent { row: usize, column: usize, text: String },
    #[error("row {row}, column {column}: a tile is limited to 2^30 (1073741824)")]
    TileTooLarge { row: usize, column: usize },
}

/// The words of each row. A blank cell is an empty word.
type Rows = Vec<Vec<String>>;

pub fn read_board(text: &str, notation: Notation) -> Result<Board, BoardTextError> {
    if text.len() as u64 > BOARD_TEXT_LIMIT {
        return Err(BoardTextError::TooLong);
    }
    let text = cells::tidied(unfenced(text));
    if let Some(rows) = saves::sixteen_digits(&text) {
        return cells::board_from(&rows, Notation::Exponents);
    }
    let special =
        saves::web_game(&text).or_else(|| screen::rows(&text)).or_else(|| lists::rows(&text));
    cells::board_from(&special.unwrap_or_else(|| tables::rows(&text))?, notation)
}

impl FromStr for Board {
    type Err = BoardTextError;

    fn from_str(text: &str) -> Result<Self, BoardTextError> {
        read_board(text, Notation::FaceValues)
    }
}

impl TryFrom<String> for Board {
    type Error = BoardTextError;

    fn try_from(text: String) -> Result<Self, BoardTextError> {
        text.parse()
    }
}

/// What is inside the first code fence, or else the whole text.
fn unfenced(text: &str) -> &str {
    let fence = ["```", "~~~"].into_iter().find(|fence| text.contains(fence));
    let Some(inside) = fence.and_then(|fence| text.split(fence).nth(1)) else {
        return text.trim_matches('`');
    };
    // The word after the opening fence names a language.
    let is_language = |word: &str| word.trim().chars().all(|c| c.is_ascii_alphabetic());
    inside.split_once('\n').filter(|(first, _)| is_language(first)).map_or(inside, |(_, rest)| rest)
}

/// A game from outside, and how long it took, if its file says.
pub struct TimedGame {
    pub game: Game,
    pub played_ms: u64,
}

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Board(#[from] BoardTextError),
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error(transparent)]
    Verse(#[from] VerseError),
}

/// A record, or a 2048verse replay.
pub fn read_game(text: &str) -> Result<TimedGame, ReadError> {
    // A record may quote a fence in a field of its own.
    let text = if text.trim_start().starts_with('{') { text } else { unfenced(text) };
    match verse::read(text.trim()) {
        Some(replay) => Ok(replay?),
        None => Ok(TimedGame { game: Record::parse(text)?.play()?, played_ms: 0 }),
    }
}

pub enum Found {
    Board(Board),
    Game(Box<TimedGame>),
}

/// For a paste or an import, which may be either.
pub fn read_board_or_game(text: &str, notation: Notation) -> Result<Found, ReadError> {
    let inside = unfenced(text).trim();
    let is_record = inside.starts_with('{') && inside.contains('"') && !inside.contains("\"grid\"");
    if is_record || verse::has_header(inside) {
        return read_game(text).map(|game| Found::Game(Box::new(game)));
    }
    Ok(Found::Board(read_board(text, notation)?))
}
