//! Chooses the size of a board's tiles to fit the available space.
//!
//! Heights are in half rows, which are about as tall as a column is wide.

use ratatui::layout::{Rect, Size as Extent};

use crate::game::Size;
use crate::theme::{Palette, TileStyle};
use crate::widgets::HalfRowRect;

/// The maximum tile height, in half rows. Taller tiles are no easier to read.
const MAX_TILE_HEIGHT: i32 = 25;
/// The minimum tile height, in half rows, that holds block digits with a margin.
const MIN_BLOCK_TILE_HEIGHT: i32 = 9;
const MIN_PICTURE_TILE_HEIGHT: i32 = 3;
/// The maximum rows for a text tile and its gap. Plain digits look too small on a taller tile.
const MAX_TEXT_TILE_AND_GAP_ROWS: i32 = 8;

/// The tile, gap and border lengths along one axis of the board.
#[derive(Clone, Copy, Debug)]
pub struct TileSpacing {
    pub tile: i32,
    pub gap: i32,
    pub border: i32,
}

impl TileSpacing {
    fn evenly_spaced(tile: i32, gap: i32) -> Self {
        Self { tile, gap, border: gap }
    }

    fn total_length(self, tiles: usize) -> i32 {
        tiles as i32 * self.pitch() - self.gap + 2 * self.border
    }

    /// Returns the distance from the start of one tile to the start of the next.
    pub fn pitch(self) -> i32 {
        self.tile + self.gap
    }
}

#[derive(Clone, Copy, Debug)]
pub struct TileGrid {
    pub size: Size,
    pub tile_style: TileStyle,
    pub horizontal: TileSpacing,
    pub vertical: TileSpacing,
}

impl TileGrid {
    /// Returns the largest grid in the best tile style that fits `room`, or the smallest possible
    /// grid if none fits.
    pub fn largest_fitting(size: Size, room: Extent, palette: &Palette) -> Self {
        let pictures = Self::fit_picture_tiles(size, room)
            .filter(|_| palette.tile_style == TileStyle::Pictures);
        pictures.unwrap_or_else(|| Self::fit_character_tiles(size, room, palette))
    }

    fn fit_character_tiles(size: Size, room: Extent, palette: &Palette) -> Self {
        let blocks = Self::fit_block_digit_tiles(size, room)
            .filter(|_| palette.tile_style != TileStyle::Text);
        blocks.unwrap_or_else(|| Self::fit_text_tiles(size, room, palette))
    }

    fn fit_picture_tiles(size: Size, room: Extent) -> Option<Self> {
        let axes = (MIN_PICTURE_TILE_HEIGHT..=MAX_TILE_HEIGHT)
            .map(|tile| TileSpacing::evenly_spaced(tile, (tile / 7).max(1)));
        axes.map(|axis| Self {
            size,
            tile_style: TileStyle::Pictures,
            horizontal: axis,
            vertical: axis,
        })
        .rfind(|grid| grid.fits(room))
    }

    /// Returns the largest grid of block tiles that fits. Tile heights and gaps are odd, so that
    /// the digits, whose heights are also odd, are centred exactly.
    fn fit_block_digit_tiles(size: Size, room: Extent) -> Option<Self> {
        let mut grids = (MIN_BLOCK_TILE_HEIGHT..=MAX_TILE_HEIGHT).rev().step_by(2).map(|height| {
            let gap = if height >= 19 { 3 } else { 1 };
            let [horizontal, vertical] =
                [height + 2, height].map(|tile| TileSpacing::evenly_spaced(tile, gap));
            Self { size, tile_style: TileStyle::Blocks, horizontal, vertical }
        });
        grids.find(|grid| grid.fits(room))
    }

    fn fit_text_tiles(size: Size, room: Extent, palette: &Palette) -> Self {
        let (tiles_across, columns) = (size.columns() as i32, i32::from(room.width));
        let fits_height =
            |down: &TileSpacing| down.total_length(size.rows()) <= 2 * i32::from(room.height);
        let outlined = palette.is_colorless();
        let min_width = six_digit_width(palette);
        let grid = |down: TileSpacing, gap: i32| {
            let (preferred, border) = ((down.tile + 2).max(min_width + 1), down.border.min(gap));
            let tile =
                preferred.min((columns - (tiles_across - 1) * gap - 2 * border) / tiles_across);
            let across = TileSpacing { tile, gap, border };
            (tile >= min_width.max(preferred * 3 / 4)).then_some((across, down))
        };
        let heights = (1..=MAX_TEXT_TILE_AND_GAP_ROWS)
            .rev()
            .flat_map(|pitch| text_tile_height_options(pitch, palette));
        let ample = heights.filter(fits_height).find_map(|down| {
            grid(down, if outlined { 1 } else { 2 }).or(grid(down, 1).filter(|_| down.tile <= 4))
        });
        let (horizontal, vertical) = ample.unwrap_or_else(|| {
            let spaced = TileSpacing { tile: 2, gap: 2, border: 0 };
            let down = if fits_height(&spaced) { spaced } else { TileSpacing { gap: 0, ..spaced } };
            let tile = ((columns + 1) / tiles_across - 1).clamp(4, min_width);
            (TileSpacing { tile, gap: 1, border: 0 }, down)
        });
        Self { size, tile_style: TileStyle::Text, horizontal, vertical }
    }

    /// Rates how readable the tiles are: 2 for large digits, 1 if six plain digits fit, otherwise
    /// 0.
    pub fn legibility_rank(&self, palette: &Palette) -> u8 {
        match self.tile_style {
            TileStyle::Pictures | TileStyle::Blocks => 2,
            TileStyle::Text => u8::from(self.horizontal.tile >= six_digit_width(palette)),
        }
    }

    /// Returns the tile height in half rows, for deciding which of two layouts is better. Text
    /// tiles count as at most three rows tall, since extra height does not help plain digits.
    pub fn capped_tile_height(&self) -> i32 {
        if self.tile_style == TileStyle::Text {
            self.vertical.tile.min(6)
        } else {
            self.vertical.tile
        }
    }

    pub fn fits(&self, room: Extent) -> bool {
        self.size_in_cells().width <= room.width && self.size_in_cells().height <= room.height
    }

    pub fn size_in_cells(&self) -> Extent {
        let HalfRowRect { width, height, .. } = self.board_rect(Rect::ZERO);
        Extent::new(width as u16, (height as u16).div_ceil(2))
    }

    /// Returns whether the board has a border on all sides. Tiles shift briefly into the border
    /// when a move is blocked.
    pub fn has_border(&self) -> bool {
        self.horizontal.border > 0 && self.vertical.border > 0
    }

    /// Returns the part of `area` that the board covers. It may end half-way down the last row.
    pub fn board_rect(&self, area: Rect) -> HalfRowRect {
        let width = self.horizontal.total_length(self.size.columns());
        HalfRowRect { width, height: self.vertical.total_length(self.size.rows()), ..area.into() }
    }

    /// Returns the rectangle of `cell` on a board drawn in `area`.
    pub fn tile_rect(&self, area: Rect, cell: usize) -> HalfRowRect {
        let (origin, columns) = (HalfRowRect::from(area), self.size.columns());
        HalfRowRect {
            x: origin.x
                + self.horizontal.border
                + (cell % columns) as i32 * self.horizontal.pitch(),
            y: origin.y + self.vertical.border + (cell / columns) as i32 * self.vertical.pitch(),
            width: self.horizontal.tile,
            height: self.vertical.tile,
        }
    }
}

/// Returns the tile width that holds six digits. A colourless tile needs two more columns for its
/// outline.
fn six_digit_width(palette: &Palette) -> i32 {
    if palette.is_colorless() { 8 } else { 6 }
}

/// Returns the ways to split `pitch` terminal rows between a tile and the gap below it, best first.
/// The results are in half rows, and each has a whole row at the tile's centre for its number.
fn text_tile_height_options(pitch: i32, palette: &Palette) -> Vec<TileSpacing> {
    let is_even = pitch % 2 == 0;
    let solid = |border| TileSpacing { tile: 2 * pitch - 2, gap: 2, border };
    match pitch {
        1 => vec![TileSpacing { tile: 2, gap: 0, border: 0 }],
        2 if palette.is_colorless() => vec![solid(0)],
        2 => vec![solid(2), solid(0)],
        // Outlined tiles need no gap between them, but need an odd number of rows.
        _ if palette.is_colorless() && is_even => vec![],
        _ if palette.is_colorless() => vec![TileSpacing { tile: 2 * pitch, gap: 0, border: 0 }],
        _ if is_even => vec![solid(2)],
        _ if palette.supports_half_row_tiles() => vec![solid(1)],
        _ => vec![],
    }
}
