//! The game's name, as four tiles.

use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::board::TileView;
use crate::game::Tile;
use crate::theme::Palette;

/// Each digit, and the rank of the tile whose colour it takes.
const DIGITS: [(u64, u8); 4] = [(2, 3), (0, 5), (4, 9), (8, 11)];

pub struct Logo<'a>(pub &'a Palette);

impl Widget for Logo<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (width, gap) = match area.height {
            ..3 => return Line::styled("2048", self.0.strong()).centered().render(area, buf),
            3..5 => (7, 2),
            5..9 => (10, 2),
            9.. => (18, 3),
        };
        let width = width.min(area.width.saturating_sub(3 * gap) / 4);
        let layout = Layout::horizontal([width; 4]).spacing(gap).flex(Flex::Center);
        for ((digit, rank), place) in DIGITS.into_iter().zip(area.layout::<4>(&layout)) {
            let tile = TileView { tile: Tile::of_rank(rank), palette: self.0 };
            tile.paint_face(place.into(), buf);
            if area.height < 5 || !tile.paint_big_number(digit, place.into(), buf) {
                tile.paint_label(&digit.to_string(), place.into(), buf);
            }
        }
    }
}
