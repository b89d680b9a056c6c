//! Parses a board in any supported text format.
//!
//! Each format's parser splits the text into rows of words, which `cells::board_from_rows`
//! validates. An ambiguous shape is reported as an error and never guessed.

use super::board_error::BoardTextError;
use super::cells::{self, TileNotation};
use super::fence::{fenced_blocks, strip_code_fence};
use super::{lists, saves, screen, tables};
use crate::game::Board;

const MAX_BOARD_TEXT_BYTES: usize = 64 * 1024;

pub fn read_board(text: &str, notation: TileNotation) -> Result<Board, BoardTextError> {
    if text.len() > MAX_BOARD_TEXT_BYTES {
        return Err(BoardTextError::TooLong);
    }
    let board_in = |part: &str| parse_board(&cells::normalize_text(part), notation).ok();
    if fenced_blocks(text).filter_map(board_in).count() > 1 {
        return Err(BoardTextError::TwoBoards);
    }
    let text = cells::normalize_text(strip_code_fence(text));
    let whole = parse_board(&text, notation);
    // A row such as `[2, 0, 0, 4]` is a board by itself too, but a narrower one than the whole.
    let is_as_wide = |part: &Board| {
        whole.as_ref().map_or(true, |whole| whole.size().columns() == part.size().columns())
    };
    let has_two_boards = |parts: &Vec<String>| {
        parts.iter().filter_map(|part| parse_board(part, notation).ok()).filter(is_as_wide).count()
            > 1
    };
    if ways_to_split(&text).iter().any(has_two_boards) {
        return Err(BoardTextError::TwoBoards);
    }
    whole
}

/// Returns each way to cut the text into parts that could be separate boards.
fn ways_to_split(text: &str) -> Vec<Vec<String>> {
    // This game's screen has blank lines between its rows, and ends at its footer.
    if screen::is_copied_game_screen(text) {
        return vec![text.split_inclusive(screen::FOOTER_MARK).map(str::to_owned).collect()];
    }
    let lines: Vec<_> = text.lines().map(|line| line.trim_end_matches(' ')).collect();
    let text = lines.join("\n");
    // If every row is followed by a blank line, only a wider gap separates two boards.
    ["\n\n", "\n\n\n"].map(|gap| text.split(gap).map(str::to_owned).collect()).into()
}

fn parse_board(text: &str, notation: TileNotation) -> Result<Board, BoardTextError> {
    if let Some(rows) = saves::parse_sixteen_exponents(text) {
        return cells::board_from_rows(&rows, TileNotation::Exponents);
    }
    let special = saves::parse_web_game_state(text)
        .or_else(|| screen::parse_rows(text).map(Ok))
        .or_else(|| lists::parse_rows(text));
    cells::board_from_rows(&special.unwrap_or_else(|| tables::parse_rows(text))?, notation)
}
