//! The grid of tiles, and how it slides.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::setup::SetupErrorKind;
use super::{Direction, SetupError, Size};

/// A tile, or an empty cell. `Tile::try_from(2048)` makes one.
// A tile is stored as its rank, the base-2 logarithm: 1 is the tile 2, 11 is 2048, and 0 is empty.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "u64", into = "u64")]
pub struct Tile(u8);

impl Tile {
    pub(crate) const EMPTY: Self = Self(0);
    pub(crate) const TWO: Self = Self(1);
    pub(crate) const FOUR: Self = Self(2);

    pub(crate) const fn from_rank(rank: u8) -> Self {
        Self(rank)
    }

    pub(crate) const fn rank(self) -> u8 {
        self.0
    }

    /// Returns whether the cell has no tile.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Returns the number on the tile, or 0 for an empty cell.
    pub const fn value(self) -> u64 {
        if self.is_empty() { 0 } else { 1 << self.0 }
    }
}

impl TryFrom<u64> for Tile {
    type Error = SetupError;

    fn try_from(value: u64) -> Result<Self, SetupError> {
        match value {
            0 => Ok(Self::EMPTY),
            2.. if value.is_power_of_two() => Ok(Self(value.ilog2() as u8)),
            _ => Err(SetupErrorKind::NotATile(value).into()),
        }
    }
}

impl From<Tile> for u64 {
    fn from(tile: Tile) -> Self {
        tile.value()
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.value().fmt(f)
    }
}

/// A grid of tiles. It is parsed from, and printed as, its rows from the top: `2 0/0 4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Board {
    size: Size,
    cells: [Tile; Size::LARGEST_AREA],
}

/// One tile's path in a slide. A tile that stays put has `from == to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileMovement {
    pub tile: Tile,
    pub from: usize,
    pub to: usize,
    /// The merged tile, if this tile lands on an equal tile.
    pub merged_tile: Option<Tile>,
}

impl Board {
    pub(crate) fn empty(size: Size) -> Self {
        Self { size, cells: [Tile::EMPTY; Size::LARGEST_AREA] }
    }

    /// Returns the board's size in rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns every cell, row by row from the top left.
    pub fn tiles(&self) -> &[Tile] {
        &self.cells[..self.size.area()]
    }

    pub(crate) fn with_tile(mut self, cell: usize, tile: Tile) -> Self {
        self.cells[cell] = tile;
        self
    }

    /// Returns the board rotated or reflected by `symmetry`, from 0 to 7. Bit 0 swaps left and
    /// right, bit 1 swaps top and bottom, and bit 2 then transposes the board.
    pub(crate) fn transformed(&self, symmetry: u8) -> Self {
        let (rows, columns) = (self.size.rows(), self.size.columns());
        let size = if symmetry & 4 == 0 { self.size } else { self.size.transposed() };
        self.tiles().iter().enumerate().fold(Self::empty(size), |board, (cell, &tile)| {
            let x = if symmetry & 1 == 0 { cell % columns } else { columns - 1 - cell % columns };
            let y = if symmetry & 2 == 0 { cell / columns } else { rows - 1 - cell / columns };
            board.with_tile(if symmetry & 4 == 0 { y * columns + x } else { x * rows + y }, tile)
        })
    }

    /// Returns the largest tile.
    pub fn max_tile(&self) -> Tile {
        self.tiles().iter().copied().max().unwrap_or_default()
    }

    pub(crate) fn tile_sum(&self) -> u64 {
        self.tiles().iter().map(|tile| tile.value()).sum()
    }

    pub(crate) fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.size.area()).filter(|&cell| self.cells[cell].is_empty())
    }

    /// Returns whether every move is blocked.
    pub fn is_stuck(&self) -> bool {
        Direction::ALL.into_iter().all(|direction| self.slide(direction).is_none())
    }

    /// Returns the board after a move, without a new tile, and the points scored. Returns `None` if
    /// the move is blocked.
    pub fn slide(&self, direction: Direction) -> Option<(Self, u64)> {
        self.slide_with_callback(direction, |_| {})
    }

    /// Returns the largest tile that a move creates, or [`Tile::EMPTY`] if nothing merges.
    pub(crate) fn largest_merge(&self, direction: Direction) -> Tile {
        let mut made = Tile::EMPTY;
        self.slide_with_callback(direction, |movement| {
            made = made.max(movement.merged_tile.unwrap_or_default())
        });
        made
    }

    /// Returns the path that each tile would take in a move.
    pub(crate) fn tile_movements(&self, direction: Direction) -> Vec<TileMovement> {
        let mut movements = Vec::new();
        self.slide_with_callback(direction, |movement| movements.push(movement));
        movements
    }

    /// Like [`Self::slide`], but also calls `on_movement` with each tile's path.
    pub(crate) fn slide_with_callback(
        &self,
        direction: Direction,
        mut on_movement: impl FnMut(TileMovement),
    ) -> Option<(Self, u64)> {
        let (rows, columns) = (self.size.rows(), self.size.columns());
        let is_sideways = matches!(direction, Direction::Left | Direction::Right);
        let (lanes, length) = if is_sideways { (rows, columns) } else { (columns, rows) };
        let mut after = Self::empty(self.size);
        let mut points = 0;
        for lane in 0..lanes {
            let (edge_cell, stride) = match direction {
                Direction::Left => (lane * columns, 1),
                Direction::Right => (lane * columns + length - 1, -1),
                Direction::Up => (lane, columns.cast_signed()),
                Direction::Down => ((length - 1) * columns + lane, -columns.cast_signed()),
            };
            let cell_at =
                |from_edge: usize| edge_cell.wrapping_add_signed(stride * from_edge.cast_signed());
            let mut landed = 0;
            // The last tile placed, which the next tile can merge with. This is reset to empty
            // after a merge, because a tile merges only once per move.
            let mut mergeable = Tile::EMPTY;
            for from in (0..length).map(cell_at) {
                let tile = self.cells[from];
                if tile.is_empty() {
                    continue;
                }
                let merged_tile = (tile == mergeable).then_some(Tile(tile.0 + 1));
                if let Some(made) = merged_tile {
                    points += made.value();
                    mergeable = Tile::EMPTY;
                } else {
                    landed += 1;
                    mergeable = tile;
                }
                let to = cell_at(landed - 1);
                after.cells[to] = merged_tile.unwrap_or(tile);
                on_movement(TileMovement { tile, from, to, merged_tile });
            }
        }
        (after != *self).then_some((after, points))
    }
}

/// Formats the board on one line with `{}`, such as `2 0/0 4`, or as a grid with `{:#}`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (row_end, width) =
            if f.alternate() { ("\n", self.max_tile().to_string().len()) } else { ("/", 0) };
        for (cell, tile) in self.tiles().iter().enumerate() {
            let separator = match cell {
                0 => "",
                _ if cell % self.size.columns() == 0 => row_end,
                _ => " ",
            };
            write!(f, "{separator}{tile:>width$}")?;
        }
        Ok(())
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        board.to_string()
    }
}
