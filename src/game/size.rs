//! The shape of a board.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::setup::SetupErrorKind;
use super::{Direction, SetupError};

/// A board's rows and columns, each from 2 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "SizeFields", into = "SizeFields")]
pub struct Size {
    rows: u8,
    columns: u8,
}

/// The JSON form of a [`Size`]. The `size` field is the side length, or 0 for a non-square board.
#[derive(Serialize, Deserialize)]
struct SizeFields {
    size: u64,
    rows: Option<u64>,
    columns: Option<u64>,
}

impl Size {
    pub(crate) const SIDE_LENGTH_RANGE: RangeInclusive<u64> = 2..=10;
    pub(crate) const LARGEST_AREA: usize = 100;
    pub(crate) const THREE_BY_THREE: Self = Self::square(3);
    /// The standard 4x4 size.
    pub const CLASSIC: Self = Self::square(4);

    /// Creates a size. Returns an error unless `rows` and `columns` are both from 2 to 10.
    pub fn new(rows: u64, columns: u64) -> Result<Self, SetupError> {
        match [rows, columns].into_iter().find(|side| !Self::SIDE_LENGTH_RANGE.contains(side)) {
            Some(side) => Err(SetupErrorKind::SideOutOfRange(side).into()),
            None => Ok(Self { rows: rows as u8, columns: columns as u8 }),
        }
    }

    pub(crate) const fn square(side: u8) -> Self {
        Self::rectangle(side, side)
    }

    pub(crate) const fn rectangle(rows: u8, columns: u8) -> Self {
        assert!(2 <= rows && rows <= 10 && 2 <= columns && columns <= 10);
        Self { rows, columns }
    }

    /// Returns the number of rows.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// Returns the number of columns.
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    pub(crate) const fn area(self) -> usize {
        self.rows() * self.columns()
    }

    pub(crate) fn transposed(self) -> Self {
        Self { rows: self.columns, columns: self.rows }
    }

    /// Returns the side length, or `None` if the board is not square.
    pub(crate) fn square_side(self) -> Option<usize> {
        (self.rows == self.columns).then_some(self.rows())
    }

    /// Returns the cells along one edge of the board, in reading order.
    pub(crate) fn edge_cells(self, direction: Direction) -> Vec<usize> {
        (0..self.area()).filter(|&cell| self.next_cell(cell, direction).is_none()).collect()
    }

    pub(crate) fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        Direction::ALL.into_iter().filter_map(move |direction| self.next_cell(cell, direction))
    }

    /// Returns the adjacent cell in `direction`, or `None` at the edge of the board.
    pub(crate) fn next_cell(self, cell: usize, direction: Direction) -> Option<usize> {
        let columns = self.columns();
        match direction {
            Direction::Left => (!cell.is_multiple_of(columns)).then(|| cell - 1),
            Direction::Right => (!(cell + 1).is_multiple_of(columns)).then_some(cell + 1),
            Direction::Up => cell.checked_sub(columns),
            Direction::Down => Some(cell + columns).filter(|&below| below < self.area()),
        }
    }
}

impl TryFrom<SizeFields> for Size {
    type Error = SetupError;

    fn try_from(fields: SizeFields) -> Result<Self, SetupError> {
        Self::new(fields.rows.unwrap_or(fields.size), fields.columns.unwrap_or(fields.size))
    }
}

impl From<Size> for SizeFields {
    fn from(size: Size) -> Self {
        let (rows, columns) = (Some(size.rows.into()), Some(size.columns.into()));
        Self { size: size.square_side().unwrap_or(0) as u64, rows, columns }
    }
}

/// Parses a size such as `4` (a square) or `3x4` (rows by columns).
impl FromStr for Size {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |text: &str| text.trim().parse().map_err(|_| SetupErrorKind::NotASize);
        Self::new(side(rows)?, side(columns)?)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}
