//! Tells a mistyped board or game record from text in an unknown format. A typo gets an error that
//! points to the mistake, while an unknown format gets an error that lists the supported ones.

use super::board_error::BoardTextError;
use super::cells::{parse_cell_number, to_half_width};

pub const SUPPORTED_FORMATS_MESSAGE: &str = "The forms that are read: this game's records (JSON), 2048verse \
    replays, shared games of the Android app andstatus/game2048, and one board as rows \
    (2 0/0 4), a list, a grid, 16 digits, or a save of the web game, GNOME 2048 or 2048.cpp";

/// Twice the rows of the largest board. Text with more rows is assumed to be a log of many boards.
const MAX_PLAUSIBLE_ROWS: usize = 20;

/// Returns whether the text looks enough like a board for `error` to be a helpful message.
pub fn looks_like_board(text: &str, error: &BoardTextError) -> bool {
    // The original web game's JSON save would fail the checks below, so look for its `cells` key.
    if let BoardTextError::BadWebGameSave(_) = error {
        return text.contains("\"cells");
    }
    let text: String = text.chars().map(to_half_width).collect();
    let has_digit = |row: &&str| row.contains(|c: char| c.is_ascii_digit());
    let rows =
        text.split(['\n', '\r', '/', ']']).filter(has_digit).take(MAX_PLAUSIBLE_ROWS + 1).count();
    let has_json_keys = text.contains("\":");
    let has_cells = *error == BoardTextError::TwoBoards || is_mostly_cells(&text);
    rows <= MAX_PLAUSIBLE_ROWS && !has_json_keys && has_cells
}

fn is_mostly_cells(text: &str) -> bool {
    let words = text.split(|c: char| c.is_whitespace() || ",;|/[](){}\"'".contains(c));
    let words = words.filter(|word| word.contains(char::is_alphanumeric) || word.len() == 1);
    let cells = words.clone().filter(|word| parse_cell_number(word).is_some()).count();
    2 * cells >= words.count()
}

/// What text in braces was meant to be, going by the names of its fields.
#[derive(PartialEq)]
pub enum JsonKind {
    /// Never read as a board, although its list of pairs could pass for one with two columns.
    RecordWithSpawns,
    /// The web game's save, or a list in braces, which has no quoted field.
    Board,
    Record,
    Other,
}

impl JsonKind {
    /// Looks for the names as plain text, since the JSON may be too broken to parse.
    pub fn of(text: &str) -> Self {
        let names_any = |fields: &[&str]| fields.iter().any(|field| text.contains(field));
        match text {
            _ if names_any(&["spawns"]) => Self::RecordWithSpawns,
            _ if names_any(&["\"grid\""]) || !text.contains('"') => Self::Board,
            _ if names_any(&["moves", "seed", "format"]) => Self::Record,
            _ => Self::Other,
        }
    }
}
