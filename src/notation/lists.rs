//! Boards as lists in brackets, as JSON, Python and NumPy print them.

use super::board_error::BoardTextError;
use super::cells::{Rows, number};
use super::tables;

/// Splits a bracketed list into rows of cells. Returns `None` if the text has no such list.
pub fn rows(text: &str) -> Option<Result<Rows, BoardTextError>> {
    let is_leading = |open: char| text.trim_start().starts_with(open);
    let (open, close) = [('[', ']'), ('(', ')'), ('{', '}')]
        .into_iter()
        .find(|&(open, _)| if open == '[' { text.contains(open) } else { is_leading(open) })?;
    if text.matches(open).count() > text.matches(close).count() {
        return Some(Err(BoardTextError::Unclosed));
    }
    let (mut lists, mut outside) = (Vec::new(), String::new());
    for piece in text.split(close) {
        let (before, inside) = piece.rsplit_once(open).unwrap_or((piece, ""));
        outside.extend([before, "\n"]);
        let is_row =
            words(inside).len() > 1 && words(inside).iter().any(|word| number(word).is_some());
        lists.extend(is_row.then_some(inside));
    }
    // If there are rows outside the brackets too, parsing only the lists would lose them.
    let is_row =
        |line: &str| words(line).len() > 1 && words(line).iter().all(|word| number(word).is_some());
    if outside.lines().any(is_row) {
        return None;
    }
    match lists[..] {
        [] => None,
        [only] => Some(split_flat_list(only)),
        _ => Some(Ok(lists.into_iter().map(words).collect())),
    }
}

/// Splits a flat list into a square, unless slashes or line breaks give it another shape.
fn split_flat_list(list: &str) -> Result<Rows, BoardTextError> {
    let cells = words(list);
    let side = cells.len().isqrt();
    if list.contains('/') || (side * side != cells.len() && list.trim().contains('\n')) {
        return tables::rows(&list.replace(",\n", "\n"));
    }
    if side * side != cells.len() {
        return Err(BoardTextError::NoShape(cells.len()));
    }
    Ok(cells.chunks(side).map(<[_]>::to_vec).collect())
}

fn words(list: &str) -> Vec<String> {
    let pieces = list.split(|c: char| c.is_whitespace() || ",;|/".contains(c));
    // NumPy 2 prints a cell as np.int64(2).
    let bare = pieces
        .filter(|piece| !piece.is_empty())
        .map(|piece| piece.rsplit('(').next().unwrap_or(piece));
    bare.map(|word| word.trim_matches([')', '"', '\'']).to_owned()).collect()
}
