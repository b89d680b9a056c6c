//! Boards as lists in brackets, as JSON, Python and NumPy print them.

use super::board_error::BoardTextError;
use super::cells::{WordRows, parse_cell_number};
use super::tables;

/// Splits a bracketed list into rows of cells. Returns `None` if the text has no such list.
pub fn parse_rows(text: &str) -> Option<Result<WordRows, BoardTextError>> {
    let is_leading = |open: char| text.trim_start().starts_with(open);
    let (open, close) = [('[', ']'), ('(', ')'), ('{', '}')]
        .into_iter()
        .find(|&(open, _)| if open == '[' { text.contains(open) } else { is_leading(open) })?;
    if text.matches(open).count() > text.matches(close).count() {
        return Some(Err(BoardTextError::UnclosedBracket));
    }
    let (mut lists, mut outside) = (Vec::new(), String::new());
    for piece in text.split(close) {
        let (before, inside) = piece.rsplit_once(open).unwrap_or((piece, ""));
        outside.extend([before, "\n"]);
        let is_row = split_cells(inside).len() > 1
            && split_cells(inside).iter().any(|word| parse_cell_number(word).is_some());
        lists.extend(is_row.then_some(inside));
    }
    // If there are rows of numbers outside the brackets too, leave the text to the table parser.
    let is_row = |line: &str| {
        split_cells(line).len() > 1
            && split_cells(line).iter().all(|word| parse_cell_number(word).is_some())
    };
    if outside.lines().any(is_row) {
        return None;
    }
    match lists[..] {
        [] => None,
        [only] => Some(split_flat_list(only)),
        _ if count_nested_lists(text, close) > 1 => Some(Err(BoardTextError::TwoBoards)),
        _ => Some(Ok(lists.into_iter().map(split_cells).collect())),
    }
}

/// Counts the lists of lists, each of which ends in two closing brackets.
fn count_nested_lists(text: &str, close: char) -> usize {
    let compact = text.replace(|c: char| c.is_whitespace() || c == ',', "");
    compact.split(|c| c != close).filter(|brackets| brackets.len() > 1).count()
}

/// Splits a flat list into the rows of a square board, unless slashes or line breaks mark the rows.
fn split_flat_list(list: &str) -> Result<WordRows, BoardTextError> {
    let cells = split_cells(list);
    let side = cells.len().isqrt();
    if list.contains('/') || (side * side != cells.len() && list.trim().contains('\n')) {
        return tables::parse_rows(&list.replace(",\n", "\n"));
    }
    if side * side != cells.len() {
        return Err(BoardTextError::AmbiguousShape(cells.len()));
    }
    Ok(cells.chunks(side).map(<[_]>::to_vec).collect())
}

fn split_cells(list: &str) -> Vec<String> {
    let pieces = tables::split_rows(list)
        .flat_map(|row| row.split(|c: char| c.is_whitespace() || ",;|".contains(c)));
    // NumPy 2 prints a number as `np.int64(2)`, so keep only what is inside the parentheses.
    let bare = pieces
        .filter(|piece| !piece.is_empty())
        .map(|piece| piece.rsplit('(').next().unwrap_or(piece));
    bare.map(|word| word.trim_matches([')', '"', '\'']).to_owned()).collect()
}
