//! A row of three parts, as the lines above and below a board are.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::centered;

const GAP: u16 = 2;

/// A left, a middle and a right part. They keep their places as they grow, which is calmer and
/// sends fewer bytes.
pub struct Spread<'a> {
    /// The fullest wording comes first. The first that fits is drawn.
    pub wordings: Vec<[Line<'a>; 3]>,
    /// How wide the row is when its parts need no more.
    pub usual_width: u16,
}

impl<'a> Spread<'a> {
    /// Two parts, of which the right one gives way in a narrow window.
    pub fn pair(left: Line<'a>, right: Line<'a>, usual_width: u16) -> Self {
        let blank = Line::default;
        Self {
            wordings: vec![[left.clone(), blank(), right], [left, blank(), blank()]],
            usual_width,
        }
    }
}

impl Widget for Spread<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let fitting = self.wordings.iter().find(|parts| needed_width(parts) <= area.width);
        let Some(parts @ [left, middle, right]) = fitting.or(self.wordings.last()) else { return };
        let row = centered(area, self.usual_width.max(needed_width(parts)), 1);
        let [left_width, middle_width, right_width] = parts.each_ref().map(|p| p.width() as u16);
        let latest = row.width.saturating_sub(middle_width + GAP + right_width);
        let indent = (row.width.saturating_sub(middle_width) / 2).min(latest).max(left_width + GAP);
        left.render(row, buf);
        middle
            .render(Rect { x: row.x + indent, width: middle_width, ..row }.intersection(row), buf);
        let last = Rect { x: row.right().saturating_sub(right_width), width: right_width, ..row };
        right.render(last.intersection(row), buf);
    }
}

fn needed_width(parts: &[Line; 3]) -> u16 {
    let widths = parts.iter().map(|part| part.width() as u16).filter(|&width| width > 0);
    widths.map(|width| width + GAP).sum::<u16>().saturating_sub(GAP)
}
