//! A row whose parts are spread from one edge to the other.

use ratatui::text::Line;

const MIN_GAP: usize = 2;

/// Spreads the non-empty `parts` over a line of `width` columns, or returns `None` if they do not
/// fit.
///
/// The first and last parts stay at the edges when their text gets longer, so less text moves
/// between frames and fewer bytes are sent to the terminal.
pub fn justify_line(parts: &[Line<'static>], width: u16) -> Option<Line<'static>> {
    let parts = Vec::from_iter(parts.iter().filter(|part| part.width() > 0));
    let gaps = parts.len().saturating_sub(1);
    let used: usize = parts.iter().map(|part| part.width()).sum();
    let free = usize::from(width).checked_sub(used).filter(|&free| free >= gaps * MIN_GAP)?;
    let mut line = Line::default();
    for (nth, part) in parts.into_iter().enumerate() {
        if nth > 0 {
            line.push_span(" ".repeat((free + nth - 1) / gaps));
        }
        line.extend(part.iter().map(|span| span.clone().style(part.style.patch(span.style))));
    }
    Some(line)
}

/// Returns both parts spread over one line if they fit, and otherwise one line for each.
pub fn justify_or_stack_pair(pair: [Line<'static>; 2], width: u16) -> Vec<Line<'static>> {
    justify_line(&pair, width).map_or_else(|| pair.into(), |line| vec![line])
}
