//! One tile: its face and its number.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::Patch;
use crate::game::Tile;
use crate::text::tile_label;
use crate::theme::Palette;
use crate::widgets::big_number::BigNumber;

/// The tile that the game is named after.
const PRIZE: Tile = Tile::of_rank(11);
/// Block digits begin where four of them fit, so that a board does not mix two kinds.
const BLOCK_DIGITS_FROM: i32 = 17;

#[derive(Clone, Copy)]
pub struct TileView<'a> {
    pub tile: Tile,
    pub palette: &'a Palette,
}

impl Widget for TileView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.paint(area.into(), buf);
    }
}

impl TileView<'_> {
    /// Like `render`, but to the half cell.
    pub fn paint(self, patch: Patch, buf: &mut Buffer) {
        self.paint_face(patch, buf);
        self.paint_number(patch, buf);
    }

    pub fn paint_face(self, patch: Patch, buf: &mut Buffer) {
        if !self.palette.is_colorless() {
            return patch.fill(self.palette.tile(self.tile).0, buf);
        }
        let cells = patch.cells().intersection(buf.area);
        Clear.render(cells, buf);
        if cells.height >= 3 {
            // Heavier outlines stand in for hotter colours.
            let weights = [BorderType::Rounded, BorderType::Thick, BorderType::Double];
            let weight = usize::from(self.tile.value() >= 128) + usize::from(self.tile >= PRIZE);
            Block::bordered().border_type(weights[weight]).render(cells, buf);
        } else if cells.width >= 6 {
            Line::from("[").render(cells, buf);
            Line::from("]").right_aligned().render(cells, buf);
        }
    }

    pub fn paint_number(self, patch: Patch, buf: &mut Buffer) {
        if patch.width >= BLOCK_DIGITS_FROM && self.paint_big_number(self.tile.value(), patch, buf)
        {
            return;
        }
        let outline = if self.palette.is_colorless() && patch.width >= 6 { 2 } else { 0 };
        self.paint_label(
            &tile_label(self.tile, (patch.width - outline).max(0) as usize),
            patch,
            buf,
        );
        if self.tile == PRIZE && !self.palette.is_colorless() && patch.cells().height >= 3 {
            let cells = patch.grown(-1, 0).cells();
            for place in [(cells.x, cells.y), (cells.right() - 1, cells.bottom() - 1)] {
                buf.cell_mut(place).map(|cell| cell.set_char('*').set_style(self.ink()));
            }
        }
    }

    /// Returns false, and draws nothing, where block digits do not fit.
    pub fn paint_big_number(self, number: u64, patch: Patch, buf: &mut Buffer) -> bool {
        let (room, ink) = (self.inside(patch), self.palette.tile(self.tile).1);
        BigNumber::fitting(number, room, self.palette)
            .map(|big| big.paint(room, ink, buf))
            .is_some()
    }

    pub fn paint_label(self, text: &str, patch: Patch, buf: &mut Buffer) {
        let place = crate::widgets::centered(patch.middle_row(), text.len() as u16, 1);
        Line::styled(text, self.ink()).render(place, buf);
    }

    pub fn ink(self) -> Style {
        Style::new().fg(self.palette.tile(self.tile).1).bold()
    }

    fn inside(self, patch: Patch) -> Patch {
        if self.palette.is_colorless() { patch.grown(-1, -1) } else { patch }
    }
}
