//! Boards as text: `2 0 0/0 4 0/0 0 0`, and the looser ways that people type them.

use std::fmt;
use std::str::FromStr;

use super::{Board, Size, Tile};

pub const BOARD_TEXT_LIMIT: u64 = 64 * 1024;
const TILE_LIMIT: u64 = 1 << 30;

/// Text that came from outside is quoted with `{:?}`, which spells out control codes.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BoardTextError {
    #[error("board text is limited to 64 KiB")]
    TooLong,
    #[error("a board has 3 to 8 rows, separated by / or line ends, but this has {0}")]
    Rows(usize),
    #[error("a board of {rows} rows needs {rows} cells in each, but row {row} has {cells}")]
    Cells { row: usize, cells: usize, rows: usize },
    #[error("row {row}, column {column}: {text:?} is not a tile (2, 4, 8 and so on, or 0)")]
    NotATile { row: usize, column: usize, text: String },
    #[error("row {row}, column {column}: a tile is limited to 2^30 (1073741824)")]
    TileTooLarge { row: usize, column: usize },
}

impl FromStr for Board {
    type Err = BoardTextError;

    fn from_str(text: &str) -> Result<Self, BoardTextError> {
        if text.len() as u64 > BOARD_TEXT_LIMIT {
            return Err(BoardTextError::TooLong);
        }
        let text = &text.chars().map(half_width).collect::<String>();
        let mut rows = split_rows(text, &['/', '\n', '\r']);
        // In `[[2,0,0],[0,4,0],[0,0,0]]` only the brackets tell where a row ends.
        if text.contains(CLOSING_BRACKETS) && !is_square(&rows) {
            let bracketed = split_rows(text, CLOSING_BRACKETS);
            if bracketed.len() > 1 && (rows.len() == 1 || is_square(&bracketed)) {
                rows = bracketed;
            }
        }
        let side = rows.len();
        let size = Size::try_from(side as u64).map_err(|_| BoardTextError::Rows(side))?;
        let mut board = Self::empty(size);
        for (y, cells) in rows.iter().enumerate() {
            if cells.len() != side {
                return Err(BoardTextError::Cells { row: y + 1, cells: cells.len(), rows: side });
            }
            for (x, cell) in cells.iter().enumerate() {
                board = board.with(y * side + x, parse_tile(cell, y + 1, x + 1)?);
            }
        }
        Ok(board)
    }
}

/// Undoes the full-width forms that a Chinese or Japanese input method types.
pub fn half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32).unwrap_or(c),
        '\u{3000}' => ' ',
        _ => c,
    }
}

const CLOSING_BRACKETS: &[char] = &[']', ')', '}'];

fn split_rows<'a>(text: &'a str, row_ends: &[char]) -> Vec<Vec<&'a str>> {
    let between_cells = |c: char| c.is_whitespace() || ",;|[](){}\"'\u{feff}".contains(c);
    text.split(row_ends)
        .map(|row| row.split(between_cells).filter(|cell| !cell.is_empty()).collect::<Vec<_>>())
        .filter(|cells| !cells.is_empty())
        .collect()
}

fn is_square(rows: &[Vec<&str>]) -> bool {
    rows.iter().all(|cells| cells.len() == rows.len())
}

fn parse_tile(text: &str, row: usize, column: usize) -> Result<Tile, BoardTextError> {
    if matches!(text, "." | "-" | "_") {
        return Ok(Tile::EMPTY);
    }
    let not_a_tile =
        || BoardTextError::NotATile { row, column, text: text.chars().take(20).collect() };
    // Spreadsheets and NumPy write `512.0` and `512.` for 512.
    let digits = text.strip_suffix(".0").or(text.strip_suffix('.')).unwrap_or(text);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(not_a_tile());
    }
    match digits.parse() {
        Ok(value @ ..=TILE_LIMIT) => Tile::try_from(value).map_err(|_| not_a_tile()),
        _ => Err(BoardTextError::TileTooLarge { row, column }),
    }
}

/// `{}` is one line, and `{:#}` is a grid.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (row_end, width) =
            if f.alternate() { ("\n", self.max_tile().to_string().len()) } else { ("/", 0) };
        for (cell, tile) in self.tiles().iter().enumerate() {
            let separator = match cell {
                0 => "",
                _ if cell % self.size().side() == 0 => row_end,
                _ => " ",
            };
            write!(f, "{separator}{tile:>width$}")?;
        }
        Ok(())
    }
}
