//! Errors from parsing a board.

/// A board parsing error. Messages quote the input with `{:?}`, which escapes control codes.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BoardTextError {
    #[error("board text is limited to 64 KiB")]
    TooLong,
    #[error("a board has 2 to 10 rows, separated by / or line ends, but this has {0}")]
    BadRowCount(usize),
    #[error("a board has 2 to 10 columns, but this has {0}")]
    BadColumnCount(usize),
    #[error(
        "the rows differ in length: row {row} has {cells} and row {other} has {usual} (write 0 for an empty cell)"
    )]
    UnequalRows { row: usize, cells: usize, other: usize, usual: usize },
    #[error("a list of {0} cells has no one shape: give its rows")]
    AmbiguousShape(usize),
    #[error("this could be two boards: give one, with no gap or line across it")]
    TwoBoards,
    #[error("a bracket is opened and never closed, so the text may be cut short")]
    UnclosedBracket,
    #[error(
        "this is {0} if its blank edge is empty cells, and {1} if not: write 0 for an empty cell, and no separator at the edge"
    )]
    AmbiguousBlankEdge(String, String),
    #[error("{0:?} could be a title, or a row that has lost cells: remove it or complete it")]
    AmbiguousTitleOrRow(String),
    #[error("this is not a saved game of the web version: {0}")]
    BadWebGameSave(String),
    #[error("row {row}, column {column}: {text:?} is not a tile (2, 4, 8 and so on, or 0)")]
    NotATile { row: usize, column: usize, text: String },
    #[error(
        "row {row}, column {column}: {text:?} is not a tile; if the numbers are exponents, give --exponents"
    )]
    LooksLikeExponent { row: usize, column: usize, text: String },
    #[error("row {row}, column {column}: a tile is limited to 2^30 (1073741824)")]
    TileTooLarge { row: usize, column: usize },
}
