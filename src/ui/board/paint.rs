//! Painting in half cells, and painting one tile.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Clear};

use super::digits::{block_dots, shortened};
use super::grid::Patch;
use crate::game::Tile;
use crate::ui::canvas::Canvas;
use crate::ui::layout::Cut;

/// Block digits begin where four of them fit, so that a board does not mix two kinds.
const BLOCK_DIGITS_FROM: i32 = 17;

impl Canvas<'_> {
    /// Fills a patch. A cell that it only half covers keeps the colour of its other half.
    pub fn paint(&mut self, patch: Patch, color: Color) {
        let end = patch.y + patch.height;
        for row in patch.y.max(0) / 2..(end + 1) / 2 {
            let (covers_top, covers_bottom) = (2 * row >= patch.y, 2 * row + 1 < end);
            for column in patch.x.max(0)..patch.x + patch.width {
                let Some(cell) = self.buffer.cell_mut((column as u16, row as u16)) else { break };
                let is_split = !(covers_top && covers_bottom) && cell.symbol() == "▄";
                let top = if covers_top { color } else { cell.bg };
                let bottom = match (covers_bottom, is_split) {
                    (true, _) => color,
                    (false, true) => cell.fg,
                    (false, false) => cell.bg,
                };
                cell.reset();
                (cell.bg, cell.fg) = (top, bottom);
                if top != bottom {
                    cell.set_symbol("▄");
                }
            }
        }
    }

    /// With no colours, a dot is a half block in the terminal's own ink.
    fn ink(&mut self, dot: Patch, color: Color) {
        if !self.palette.is_colorless() {
            return self.paint(dot, color);
        }
        if let Some(cell) = self.buffer.cell_mut((dot.x as u16, (dot.y / 2) as u16)) {
            let half = if dot.y % 2 == 0 { "▀" } else { "▄" };
            cell.set_symbol(if cell.symbol() == " " { half } else { "█" });
        }
    }

    /// A tile's face, with no number on it.
    pub fn tile_face(&mut self, patch: Patch, tile: Tile) {
        if !self.palette.is_colorless() {
            return self.paint(patch, self.palette.tile(tile).0);
        }
        let cells = patch.cells();
        self.render(Clear, cells);
        if cells.height >= 3 {
            // Heavier outlines stand in for hotter colours.
            let weights = [BorderType::Rounded, BorderType::Thick, BorderType::Double];
            let weight = usize::from(tile.value() >= 128) + usize::from(tile.value() >= 2048);
            self.render(Block::bordered().border_type(weights[weight]), cells);
        } else if cells.width >= 6 {
            self.left(cells, "[");
            self.right(cells, "]");
        }
    }

    pub fn tile_number(&mut self, patch: Patch, tile: Tile) {
        if patch.width < BLOCK_DIGITS_FROM || !self.block_number(patch, tile.value(), tile) {
            self.plain_number(patch, tile.value(), tile);
        }
    }

    /// Returns false, and draws nothing, where block digits do not fit.
    pub fn block_number(&mut self, patch: Patch, number: u64, tile: Tile) -> bool {
        let inside = if self.palette.is_colorless() { patch.grown(-1, -1) } else { patch };
        let dots = block_dots(number, inside).filter(|_| !self.app.look.system.ascii);
        let ink = self.palette.tile(tile).1;
        dots.map(|dots| dots.for_each(|dot| self.ink(dot, ink))).is_some()
    }

    pub fn plain_number(&mut self, patch: Patch, number: u64, tile: Tile) {
        let row = middle_row(patch);
        let outline = if self.palette.is_colorless() && row.width >= 6 { 2 } else { 0 };
        let text = shortened(number, (row.width - outline).into());
        self.center(row, Span::styled(text, self.digit_style(tile)));
    }

    pub fn digit_style(&self, tile: Tile) -> Style {
        Style::new().fg(self.palette.tile(tile).1).bold()
    }
}

pub fn middle_row(patch: Patch) -> Rect {
    patch.cells().middle(u16::MAX, 1)
}
