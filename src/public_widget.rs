//! The board as a ratatui widget.
//!
//! ```
//! use ratatui::buffer::Buffer;
//! use ratatui::layout::Rect;
//! use ratatui::widgets::Widget;
//! use tui_2048::game::Board;
//! use tui_2048::widget::{BoardWidget, Theme};
//!
//! let board: Board = "2 0/0 128".parse()?;
//! let mut buffer = Buffer::empty(Rect::new(0, 0, 24, 8));
//! BoardWidget::new(&board, &Theme::classic()).render(buffer.area, &mut buffer);
//!
//! let text: String = buffer.content.iter().map(|cell| cell.symbol()).collect();
//! assert!(text.contains("128"));
//! # Ok::<(), tui_2048::game::NotABoard>(())
//! ```

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::game::Board;
use crate::theme::{self, ColorDepth, Palette};
use crate::widgets::board::{BoardView, TileGrid};
use crate::widgets::{Overlay, centered_rect};

/// The colours that a board is drawn in. They need a terminal with true colour.
#[derive(Clone, Debug)]
pub struct Theme(Palette);

impl Theme {
    /// Returns a theme with bright tiles on a dark background.
    pub fn dark() -> Self {
        Self::built_in(theme::Theme::DARK)
    }

    /// Returns a theme with the colours of the original game.
    pub fn classic() -> Self {
        Self::built_in("classic")
    }

    /// Returns the theme's text and background colours, for styling the rest of the screen.
    pub fn style(&self) -> Style {
        Style::new().fg(self.0.text).bg(self.0.background)
    }

    fn built_in(name: &str) -> Self {
        let themes = theme::Theme::built_in();
        let found = theme::Theme::find(&themes, name);
        Self(found.map(|theme| theme.to_palette(ColorDepth::True, false)).unwrap_or_default())
    }
}

/// A widget that draws a board centred in its area, as large as fits. It draws nothing if the area
/// is too small even for plain digits.
#[derive(Clone, Copy, Debug)]
pub struct BoardWidget<'a> {
    board: &'a Board,
    theme: &'a Theme,
}

impl<'a> BoardWidget<'a> {
    /// Creates a widget that draws `board` in the colours of `theme`.
    pub fn new(board: &'a Board, theme: &'a Theme) -> Self {
        Self { board, theme }
    }
}

impl Widget for BoardWidget<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (area, palette) = (area.intersection(buf.area), &self.theme.0);
        let grid = TileGrid::largest_fitting(self.board.size(), area.as_size(), palette);
        if grid.fits(area.as_size()) {
            let board_area =
                centered_rect(area, grid.size_in_cells().width, grid.size_in_cells().height);
            let view = BoardView::new(self.board, grid, palette);
            view.render(board_area, buf, &mut Overlay::default());
        }
    }
}
