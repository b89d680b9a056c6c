//! A grid the size of the largest board, with the chosen shape highlighted in its top left corner.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::{Overlay, centered_rect};
use crate::controls::Action;
use crate::game::Size;
use crate::theme::Palette;

const MAX_BOARD_SIDE: u16 = *Size::SIDE_LENGTH_RANGE.end() as u16;
const CELL_WIDTH: u16 = 3;

/// A picker for the board's shape. Clicking a cell makes it the board's bottom right corner.
pub struct ShapePicker<'a> {
    pub shape: Size,
    pub palette: &'a Palette,
}

impl ShapePicker<'_> {
    pub const HEIGHT: u16 = MAX_BOARD_SIDE;
}

impl StatefulWidget for ShapePicker<'_> {
    type State = Overlay;

    fn render(self, area: Rect, buf: &mut Buffer, overlay: &mut Overlay) {
        let area = centered_rect(area, MAX_BOARD_SIDE * CELL_WIDTH, MAX_BOARD_SIDE);
        let square = if self.palette.supports_half_row_tiles() { "▇▇" } else { "■" };
        for (line, row) in area.rows().zip(1..) {
            for (place, column) in line.columns().step_by(CELL_WIDTH.into()).zip(1..) {
                let place = Rect { width: CELL_WIDTH, ..place }.intersection(area);
                let cell = if row <= self.shape.rows() && column <= self.shape.columns() {
                    Span::styled(square, Style::new().fg(self.palette.accent))
                } else if self.palette.supports_half_row_tiles() {
                    Span::styled(square, Style::new().fg(self.palette.empty_cell))
                } else {
                    Span::styled("·", self.palette.muted_style())
                };
                cell.render(place, buf);
                if let Ok(shape) = Size::new(row as u64, column as u64) {
                    overlay.add_click_target(place, &[Action::ClickShape(shape)]);
                }
            }
        }
    }
}
