//! The celebration of a win: confetti in the tiles' colours, falling around the board.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use crate::game::Tile;
use crate::theme::Palette;

const CELLS_PER_PIECE: u32 = 14;

pub struct Confetti<'a> {
    /// The animation's progress, from 0 (no piece is in view yet) to 1 (the last piece has left).
    pub progress: f32,
    pub excluded_areas: [Rect; 2],
    pub palette: &'a Palette,
}

impl Widget for Confetti<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let is_blank = |cell: &Cell| cell.symbol() == " " && cell.bg == self.palette.background;
        // Require a blank on both sides, since a piece between two words would join them.
        let has_room = |buf: &Buffer, Position { x, y }| {
            (x.saturating_sub(1)..=x + 1).all(|x| buf.cell((x, y)).is_none_or(is_blank))
        };
        for piece in 0..area.area() / CELLS_PER_PIECE {
            // The fractional parts of multiples of an irrational number look random but are evenly
            // spread. They also give each piece the same column and delay in every frame.
            let [across, delay] =
                [0.754_877_7, 0.569_840_3].map(|step| (piece as f32 * step).fract());
            let fallen = (self.progress - 0.45 * delay) / 0.55;
            let x = area.x + (across * f32::from(area.width)) as u16;
            let place = Position::new(x, area.y + (fallen * f32::from(area.height)) as u16);
            if fallen >= 0.0
                && area.contains(place)
                && !self.excluded_areas.iter().any(|clear| clear.contains(place))
                && has_room(buf, place)
            {
                let color = self.palette.tile_colors(Tile::from_rank(3 + (piece % 10) as u8)).0;
                buf[place].set_char(['•', '+', '*', '·'][piece as usize % 4]).set_fg(color);
            }
        }
    }
}
