//! How large a board's tiles can be in the room that there is.
//!
//! Heights are in half rows, which are about as tall as a column is wide.

use ratatui::layout::{Rect, Size as Extent};

use crate::game::Size;
use crate::theme::Palette;
use crate::widgets::Patch;

/// Beyond this many rows a tile, a board gets no easier to read.
const LARGEST_PITCH: i32 = 13;
const SIX_DIGITS: i32 = 6;

/// The measures along one side of the board.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub tile: i32,
    pub gap: i32,
    pub border: i32,
}

impl Axis {
    fn length(self, side: i32) -> i32 {
        side * self.tile + (side - 1) * self.gap + 2 * self.border
    }

    fn start(self, nth: i32) -> i32 {
        self.border + nth * (self.tile + self.gap)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    size: Size,
    pub across: Axis,
    pub down: Axis,
}

impl Grid {
    /// The largest grid that fits, or the smallest that there is.
    pub fn fitting(size: Size, room: Extent, palette: &Palette) -> Self {
        let (wide, tall) = (size.columns() as i32, size.rows() as i32);
        let (columns, half_rows) = (i32::from(room.width), 2 * i32::from(room.height));
        let outlined = palette.is_colorless();
        let outline = if outlined { 2 } else { 0 };
        let least_width = SIX_DIGITS + outline;
        let grid = |down: Axis, gap: i32, least: i32| {
            // A large tile is as wide as five block digits and their margin.
            let wish = match down.tile {
                ..14 => (down.tile + 2).max(least_width + 1),
                14..20 => 21 + outline,
                20.. => 26 + outline,
            };
            let border = down.border.min(gap);
            let tile = wish.min((columns - (wide - 1) * gap - 2 * border) / wide);
            let fits = tile >= least.max(wish * 3 / 4) && down.length(tall) <= half_rows;
            fits.then_some(Self { size, across: Axis { tile, gap, border }, down })
        };
        let ample =
            (1..=LARGEST_PITCH).rev().flat_map(|pitch| heights(pitch, palette)).find_map(|down| {
                let gap = if outlined { 1 } else { down.gap.max(2) };
                grid(down, gap, least_width)
                    .or_else(|| grid(down, 1, least_width).filter(|_| down.tile <= 4))
            });
        ample.unwrap_or_else(|| {
            let roomy = Axis { tile: 2, gap: 2, border: 0 };
            let down = Axis { gap: if roomy.length(tall) <= half_rows { 2 } else { 0 }, ..roomy };
            let tile = ((columns + 1) / wide - 1).clamp(4, least_width);
            Self { size, across: Axis { tile, gap: 1, border: 0 }, down }
        })
    }

    pub fn extent(&self) -> Extent {
        Extent::new(
            self.across.length(self.size.columns() as i32) as u16,
            (self.down.length(self.size.rows() as i32) / 2) as u16,
        )
    }

    /// Where a cell lies, on a board drawn in `area`.
    pub fn tile(&self, area: Rect, cell: usize) -> Patch {
        let origin = Patch::from(area);
        Patch {
            x: origin.x + self.across.start((cell % self.size.columns()) as i32),
            y: origin.y + self.down.start((cell / self.size.columns()) as i32),
            width: self.across.tile,
            height: self.down.tile,
        }
    }
}

/// The ways to spend `pitch` rows on a tile and its gap, best first. In each, a whole row lies in
/// the tile's middle, for its number.
fn heights(pitch: i32, palette: &Palette) -> Vec<Axis> {
    let is_even = pitch % 2 == 0;
    let gap = if pitch >= 10 { 4 } else { 2 };
    let solid = |border| Axis { tile: 2 * pitch - gap, gap, border };
    match pitch {
        1 => vec![Axis { tile: 2, gap: 0, border: 0 }],
        2 if palette.is_colorless() => vec![solid(0)],
        2 => vec![solid(2), solid(0)],
        // Outlines keep themselves apart.
        _ if palette.is_colorless() && is_even => vec![],
        _ if palette.is_colorless() => vec![Axis { tile: 2 * pitch, gap: 0, border: 0 }],
        10.. if palette.has_half_cells() => vec![solid(4)],
        _ if is_even != (gap == 4) => vec![solid(gap)],
        _ if palette.has_half_cells() => vec![solid(1)],
        _ => vec![],
    }
}
