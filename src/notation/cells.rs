//! Converts words to tiles, and rows of words to a board.

use super::board_error::BoardTextError;
use crate::game::{Board, Size, Tile};

const MAX_TILE_RANK: u8 = 30;

/// The words of each row. A blank cell is an empty word.
pub type WordRows = Vec<Vec<String>>;

/// What a number in a cell means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TileNotation {
    FaceValues,
    /// Each number is a power of two's exponent, so 11 means the tile 2048.
    Exponents,
}

/// Converts a full-width character, as typed by a Chinese or Japanese input method, to ASCII.
pub fn to_half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32).unwrap_or(c),
        '\u{3000}' => ' ',
        _ => c,
    }
}

/// Normalises spaces, quotes and line ends, and removes thousands separators as in `1,024`.
pub fn normalize_text(text: &str) -> String {
    let plain = |c| match to_half_width(c) {
        '\r' => '\n',
        '\u{a0}' | '\u{202f}' | '\u{2009}' => ' ',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        c => c,
    };
    let visible = text.replace("\r\n", "\n").replace(['\u{feff}', '\u{200b}'], "");
    let mut text: String = visible.chars().map(plain).collect();
    // `1,024` cannot be two cells, since the last three digits of these tiles are never a tile.
    for digits in (10..20).map(|rank| (1_u32 << rank).to_string()) {
        let (thousands, rest) = digits.split_at(digits.len() - 3);
        for separator in [',', '.', ' ', '\''] {
            text =
                strip_thousands_separator(&text, &format!("{thousands}{separator}{rest}"), &digits);
        }
    }
    text
}

fn strip_thousands_separator(text: &str, grouped: &str, plain: &str) -> String {
    let (mut result, mut done) = (String::new(), 0);
    for (start, _) in text.match_indices(grouped) {
        let end = start + grouped.len();
        let is_in_longer_word = text[..start].ends_with(|c: char| c.is_ascii_digit())
            || text[end..].starts_with(|c: char| c.is_ascii_alphanumeric());
        result += &text[done..start];
        result += if is_in_longer_word { grouped } else { plain };
        done = end;
    }
    result + &text[done..]
}

/// Parses a cell's number. Placeholders for an empty cell, such as `.` or `null`, give 0.
pub fn parse_cell_number(word: &str) -> Option<f64> {
    let is_placeholder = word.chars().all(|c| "._-·–—".contains(c));
    if is_placeholder || ["none", "null", "nil", "nan"].contains(&word.to_lowercase().as_str()) {
        return Some(0.0);
    }
    // The program 2048.cpp saves each cell with a `:0` or `:1` suffix, which is ignored.
    let word = word.strip_suffix(":0").or(word.strip_suffix(":1")).unwrap_or(word);
    let is_numeral = word.trim_start_matches(['+', '-']).starts_with(|c: char| c.is_ascii_digit());
    // Spreadsheets and NumPy write 512.0, 512,0, 512. and 5.12e+02.
    word.replace(',', ".").parse().ok().filter(|_| is_numeral)
}

pub fn board_from_rows(
    rows: &[Vec<String>],
    notation: TileNotation,
) -> Result<Board, BoardTextError> {
    let count = |length: usize| rows.iter().filter(|cells| cells.len() == length).count();
    let commonest =
        rows.iter().enumerate().rev().max_by_key(|(_, cells)| (count(cells.len()), cells.len()));
    let (other, usual) = commonest.map_or((0, 0), |(nth, cells)| (nth + 1, cells.len()));
    if !Size::SIDE_LENGTH_RANGE.contains(&(rows.len() as u64)) {
        return Err(BoardTextError::BadRowCount(rows.len()));
    }
    if let Some(odd) = rows.iter().position(|cells| cells.len() != usual) {
        return Err(BoardTextError::UnequalRows {
            row: odd + 1,
            cells: rows[odd].len(),
            other,
            usual,
        });
    }
    let size = Size::new(rows.len() as u64, usual as u64)
        .map_err(|_| BoardTextError::BadColumnCount(usual))?;
    let words = || rows.iter().flatten();
    let all_small = words().all(|word| {
        parse_cell_number(word).is_some_and(|n| (0.0..=17.0).contains(&n) && n.fract() == 0.0)
    });
    words().enumerate().try_fold(Board::empty(size), |board, (cell, word)| {
        let (row, column, text) =
            (cell / usual + 1, cell % usual + 1, word.chars().take(20).collect());
        match parse_tile(word, notation) {
            Some(tile) if tile.rank() <= MAX_TILE_RANK => Ok(board.with_tile(cell, tile)),
            Some(_) => Err(BoardTextError::TileTooLarge { row, column }),
            None if all_small => Err(BoardTextError::LooksLikeExponent { row, column, text }),
            None => Err(BoardTextError::NotATile { row, column, text }),
        }
    })
}

fn parse_tile(word: &str, notation: TileNotation) -> Option<Tile> {
    let value = parse_cell_number(word)
        .filter(|value| *value >= 0.0 && (value.fract() == 0.0 || value.is_infinite()))?;
    match notation {
        TileNotation::Exponents => Some(Tile::from_rank(value as u8)),
        TileNotation::FaceValues if value > f64::from(1 << MAX_TILE_RANK) => {
            Some(Tile::from_rank(u8::MAX))
        }
        TileNotation::FaceValues => Tile::try_from(value as u64).ok(),
    }
}
