//! A list of labelled numbers.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::text::abbreviated;
use crate::theme::Palette;

/// Labels down the left and values down the right. A value that is too long takes its label's room.
pub struct FigureList<'a> {
    pub rows: Vec<(String, String)>,
    pub palette: &'a Palette,
}

impl Widget for FigureList<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for ((label, value), row) in self.rows.into_iter().zip(area.rows()) {
            let room = usize::from(row.width).saturating_sub(label.width() + 1);
            let value = value.parse().map_or(value, |number| abbreviated(number, room.max(4)));
            let label_width = row.width.saturating_sub(value.width() as u16 + 1);
            Line::styled(label, self.palette.quiet())
                .render(Rect { width: label_width, ..row }, buf);
            Line::from(value.bold()).right_aligned().render(row, buf);
        }
    }
}
