//! This game's own screen, as a terminal copies it. Every empty cell has a dot there, and every
//! tile its number, even where the eye sees only colour.

use super::board_error::BoardTextError;
use super::cells::Rows;

/// `None` if the text is not such a copy.
pub fn rows(text: &str) -> Option<Result<Rows, BoardTextError>> {
    if text.contains(['\t', ';', '┬', '┼']) {
        return None;
    }
    let is_decoration = |c: char| ('\u{2500}'..='\u{259f}').contains(&c) || "←↑↓→•*[]".contains(c);
    let bare = text.replace(is_decoration, "  ");
    let lines: Vec<Vec<_>> =
        bare.lines().map(|line| line.split("  ").map(str::trim).collect()).collect();
    // Its figures, such as `Score 4`, give it away in any language.
    let is_figure = |part: &&&str| {
        let mut words = part.split(' ');
        words.next().is_some_and(|label| label.starts_with(char::is_alphabetic))
            && words.any(|w| w.parse::<u64>().is_ok())
    };
    let has_figures =
        lines.iter().flatten().filter(is_figure).count() >= 4 && !text.contains(['|', ',']);
    if !has_figures && !text.contains(['╭', '▄']) {
        return None;
    }
    let cells = |parts: &Vec<&str>| -> Vec<String> {
        let runs =
            parts.iter().map(|part| part.split_whitespace().map(cell).collect::<Option<Vec<_>>>());
        runs.flatten().flatten().collect()
    };
    let rows: Rows = lines.iter().map(cells).filter(|cells| cells.len() > 1).collect();
    // With no dots it is a full board, or a screen of the first release, whose gaps are lost.
    let is_whole = rows.iter().flatten().any(|word| word == "0")
        || (rows.len() >= 3 && rows.iter().all(|cells| cells.len() == rows.len()));
    Some(if is_whole { Ok(rows) } else { Err(BoardTextError::Screen) })
}

fn cell(word: &str) -> Option<String> {
    if word == "·" {
        return Some("0".to_owned());
    }
    let unit = "KMG".chars().position(|prefix| word.ends_with(prefix));
    let digits: u64 = word.trim_end_matches(['K', 'M', 'G']).parse().ok()?;
    Some(digits.checked_mul(unit.map_or(1, |nth| 1024 << (10 * nth)))?.to_string())
}
