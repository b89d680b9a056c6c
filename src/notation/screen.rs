//! Parses a board from text copied off this game's own screen. In that text every empty cell has a
//! dot and every tile has its number, even where the screen shows only colour.
//!
//! The panel beside the board has numbers too, so the board is recognised by its layout: each row
//! is at the start of a line, has evenly spaced cells, and lines up with the other rows.

use super::cells::WordRows;

/// The `?` key, which the footer lists in every language.
pub const FOOTER_MARK: &str = "  ? ";
/// How far cell spacing may vary, in half character widths, as numbers cannot always be centred.
const SPACING_TOLERANCE: usize = 2;
/// How far row indents may differ, in half character widths, as chat programs may trim lines.
const INDENT_TOLERANCE: usize = 6;

/// The evenly spaced cells at the start of a line. Distances are in half character widths.
struct EvenlySpacedCells {
    cells: Vec<String>,
    first_centre: usize,
    spacing: usize,
}

/// Returns the board's rows, or `None` if the text is not a copy of this game's screen.
pub fn parse_rows(text: &str) -> Option<WordRows> {
    if !is_copied_game_screen(text) {
        return None;
    }
    let runs: Vec<_> = text.lines().filter_map(parse_leading_cells).collect();
    let rows_aligned_with = |model: &EvenlySpacedCells| {
        let lines_up = |run: &&EvenlySpacedCells| {
            run.first_centre.abs_diff(model.first_centre) <= INDENT_TOLERANCE
                && run.spacing.abs_diff(model.spacing) <= SPACING_TOLERANCE
        };
        let rows: Vec<_> = runs.iter().filter(lines_up).map(|run| &run.cells).collect();
        // Cut all rows to the shortest one, since a number beside the board may pass for a cell.
        let columns = rows.iter().map(|row| row.len()).min().unwrap_or(0);
        WordRows::from_iter(rows.into_iter().map(|row| row[..columns].to_vec()))
    };
    runs.iter().map(rows_aligned_with).max_by_key(|rows| rows.concat().len())
}

pub fn is_copied_game_screen(text: &str) -> bool {
    // Look for the footer, or for labels like `Score 4`.
    let has_footer = text.contains(FOOTER_MARK);
    let is_statistic = |part: &&str| {
        let mut words = part.split_whitespace();
        words.next().is_some_and(|label| label.starts_with(char::is_alphabetic))
            && words.any(|word| word.parse::<u64>().is_ok())
    };
    let statistics = text.lines().flat_map(|line| line.split("  ")).filter(is_statistic).count();
    let is_table = text.contains(['\t', '┬', '┼']);
    let is_drawn =
        text.contains(['╭', '▄']) || (statistics >= 4 && !text.contains(['|', ',', ';']));
    !is_table && (has_footer || is_drawn)
}

fn parse_leading_cells(line: &str) -> Option<EvenlySpacedCells> {
    // Blank out borders, arrows and markers, including the ASCII versions that `--ascii` draws.
    let is_decoration =
        |c: char| ('\u{2500}'..='\u{259f}').contains(&c) || "←↑↓→•[]<^v>*+-|=#_".contains(c);
    let line: String = line.chars().map(|c| if is_decoration(c) { ' ' } else { c }).collect();
    let mut column = 0;
    let words = line.split(' ').filter_map(|word| {
        let width = word.chars().count();
        let middle = 2 * column + width;
        column += width + 1;
        (width > 0).then_some((middle, word))
    });
    let (middles, mut cells): (Vec<_>, Vec<_>) =
        words.map_while(|(middle, word)| Some((middle, parse_cell_value(word)?))).unzip();
    let (first_centre, spacing) = (*middles.first()?, middles.get(1)? - middles[0]);
    let is_even = |pair: &&[usize]| (pair[1] - pair[0]).abs_diff(spacing) <= SPACING_TOLERANCE;
    cells.truncate(1 + middles.windows(2).take_while(is_even).count());
    Some(EvenlySpacedCells { cells, first_centre, spacing })
}

/// Returns the cell's value in digits, or `None` if `word` is neither a tile nor an empty cell.
fn parse_cell_value(word: &str) -> Option<String> {
    if word == "·" || word == "." {
        return Some("0".to_owned());
    }
    let unit = "KMG".chars().position(|prefix| word.ends_with(prefix));
    let digits: u64 = word.trim_end_matches(['K', 'M', 'G']).parse().ok()?;
    let value = digits.checked_mul(unit.map_or(1, |nth| 1024 << (10 * nth)))?;
    (value > 1 && value.is_power_of_two()).then(|| value.to_string())
}
