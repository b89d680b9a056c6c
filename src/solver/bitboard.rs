//! A 4x4 or 3x3 board in one `u64`, four bits a cell, slid by table look-up.
//!
//! Cell (row, column) is nibble `4 * row + column`. A 3x3 board leaves its last row and column 0.

use std::sync::LazyLock;

use crate::game::{Board, Direction, Size, Tile};

/// Two tiles of this rank would overflow their nibble, so they do not merge.
const TOP_RANK: u8 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bitboard(pub u64);

#[derive(Clone, Copy)]
struct RowSlide {
    left: u16,
    right: u16,
    points: u32,
}

/// Made from the plain rules on first use, so that there is one definition of a slide.
static ROW_SLIDES: LazyLock<Vec<RowSlide>> = LazyLock::new(|| {
    let slide = |row: u16| {
        let board = Bitboard(row.into()).unpack(Size::CLASSIC);
        board
            .slide(Direction::Left)
            .filter(|(after, _)| after.max_tile().rank() <= TOP_RANK)
            .map_or((row, 0), |(after, points)| (Bitboard::pack(&after).0 as u16, points as u32))
    };
    let reverse = |row: u16| (row & 0x0f0f).swap_bytes() << 4 | (row & 0xf0f0).swap_bytes() >> 4;
    let lefts: Vec<_> = (0..=u16::MAX).map(slide).collect();
    (0..=u16::MAX)
        .zip(&lefts)
        .map(|(row, &(left, points))| RowSlide {
            left,
            right: reverse(lefts[usize::from(reverse(row))].0),
            points,
        })
        .collect()
});

impl Bitboard {
    /// The board must be at most 4x4, with no tile above 32768.
    pub fn pack(board: &Board) -> Self {
        let side = board.size().columns();
        let cells = board.tiles().iter().enumerate();
        Self(cells.map(|(cell, tile)| u64::from(tile.rank()) << shift(cell, side)).sum())
    }

    pub fn unpack(self, size: Size) -> Board {
        (0..size.area()).fold(Board::empty(size), |board, cell| {
            board.with(cell, Tile::of_rank((self.0 >> shift(cell, size.columns())) as u8 & 0xf))
        })
    }

    /// The result of each of [`Direction::ALL`] and its points, or `None` where it is blocked.
    #[inline(always)]
    pub fn slides(self, size: Size) -> [Option<(Self, f32)>; 4] {
        let table = &ROW_SLIDES[..=usize::from(u16::MAX)];
        // On 3x3, a row slid to the right lands one cell too far.
        let margin = 4 * (4 - size.columns());
        let both_ways = |bits: u64| {
            let (mut left, mut right, mut points) = (0, 0, 0);
            for shift in [0, 16, 32, 48] {
                let row = table[usize::from((bits >> shift) as u16)];
                left |= u64::from(row.left) << shift;
                right |= u64::from(row.right) << shift;
                points += row.points;
            }
            (left, right >> margin, points as f32)
        };
        let (left, right, across) = both_ways(self.0);
        let (up, down, along) = both_ways(transpose(self.0));
        [(left, across), (transpose(up), along), (transpose(down), along), (right, across)]
            .map(|(after, points)| (after != self.0).then_some((Self(after), points)))
    }

    /// Bit `4 * nibble` is set for each empty cell.
    #[inline(always)]
    pub fn empty_cells(self, size: Size) -> u64 {
        let on_board = if size == Size::SMALL { 0x0111_0111_0111 } else { 0x1111_1111_1111_1111 };
        let folded = self.0 | self.0 >> 2;
        !(folded | folded >> 1) & on_board
    }

    /// Bit `4 * nibble` is set for each cell of a 4x4 board that has this rank.
    #[inline(always)]
    pub fn cells_of_rank(self, rank: u8) -> u64 {
        Self(self.0 ^ (0x1111_1111_1111_1111 * u64::from(rank))).empty_cells(Size::CLASSIC)
    }

    /// `bit` is one of those that [`Self::empty_cells`] sets.
    #[inline(always)]
    pub fn with(self, bit: u32, tile: Tile) -> Self {
        Self(self.0 | u64::from(tile.rank()) << bit)
    }
}

fn shift(cell: usize, side: usize) -> usize {
    16 * (cell / side) + 4 * (cell % side)
}

pub fn transpose(bits: u64) -> u64 {
    let swap = |bits: u64, mask: u64, distance: u32| {
        let differing = (bits ^ bits >> distance) & mask;
        bits ^ differing ^ differing << distance
    };
    swap(swap(bits, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24)
}

impl Bitboard {
    /// The rank in each nibble.
    #[inline(always)]
    pub fn ranks(self) -> [u8; 16] {
        std::array::from_fn(|nibble| (self.0 >> (4 * nibble)) as u8 & 0xf)
    }

    pub fn max_rank(self) -> u8 {
        self.ranks().into_iter().fold(0, u8::max)
    }

    /// A 4x4 board under one of the eight symmetries of the square.
    pub fn turned(self, symmetry: u8) -> Self {
        let mirror = |bits: u64| {
            let bits = (bits & 0x0f0f_0f0f_0f0f_0f0f) << 4 | (bits >> 4) & 0x0f0f_0f0f_0f0f_0f0f;
            (bits & 0x00ff_00ff_00ff_00ff) << 8 | (bits >> 8) & 0x00ff_00ff_00ff_00ff
        };
        let flip = |bits: u64| {
            let bits = bits.rotate_left(32);
            (bits & 0x0000_ffff_0000_ffff) << 16 | (bits >> 16) & 0x0000_ffff_0000_ffff
        };
        let bits = if symmetry & 1 == 0 { self.0 } else { mirror(self.0) };
        let bits = if symmetry & 2 == 0 { bits } else { flip(bits) };
        Self(if symmetry & 4 == 0 { bits } else { transpose(bits) })
    }
}
