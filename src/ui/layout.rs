//! Cutting up the window. Every cut stays inside its area, however small that is.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::Canvas;

pub trait Cut {
    /// Takes up to `rows` off the top.
    fn cut_top(&mut self, rows: u16) -> Rect;
    fn cut_bottom(&mut self, rows: u16) -> Rect;
    fn cut_left(&mut self, columns: u16) -> Rect;
    /// The middle of the area, at most this large.
    fn middle(self, columns: u16, rows: u16) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, rows: u16) -> Rect {
        let cut = Self { height: rows.min(self.height), ..*self };
        (self.y, self.height) = (cut.bottom(), self.height - cut.height);
        cut
    }

    fn cut_bottom(&mut self, rows: u16) -> Rect {
        let height = rows.min(self.height);
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    fn cut_left(&mut self, columns: u16) -> Rect {
        let cut = Self { width: columns.min(self.width), ..*self };
        (self.x, self.width) = (cut.right(), self.width - cut.width);
        cut
    }

    fn middle(self, columns: u16, rows: u16) -> Rect {
        let (width, height) = (columns.min(self.width), rows.min(self.height));
        Self::new(
            self.x + (self.width - width) / 2,
            self.y + (self.height - height) / 2,
            width,
            height,
        )
    }
}

impl Canvas<'_> {
    /// Draws a title, the notice and the footer, and returns the body between them: as wide and
    /// as tall as asked, if there is room. Up to a point the footer keeps to the last row.
    pub fn page(&mut self, title: &str, columns: u16, rows: u16) -> Rect {
        let window = self.app.window;
        let air = u16::from(window.is_roomy());
        let mut area = self.buffer.area.middle(u16::MAX, window.page_rows() + 3 + 2 * air);
        self.footer(area.cut_bottom(1));
        self.notice(area.cut_bottom(1));
        area.cut_top(air);
        let mut body = area.middle(columns, rows.saturating_add(1 + air));
        self.center(body.cut_top(1 + air), Span::styled(title, self.accent()));
        body
    }
}
