//! Parses a board in any supported text format.
//!
//! Each format's parser splits the text into rows of words, which `cells::board_from_rows`
//! validates. An ambiguous shape is reported as an error and never guessed.

use super::board_error::BoardTextError;
use super::cells::{self, TileNotation};
use super::fence::strip_code_fence;
use super::{lists, saves, screen, tables};
use crate::game::Board;

const MAX_BOARD_TEXT_BYTES: usize = 64 * 1024;

pub fn read_board(text: &str, notation: TileNotation) -> Result<Board, BoardTextError> {
    if text.len() > MAX_BOARD_TEXT_BYTES {
        return Err(BoardTextError::TooLong);
    }
    let text = cells::normalize_text(strip_code_fence(text));
    if let Some(rows) = saves::parse_sixteen_exponents(&text) {
        return cells::board_from_rows(&rows, TileNotation::Exponents);
    }
    let special = saves::parse_web_game_state(&text)
        .or_else(|| screen::parse_rows(&text).map(Ok))
        .or_else(|| lists::parse_rows(&text));
    cells::board_from_rows(&special.unwrap_or_else(|| tables::parse_rows(&text))?, notation)
}
