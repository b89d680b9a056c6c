//! This game's own screen, as a terminal copies it. Every empty cell has a dot there, and every
//! tile its number, even where the eye sees only colour.
//!
//! The panel beside the board has numbers too. The board is told from those by its shape: its
//! cells start their lines, are evenly spaced, and line up from one row to the next.

use super::cells::Rows;

/// How far a cell may be from its place, in half columns, since a number cannot always be centred.
const SPACING_TOLERANCE: usize = 2;
/// The same for the first cell of a row. A chat program may have trimmed each line.
const INDENT_TOLERANCE: usize = 6;

/// The cells at the start of one line. Positions are those of their middles, in half columns.
struct Run {
    cells: Vec<String>,
    first: usize,
    pitch: usize,
}

/// `None` if the text is not such a copy.
pub fn rows(text: &str) -> Option<Rows> {
    if !is_screen(text) {
        return None;
    }
    let runs: Vec<_> = text.lines().filter_map(leading_run).collect();
    let board_like = |model: &Run| {
        let lines_up = |run: &&Run| {
            run.first.abs_diff(model.first) <= INDENT_TOLERANCE
                && run.pitch.abs_diff(model.pitch) <= SPACING_TOLERANCE
        };
        let rows: Vec<_> = runs.iter().filter(lines_up).map(|run| &run.cells).collect();
        // A number in the panel may happen to continue one row.
        let columns = rows.iter().map(|row| row.len()).min().unwrap_or(0);
        Rows::from_iter(rows.into_iter().map(|row| row[..columns].to_vec()))
    };
    runs.iter().map(board_like).max_by_key(|rows| rows.concat().len())
}

fn is_screen(text: &str) -> bool {
    // The footer offers `? help` in every language, and figures look like `Score 4`.
    let has_footer = text.contains("  ? ");
    let is_figure = |part: &&str| {
        let mut words = part.split_whitespace();
        words.next().is_some_and(|label| label.starts_with(char::is_alphabetic))
            && words.any(|word| word.parse::<u64>().is_ok())
    };
    let figures = text.lines().flat_map(|line| line.split("  ")).filter(is_figure).count();
    let is_table = text.contains(['\t', '┬', '┼']);
    let is_drawn = text.contains(['╭', '▄']) || (figures >= 4 && !text.contains(['|', ',', ';']));
    !is_table && (has_footer || is_drawn)
}

fn leading_run(line: &str) -> Option<Run> {
    // The second half is what `--ascii` makes of the first.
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
        words.map_while(|(middle, word)| Some((middle, cell(word)?))).unzip();
    let (first, pitch) = (*middles.first()?, middles.get(1)? - middles[0]);
    let is_even = |pair: &&[usize]| (pair[1] - pair[0]).abs_diff(pitch) <= SPACING_TOLERANCE;
    cells.truncate(1 + middles.windows(2).take_while(is_even).count());
    Some(Run { cells, first, pitch })
}

/// `None` for a word that is no tile and no empty cell.
fn cell(word: &str) -> Option<String> {
    if word == "·" || word == "." {
        return Some("0".to_owned());
    }
    let unit = "KMG".chars().position(|prefix| word.ends_with(prefix));
    let digits: u64 = word.trim_end_matches(['K', 'M', 'G']).parse().ok()?;
    let value = digits.checked_mul(unit.map_or(1, |nth| 1024 << (10 * nth)))?;
    (value > 1 && value.is_power_of_two()).then(|| value.to_string())
}
