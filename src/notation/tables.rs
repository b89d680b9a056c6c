//! Parses boards from typed rows, grids with borders and spreadsheet cells. A blank cell is empty.

use super::board_error::BoardTextError;
use super::cells::{WordRows, parse_cell_number};
use super::saves;
use crate::game::Size;

const VERTICAL_BORDER_CHARS: [char; 5] = ['|', '│', '┃', '║', '¦'];

pub fn parse_rows(text: &str) -> Result<WordRows, BoardTextError> {
    let mut lines: Vec<&str> =
        text.lines().filter(|line| !line.trim_matches(' ').is_empty()).collect();
    let widest = lines
        .iter()
        .filter(|line| is_line_of_numbers(line))
        .map(|line| split_cells(line).len())
        .max();
    let is_prose = |line: &&str| !is_horizontal_border(line) && is_title(line, widest.unwrap_or(0));
    let has_tiles = |line: &&str| !is_prose(line) && !is_blank(&split_cells(line));
    // Keep only the lines between the nearest lines of prose above and below the rows of tiles.
    if let Some((first, last)) =
        lines.iter().position(has_tiles).zip(lines.iter().rposition(has_tiles))
    {
        let start = lines[..first].iter().rposition(is_prose).map_or(0, |title| title + 1);
        let end = lines[last..].iter().position(is_prose).map_or(lines.len(), |title| last + title);
        lines = lines[start..end].to_vec();
    }

    let border_count = lines.iter().filter(|line| is_horizontal_border(line)).count();
    let bands = lines.split(|line| is_horizontal_border(line)).filter(|band| !band.is_empty());
    let row_texts = |band: &[&str]| -> WordRows {
        let pieces = band
            .iter()
            .flat_map(|line| split_rows(line))
            .filter(|row| !row.trim_matches(' ').is_empty());
        pieces.map(split_cells).collect()
    };
    let mut bands: Vec<WordRows> = bands.map(row_texts).collect();
    // If every row has its own border, a row may be several lines tall. Keep its line of numbers.
    if border_count > 2
        && bands.iter().all(|band| band.iter().filter(|row| !is_blank(row)).count() <= 1)
    {
        for band in &mut bands {
            band.sort_by_key(|row| is_blank(row));
            band.truncate(1);
        }
    }
    if are_several_boards(bands.iter().map(Vec::as_slice)) {
        return Err(BoardTextError::TwoBoards);
    }
    let rows = bands.concat();
    let filled_rows: Vec<_> = rows.iter().filter(|row| !is_blank(row)).collect();
    if let [line] = filled_rows[..]
        && let Some(board) = fold_into_square(line)
    {
        return Ok(board);
    }
    if let Some(board) = saves::board_rows_of_gnome_save(&rows) {
        return Ok(board);
    }
    resolve_blank_cells(without_lone_numbers(rows)?, border_count >= 2)
}

/// Returns whether more than one of the groups has enough rows to be a board.
fn are_several_boards<'a>(groups: impl Iterator<Item = &'a [Vec<String>]>) -> bool {
    groups.filter(|rows| rows.iter().filter(|row| !is_blank(row)).count() > 1).count() > 1
}

/// Reads a line that is too long for a row, such as 16 values, as a whole square board.
fn fold_into_square(line: &[String]) -> Option<WordRows> {
    // A separator at the end of the line leaves a blank that is no cell.
    let cells = line.strip_suffix(&[String::new()]).unwrap_or(line);
    let side = cells.len().isqrt();
    let is_too_long = cells.len() as u64 > *Size::SIDE_LENGTH_RANGE.end();
    (is_too_long && side * side == cells.len())
        .then(|| cells.chunks(side).map(<[_]>::to_vec).collect())
}

/// Splits a line into rows at each `/`, except inside a word such as `n/a`.
pub fn split_rows(line: &str) -> impl Iterator<Item = &str> {
    let mut word = String::new();
    line.split(move |c: char| {
        let ends_row = c == '/' && (word.is_empty() || parse_cell_number(&word).is_some());
        if c.is_alphabetic() {
            word.push(c)
        } else {
            word.clear()
        }
        ends_row
    })
}

fn is_horizontal_border(line: &str) -> bool {
    let is_drawing = |c: char| ('\u{2500}'..='\u{257f}').contains(&c);
    let is_horizontal =
        line.contains(['+', '=', '─', '━', '═']) || line.contains("---") || line.contains(":-");
    is_slanted_border(line)
        || (is_horizontal && line.chars().all(|c| is_drawing(c) || "+-=:| ".contains(c)))
}

/// Detects a border like `/---|---\`. It must have both corners, as a lone `/` may separate rows.
fn is_slanted_border(line: &str) -> bool {
    let between = |left, right| line.trim().strip_prefix(left)?.strip_suffix(right);
    let edge = between('/', '\\').or(between('\\', '/'));
    edge.is_some_and(|edge| edge.chars().all(|c| "+-=_|─━═┬┴ ".contains(c)))
}

fn is_blank(row: &[String]) -> bool {
    row.iter().all(String::is_empty)
}

fn is_line_of_numbers(line: &str) -> bool {
    !is_horizontal_border(line)
        && split_rows(line).flat_map(split_cells).all(|word| parse_cell_number(&word).is_some())
}

/// Returns whether `line` is a title or caption, as opposed to a board row (even one with a typo).
fn is_title(line: &str, columns: usize) -> bool {
    let mut words: Vec<_> =
        split_rows(line).flat_map(split_cells).filter(|word| !word.is_empty()).collect();
    let (count, numbers) =
        (words.len(), words.iter().filter(|word| parse_cell_number(word).is_some()).count());
    let is_tile = |value: f64| value == 0.0 || (value as u64).is_power_of_two();
    let tiles = words.iter().filter(|word| parse_cell_number(word).is_some_and(is_tile)).count();
    // Count U+FFFD as a letter, since accented letters in non-UTF-8 files are decoded to it.
    let is_letter = |c: &char| c.is_alphabetic() || *c == char::REPLACEMENT_CHARACTER;
    let is_prose = words
        .iter()
        .any(|w| parse_cell_number(w).is_none() && w.chars().filter(is_letter).count() > 2);
    words.sort();
    words.dedup();
    match count == columns {
        _ if numbers == count || tiles >= columns.max(3) - 1 => false,
        // This may be column headings, which all differ, or a row with `x` in each empty cell.
        true => words.len() == count && (numbers == 0 || (is_prose && 2 * numbers <= count)),
        false => numbers == 0 || (is_prose && numbers <= 2 * (count - numbers)),
    }
}

/// Splits a row into cells at `|`, `;`, tabs, commas or spaces. A blank cell gives an empty string.
fn split_cells(row: &str) -> Vec<String> {
    let row = row.replace(['[', ']', '(', ')', '{', '}', '"', '\'', '*'], " ");
    let pieces: Vec<&str> = if row.contains(VERTICAL_BORDER_CHARS) {
        let row = row.trim();
        let row = row.strip_prefix(VERTICAL_BORDER_CHARS).unwrap_or(row);
        row.strip_suffix(VERTICAL_BORDER_CHARS)
            .unwrap_or(row)
            .split(VERTICAL_BORDER_CHARS)
            .collect()
    } else {
        let separator = [';', '\t', ','].into_iter().find(|&separator| row.contains(separator));
        row.split(separator.unwrap_or('\n')).collect()
    };
    let has_decimal_commas = row.contains([';', '\t']);
    let words = |piece: &str| -> Vec<String> {
        let is_gap = |c: char| {
            c.is_whitespace()
                || c == ';'
                || (c == ',' && !(has_decimal_commas && parse_cell_number(piece.trim()).is_some()))
        };
        let words: Vec<_> =
            piece.split(is_gap).filter(|word| !word.is_empty()).map(str::to_owned).collect();
        if words.is_empty() { vec![String::new()] } else { words }
    };
    pieces.into_iter().flat_map(words).collect()
}

/// Drops a lone number above or below a square board, since it is a title or a score.
fn without_lone_numbers(mut rows: WordRows) -> Result<WordRows, BoardTextError> {
    let is_lone = |row: &Vec<String>| row.len() == 1;
    let mut dropped = None;
    if rows.iter().filter(|row| !is_lone(row)).count() >= 2 {
        dropped = rows.pop_if(|row| is_lone(row));
        dropped = rows.first().is_some_and(is_lone).then(|| rows.remove(0)).or(dropped);
    }
    match dropped {
        Some(row) if !row[0].is_empty() && (rows.len() < 3 || !is_square(&rows)) => {
            Err(BoardTextError::AmbiguousTitleOrRow(row[0].chars().take(20).collect()))
        }
        _ => Ok(rows),
    }
}

fn is_square(rows: &[Vec<String>]) -> bool {
    rows.iter().all(|cells| cells.len() == rows.len())
}

/// Decides whether blanks are empty cells, or just the padding around a table.
fn resolve_blank_cells(rows: WordRows, is_boxed: bool) -> Result<WordRows, BoardTextError> {
    let words = || rows.iter().flatten();
    if is_boxed || !words().any(String::is_empty) {
        return Ok(rows);
    }
    // If empty cells are written explicitly (as `0` or `.`), blanks are only padding.
    let has_zeros = words().any(|word| !word.is_empty() && parse_cell_number(word) == Some(0.0));
    let filled =
        |row: &Vec<String>| Vec::from_iter(row.iter().filter(|word| !word.is_empty()).cloned());
    let packed: WordRows = rows.iter().filter(|row| !is_blank(row)).map(filled).collect();
    if has_zeros && packed.len() >= 3 && is_square(&packed) {
        return Ok(packed);
    }
    if has_zeros && are_several_boards(rows.split(|row| is_blank(row))) {
        return Err(BoardTextError::TwoBoards);
    }
    let columns = rows[0].len();
    let blank_column = |x: usize| rows.iter().all(|row| row.get(x).is_none_or(String::is_empty));
    let blank_rows = rows.iter().filter(|row| is_blank(row)).count();
    let blank_columns = (0..columns).filter(|&x| blank_column(x)).count();
    let is_ragged = rows.iter().any(|row| row.len() != columns);
    let has_blank_edge = is_blank(&rows[0])
        || is_blank(&rows[rows.len() - 1])
        || blank_column(0)
        || blank_column(columns - 1);
    if is_ragged || !has_blank_edge || (is_square(&rows) && !has_zeros) {
        return Ok(rows);
    }
    let shape = |rows: usize, columns: usize| format!("{rows}x{columns}");
    Err(BoardTextError::AmbiguousBlankEdge(
        shape(rows.len(), columns),
        shape(rows.len() - blank_rows, columns - blank_columns),
    ))
}
