//! Boards as other 2048 programs store them.

use serde::Deserialize;

use super::board_error::BoardTextError;
use super::cells::WordRows;

/// Parses a 4x4 board written as 16 exponents (`0`-`9`, then `a`-`h`), alone or ending a URL.
pub fn parse_sixteen_exponents(text: &str) -> Option<WordRows> {
    let text = Some(text.trim()).filter(|text| !text.contains(char::is_whitespace))?;
    let code = text.trim_end_matches('/').rsplit(['/', '=', '#']).next()?;
    let ranks: Vec<_> =
        code.chars().map(|c| Some(c.to_digit(18)?.to_string())).collect::<Option<_>>()?;
    (ranks.len() == 16).then(|| ranks.chunks(4).map(<[_]>::to_vec).collect())
}

/// Parses the `gameState` JSON of the original web game, which lists the cells column by column.
pub fn parse_web_game_state(text: &str) -> Option<Result<WordRows, BoardTextError>> {
    #[derive(Deserialize)]
    struct WebGameState {
        grid: Grid,
    }
    #[derive(Deserialize)]
    struct Grid {
        cells: Vec<Vec<Option<Cell>>>,
    }
    #[derive(Deserialize)]
    struct Cell {
        value: f64,
    }

    // Unescape the quotes, since JSON copied from a browser's console has them escaped.
    let text = text.replace("\\\"", "\"");
    let json = text.get(text.find('{')?..=text.rfind('}').unwrap_or(text.len() - 1));
    let json = json.filter(|_| text.contains("\"grid\""))?;
    let state = serde_json::from_str::<WebGameState>(json)
        .map_err(|error| BoardTextError::BadWebGameSave(error.to_string()));
    Some(state.map(|WebGameState { grid: Grid { cells: columns } }| {
        let word = |cell: &Option<Cell>| cell.as_ref().map_or(0.0, |cell| cell.value).to_string();
        let rows = 0..columns.iter().map(Vec::len).max().unwrap_or(0).min(11);
        rows.map(|y| columns.iter().filter_map(|column| column.get(y).map(word)).collect())
            .collect()
    }))
}

/// Returns the board rows of a GNOME 2048 save, which lie between its size line and its score.
pub fn board_rows_of_gnome_save(rows: &[Vec<String>]) -> Option<WordRows> {
    let [shape, board @ .., score] = rows else { return None };
    let columns = board.first()?.len();
    (score.len() == 1 && *shape == [board.len().to_string(), columns.to_string()])
        .then(|| board.to_vec())
}
