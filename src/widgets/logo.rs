//! The game's name, as four tiles.

use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::block_font::BlockFont;
use super::board::TileView;
use super::{Patch, centered};
use crate::game::Tile;
use crate::theme::Palette;

/// Each digit, and the rank of the tile whose colour it takes.
const DIGITS: [(&str, u8); 4] = [("2", 3), ("0", 5), ("4", 9), ("8", 11)];

pub struct Logo<'a>(pub &'a Palette);

impl Widget for Logo<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (width, gap) = match area.height {
            ..3 => {
                Line::styled("2048", self.0.strong()).centered().render(area, buf);
                return;
            }
            3..5 => (7, 2),
            5..7 => (8, 2),
            7.. => (12, 3),
        };
        let width = width.min(area.width.saturating_sub(3 * gap) / 4);
        let layout = Layout::horizontal([width; 4]).spacing(gap).flex(Flex::Center);
        for ((digit, rank), place) in DIGITS.into_iter().zip(area.layout::<4>(&layout)) {
            let tile = TileView { tile: Tile::of_rank(rank), palette: self.0 };
            let mut patch = Patch::from(place);
            let margins = if self.0.is_colorless() { 5 } else { 3 };
            let font = BlockFont::fitting_whole_columns(digit, patch.width, patch.height - margins)
                .filter(|_| !self.0.is_ascii);
            // Block digits are an odd number of half rows tall, and so must be a tile to centre them.
            patch.height -= i32::from(font.is_some() && self.0.has_half_cells());
            tile.paint_face(patch, buf);
            match font {
                Some(font) => font.paint(digit, patch, tile.colors().1, buf),
                None => Line::styled(digit, tile.ink()).render(centered(place, 1, 1), buf),
            }
        }
    }
}
