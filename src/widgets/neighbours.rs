//! A round among its neighbours in the high scores.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Row, Table, Widget};

use crate::theme::Palette;

pub struct Neighbour {
    pub rank: usize,
    /// What the list is ordered by.
    pub result: String,
    pub detail: Line<'static>,
    /// Who played it or, where that goes without saying, when.
    pub origin: String,
    pub is_own: bool,
}

pub struct Neighbours<'a> {
    pub rows: Vec<Neighbour>,
    pub palette: &'a Palette,
}

impl Widget for Neighbours<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let palette = self.palette;
        let widest =
            |width: fn(&Neighbour) -> usize| self.rows.iter().map(width).max().unwrap_or(0) as u16;
        let widths = [
            Length(widest(|row| row.rank.to_string().len()) + 1),
            Fill(1),
            Fill(1),
            Length(widest(|row| Line::from(row.origin.as_str()).width()).max(8) + 1),
        ];
        let rows = self.rows.into_iter().map(|row| {
            let (rank, result, whole) = if row.is_own {
                (palette.strong(), palette.strong(), palette.highlighted())
            } else {
                (palette.quiet(), Style::new(), Style::new())
            };
            let cells = [
                Line::styled(row.rank.to_string(), rank),
                Line::styled(row.result, result),
                row.detail,
                Line::styled(row.origin + " ", palette.quiet()),
            ];
            Row::new(cells.map(Line::right_aligned)).style(whole)
        });
        Table::new(rows, widths).render(area, buf);
    }
}
