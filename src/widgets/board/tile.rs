//! One tile: its face and its number.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::Patch;
use crate::game::Tile;
use crate::text::tile_label;
use crate::theme::Palette;
use crate::widgets::big_number::BigNumber;
use crate::widgets::centered;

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
        if self.has_block_digits(patch) && self.paint_big_number(self.tile.value(), patch, buf) {
            // This is unseen, but lets a copy of the screen be read back.
            let (label, unseen) =
                (self.tile.to_string(), Style::new().fg(self.palette.tile(self.tile).0));
            let place =
                centered(self.label_row(patch), label.len() as u16, 1).intersection(buf.area);
            return Line::styled(label, unseen).render(place, buf);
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

    /// An empty cell's dot. It is seen only where a colour alone might not show, as on the Linux
    /// console, but it always lets a copy of the screen be read back.
    pub fn paint_dot(self, patch: Patch, buf: &mut Buffer) {
        let palette = self.palette;
        let is_seen = matches!(palette.empty, Color::Reset | Color::Indexed(..16));
        let ink = Style::new().fg(if is_seen { palette.muted } else { palette.empty });
        Line::styled("·", ink).render(centered(self.label_row(patch), 1, 1), buf);
    }

    fn has_block_digits(self, patch: Patch) -> bool {
        patch.width >= BLOCK_DIGITS_FROM && !self.palette.is_ascii
    }

    /// The row for a cell's text: the middle one, unless block digits need that.
    fn label_row(self, patch: Patch) -> Rect {
        let cells = patch.cells();
        if self.has_block_digits(patch) {
            Rect { y: cells.bottom() - 1, height: 1, ..cells }
        } else {
            patch.middle_row()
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
        let place = centered(patch.middle_row(), text.len() as u16, 1);
        Line::styled(text, self.ink()).render(place, buf);
    }

    pub fn ink(self) -> Style {
        Style::new().fg(self.palette.tile(self.tile).1).bold()
    }

    fn inside(self, patch: Patch) -> Patch {
        if self.palette.is_colorless() { patch.grown(-1, -1) } else { patch }
    }
}
