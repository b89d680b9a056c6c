//! Draws one tile with terminal cells: its background, and its number as plain text.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_width::UnicodeWidthStr;

use crate::game::Tile;
use crate::text::tile_label;
use crate::theme::Palette;
use crate::widgets::{HalfRowRect, centered_rect};

const TILE_2048: Tile = Tile::from_rank(11);

#[derive(Clone, Copy)]
pub struct TileView<'a> {
    pub tile: Tile,
    pub palette: &'a Palette,
}

impl TileView<'_> {
    /// Returns the tile's background colour and digit colour.
    pub fn colors(self) -> (Color, Color) {
        self.palette.tile_colors(self.tile)
    }

    pub fn digit_style(self) -> Style {
        Style::new().fg(self.colors().1).bold()
    }

    pub fn paint_background(self, rect: HalfRowRect, buf: &mut Buffer) {
        if !self.palette.is_colorless() {
            rect.fill(self.colors().0, buf);
            return;
        }
        let cells = rect.fully_covered_cells().intersection(buf.area);
        Clear.render(cells, buf);
        if cells.height >= 3 {
            // Without colours, larger tiles get heavier outlines.
            let weights = [BorderType::Rounded, BorderType::Thick, BorderType::Double];
            let weight =
                usize::from(self.tile.value() >= 128) + usize::from(self.tile >= TILE_2048);
            Block::bordered().border_type(weights[weight]).render(cells, buf);
        } else if cells.width >= 6 {
            Line::from("[").render(cells, buf);
            Line::from("]").right_aligned().render(cells, buf);
        }
    }

    pub(super) fn paint_number(self, row: Rect, buf: &mut Buffer) {
        let outline = if self.palette.is_colorless() && row.width >= 6 { 2 } else { 0 };
        write_centered(
            &tile_label(self.tile, (row.width - outline).into()),
            self.digit_style(),
            row,
            buf,
        );
    }
}

/// Draws `text` in the centre of `row`, and styles only the cells that the text covers.
pub fn write_centered(text: &str, style: Style, row: Rect, buf: &mut Buffer) {
    Line::styled(text, style).render(centered_rect(row, text.width() as u16, 1), buf);
}
