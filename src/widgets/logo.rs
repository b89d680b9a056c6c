//! The game's name, as four tiles.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use super::scene::TileLabel;
use super::{LargeTile, Overlay, centered_columns};
use crate::game::Tile;
use crate::theme::Palette;

/// Each digit of the logo, and the exponent of the tile whose colour it takes (3 is the 8 tile).
const DIGITS_AND_TILE_RANKS: [(char, u8); 4] = [('2', 3), ('0', 5), ('4', 9), ('8', 11)];

pub struct Logo<'a>(pub &'a Palette);

impl StatefulWidget for Logo<'_> {
    type State = Overlay;

    fn render(self, area: Rect, buf: &mut Buffer, overlay: &mut Overlay) {
        if area.height < 3 {
            Line::styled("2048", self.0.bold_accent_style()).centered().render(area, buf);
            return;
        }
        let width = (2 * area.height).max(7).min(area.width.saturating_sub(3) / 4);
        for ((digit, rank), place) in
            DIGITS_AND_TILE_RANKS.into_iter().zip(centered_columns(area, 4, width, 1))
        {
            let tile = LargeTile::new(Tile::from_rank(rank), self.0);
            LargeTile { label: TileLabel::LogoDigit(digit), ..tile }.render(place, buf, overlay);
        }
    }
}
