//! A row whose parts are spread from one edge to the other.

use ratatui::text::Line;

const MIN_GAP: usize = 2;

/// The parts in one line of this width. `None` if they do not fit. Empty ones are left out.
///
/// The first and the last keep their places as they grow, which is calmer and sends fewer bytes.
pub fn spread(parts: &[Line<'static>], width: u16) -> Option<Line<'static>> {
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

/// A left and a right part in one line, or else in a line each.
pub fn spread_or_stacked(pair: [Line<'static>; 2], width: u16) -> Vec<Line<'static>> {
    spread(&pair, width).map_or_else(|| pair.into(), |line| vec![line])
}
