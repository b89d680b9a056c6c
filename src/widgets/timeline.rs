//! A replay's progress bar. A click on it goes to that step.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::Overlay;
use crate::controls::Action;
use crate::theme::Palette;

pub struct Timeline<'a> {
    pub step: usize,
    pub length: usize,
    /// The steps to mark.
    pub marks: &'a [usize],
    pub palette: &'a Palette,
}

impl StatefulWidget for Timeline<'_> {
    type State = Overlay;

    fn render(self, area: Rect, buf: &mut Buffer, overlay: &mut Overlay) {
        let last_column = usize::from(area.width.saturating_sub(1));
        let done = self.step * last_column / self.length.max(1);
        let past = Span::styled("━".repeat(done) + "●", self.palette.strong());
        let to_come = Span::styled("─".repeat(last_column - done), self.palette.quiet());
        buf.set_style(area, Style::reset().bg(self.palette.background));
        Line::from(vec![past, to_come]).render(area, buf);
        let column_of = |step: usize| step * last_column / self.length.max(1);
        for (column, place) in area.columns().enumerate() {
            let mark = self.marks.iter().copied().find(|&mark| column_of(mark) == column);
            if mark.is_some() && column != done {
                Span::styled("▲", Style::new().fg(self.palette.danger)).render(place, buf);
            }
            let step = mark.unwrap_or((column * self.length).div_ceil(last_column.max(1)));
            overlay.add_click(place, &[Action::Pick(step)]);
        }
    }
}
