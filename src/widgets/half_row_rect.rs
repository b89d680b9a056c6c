//! Rectangles with half-row precision. A half row is about as tall as a column is wide.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::centered_rect;

/// A rectangle in columns and half rows. It may reach outside the buffer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HalfRowRect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl HalfRowRect {
    pub fn expanded_by(self, columns: i32, half_rows: i32) -> Self {
        Self {
            x: self.x - columns,
            y: self.y - half_rows,
            width: self.width + 2 * columns,
            height: self.height + 2 * half_rows,
        }
    }

    /// Returns the part of this rectangle that lies inside `bounds`.
    pub fn clipped_to(self, bounds: Self) -> Self {
        let (x, y) = (self.x.max(bounds.x), self.y.max(bounds.y));
        let right = (self.x + self.width).min(bounds.x + bounds.width);
        let bottom = (self.y + self.height).min(bounds.y + bounds.height);
        Self { x, y, width: right - x, height: bottom - y }
    }

    /// Returns the terminal cells that this rectangle covers completely.
    pub fn fully_covered_cells(self) -> Rect {
        let (top, bottom) = ((self.y + 1) / 2, (self.y + self.height) / 2);
        let [x, y, width, height] =
            [self.x, top, self.width, bottom - top].map(|n| n.max(0) as u16);
        Rect::new(x, y, width, height)
    }

    pub fn middle_row(self) -> Rect {
        centered_rect(self.fully_covered_cells(), u16::MAX, 1)
    }

    /// Fills the rectangle with `color`. A half-covered cell keeps the colour of its other half.
    pub fn fill(self, color: Color, buf: &mut Buffer) {
        let end = self.y + self.height;
        for row in self.y.max(0) / 2..(end + 1) / 2 {
            let (covers_top, covers_bottom) = (2 * row >= self.y, 2 * row + 1 < end);
            for column in self.x.max(0)..self.x + self.width {
                let Some(cell) = buf.cell_mut((column as u16, row as u16)) else { break };
                let (old_top, old_bottom) = match cell.symbol() {
                    "▄" => (cell.bg, cell.fg),
                    "▀" => (cell.fg, cell.bg),
                    _ => (cell.bg, cell.bg),
                };
                let top = if covers_top { color } else { old_top };
                let bottom = if covers_bottom { color } else { old_bottom };
                cell.reset();
                match (top == bottom, bottom) {
                    (true, _) => cell.set_fg(bottom).set_bg(top),
                    // The bottom half needs the terminal's default background, which cannot be a
                    // foreground colour, so draw the top half as the character instead.
                    (false, Color::Reset) => cell.set_symbol("▀").set_fg(top),
                    (false, _) => cell.set_symbol("▄").set_fg(bottom).set_bg(top),
                };
            }
        }
    }
}

impl From<Rect> for HalfRowRect {
    fn from(area: Rect) -> Self {
        let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(i32::from);
        Self { x, y: 2 * y, width, height: 2 * height }
    }
}
