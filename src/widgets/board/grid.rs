//! How large a board's tiles can be in the room that there is.
//!
//! Heights are in half rows, which are about as tall as a column is wide.

use ratatui::layout::{Rect, Size as Extent};

use crate::game::Size;
use crate::theme::{Palette, TileStyle};
use crate::widgets::Patch;

/// Beyond this height, a tile gets no easier to read.
const TALLEST_TILE: i32 = 25;
/// The least height that holds block digits with a margin.
const LOWEST_BLOCK_TILE: i32 = 9;
const LOWEST_PICTURE_TILE: i32 = 3;
/// Plain digits would be lost on a tile of more rows, with its gap.
const TALLEST_TEXT_PITCH: i32 = 8;

/// The measures along one side of the board.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub tile: i32,
    pub gap: i32,
    pub border: i32,
}

impl Axis {
    fn evenly_spaced(tile: i32, gap: i32) -> Self {
        Self { tile, gap, border: gap }
    }

    fn length(self, tiles: usize) -> i32 {
        tiles as i32 * self.pitch() - self.gap + 2 * self.border
    }

    /// From the start of one tile to the start of the next.
    pub fn pitch(self) -> i32 {
        self.tile + self.gap
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub size: Size,
    pub tile_style: TileStyle,
    pub across: Axis,
    pub down: Axis,
}

impl Grid {
    /// The largest grid of the best grade that fits, or else the smallest that there is.
    pub fn fitting(size: Size, room: Extent, palette: &Palette) -> Self {
        let pictures =
            Self::of_pictures(size, room).filter(|_| palette.tile_style == TileStyle::Pictures);
        pictures.unwrap_or_else(|| Self::of_cells(size, room, palette))
    }

    fn of_cells(size: Size, room: Extent, palette: &Palette) -> Self {
        let blocks = Self::of_blocks(size, room).filter(|_| palette.tile_style != TileStyle::Text);
        blocks.unwrap_or_else(|| Self::of_text(size, room, palette))
    }

    fn of_pictures(size: Size, room: Extent) -> Option<Self> {
        let axes = (LOWEST_PICTURE_TILE..=TALLEST_TILE)
            .map(|tile| Axis::evenly_spaced(tile, (tile / 7).max(1)));
        axes.map(|axis| Self { size, tile_style: TileStyle::Pictures, across: axis, down: axis })
            .rfind(|grid| grid.fits(room))
    }

    /// Heights and gaps are odd, so that the digits, which are odd too, lie in the very middle.
    fn of_blocks(size: Size, room: Extent) -> Option<Self> {
        let mut grids = (LOWEST_BLOCK_TILE..=TALLEST_TILE).rev().step_by(2).map(|height| {
            let gap = if height >= 19 { 3 } else { 1 };
            let [across, down] = [height + 2, height].map(|tile| Axis::evenly_spaced(tile, gap));
            Self { size, tile_style: TileStyle::Blocks, across, down }
        });
        grids.find(|grid| grid.fits(room))
    }

    fn of_text(size: Size, room: Extent, palette: &Palette) -> Self {
        let (wide, columns) = (size.columns() as i32, i32::from(room.width));
        let is_low_enough = |down: &Axis| down.length(size.rows()) <= 2 * i32::from(room.height);
        let outlined = palette.is_colorless();
        let min_width = six_digit_width(palette);
        let grid = |down: Axis, gap: i32| {
            let (wish, border) = ((down.tile + 2).max(min_width + 1), down.border.min(gap));
            let tile = wish.min((columns - (wide - 1) * gap - 2 * border) / wide);
            let across = Axis { tile, gap, border };
            (tile >= min_width.max(wish * 3 / 4)).then_some((across, down))
        };
        let heights = (1..=TALLEST_TEXT_PITCH).rev().flat_map(|pitch| text_heights(pitch, palette));
        let ample = heights.filter(is_low_enough).find_map(|down| {
            grid(down, if outlined { 1 } else { 2 }).or(grid(down, 1).filter(|_| down.tile <= 4))
        });
        let (across, down) = ample.unwrap_or_else(|| {
            let spaced = Axis { tile: 2, gap: 2, border: 0 };
            let down = if is_low_enough(&spaced) { spaced } else { Axis { gap: 0, ..spaced } };
            let tile = ((columns + 1) / wide - 1).clamp(4, min_width);
            (Axis { tile, gap: 1, border: 0 }, down)
        });
        Self { size, tile_style: TileStyle::Text, across, down }
    }

    /// Large digits are best, and next best is room for six plain ones.
    pub fn legibility(&self, palette: &Palette) -> u8 {
        match self.tile_style {
            TileStyle::Pictures | TileStyle::Blocks => 2,
            TileStyle::Text => u8::from(self.across.tile >= six_digit_width(palette)),
        }
    }

    /// The height of a tile, as far as more of it helps. Plain digits need only three rows.
    pub fn useful_height(&self) -> i32 {
        if self.tile_style == TileStyle::Text { self.down.tile.min(6) } else { self.down.tile }
    }

    pub fn fits(&self, room: Extent) -> bool {
        self.extent().width <= room.width && self.extent().height <= room.height
    }

    pub fn extent(&self) -> Extent {
        let Patch { width, height, .. } = self.board(Rect::ZERO);
        Extent::new(width as u16, (height as u16).div_ceil(2))
    }

    /// Whether the tiles can move a little towards any wall, and stay on the board.
    pub fn has_border(&self) -> bool {
        self.across.border > 0 && self.down.border > 0
    }

    /// What a board that is drawn in `area` covers of it. Half a row may be left over.
    pub fn board(&self, area: Rect) -> Patch {
        let width = self.across.length(self.size.columns());
        Patch { width, height: self.down.length(self.size.rows()), ..area.into() }
    }

    /// Where a cell lies, on a board drawn in `area`.
    pub fn tile(&self, area: Rect, cell: usize) -> Patch {
        let (origin, columns) = (Patch::from(area), self.size.columns());
        Patch {
            x: origin.x + self.across.border + (cell % columns) as i32 * self.across.pitch(),
            y: origin.y + self.down.border + (cell / columns) as i32 * self.down.pitch(),
            width: self.across.tile,
            height: self.down.tile,
        }
    }
}

/// With no colours, a tile also needs a column on either side for its outline.
fn six_digit_width(palette: &Palette) -> i32 {
    if palette.is_colorless() { 8 } else { 6 }
}

/// The ways to spend `pitch` rows on a tile and its gap, best first. In each, a whole row lies in
/// the tile's middle, for its number.
fn text_heights(pitch: i32, palette: &Palette) -> Vec<Axis> {
    let is_even = pitch % 2 == 0;
    let solid = |border| Axis { tile: 2 * pitch - 2, gap: 2, border };
    match pitch {
        1 => vec![Axis { tile: 2, gap: 0, border: 0 }],
        2 if palette.is_colorless() => vec![solid(0)],
        2 => vec![solid(2), solid(0)],
        // Outlines keep themselves apart.
        _ if palette.is_colorless() && is_even => vec![],
        _ if palette.is_colorless() => vec![Axis { tile: 2 * pitch, gap: 0, border: 0 }],
        _ if is_even => vec![solid(2)],
        _ if palette.has_half_cells() => vec![solid(1)],
        _ => vec![],
    }
}
