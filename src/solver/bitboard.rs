//! A board of up to 4x4 in one `u64`, four bits a cell, slid by table look-up.
//!
//! Cell (row, column) is nibble `4 * row + column`. A smaller board leaves the other nibbles 0.
//!
//! The build is optimised for size, so the hot code here is unrolled and inlined by hand for speed.

use std::sync::LazyLock;

use crate::game::{Board, Direction, Size, Tile};

/// The largest tile exponent that fits in a cell's four bits. Two such tiles (32768) do not merge.
const MAX_PACKED_RANK: u8 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bitboard(pub u64);

#[derive(Clone, Copy)]
struct RowSlide {
    left: u16,
    right: u16,
    points: u32,
}

/// The slide results for every possible row. The table is built from [`Board::slide`] on first use,
/// so that the rules are defined in one place.
static ROW_SLIDES: LazyLock<Vec<RowSlide>> = LazyLock::new(|| {
    let slide = |row: u16| {
        // The smallest board that holds a row is the quickest to slide.
        let board = Bitboard(row.into()).unpack(Size::rectangle(2, 4));
        board
            .slide(Direction::Left)
            .filter(|(after, _)| after.max_tile().rank() <= MAX_PACKED_RANK)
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
    /// Packs a board, which must be at most 4x4 and have no tile above 32768.
    pub fn pack(board: &Board) -> Self {
        let columns = board.size().columns();
        let cells = board.tiles().iter().enumerate();
        Self(
            cells
                .map(|(cell, tile)| u64::from(tile.rank()) << cell_bit_offset(cell, columns))
                .sum(),
        )
    }

    pub fn unpack(self, size: Size) -> Board {
        let mut board = Board::empty(size);
        for cell in 0..size.area() {
            let rank = (self.0 >> cell_bit_offset(cell, size.columns())) as u8 & 0xf;
            if rank > 0 {
                board = board.with_tile(cell, Tile::from_rank(rank));
            }
        }
        board
    }

    /// Returns the board and points after each of [`Direction::ALL`], or `None` for a blocked move.
    #[inline(always)]
    pub fn slide_results(self, size: Size) -> [Option<(Self, f32)>; 4] {
        let table = &ROW_SLIDES[..=usize::from(u16::MAX)];
        let (left, right, row_points) = slide_rows(self.0, table);
        let (up, down, column_points) = slide_rows(transpose(self.0), table);
        // The table slides tiles to the far edge of a 4x4 grid. On a smaller board, shift them back
        // to that board's own right or bottom edge.
        let right = right >> (4 * (4 - size.columns()));
        let down = down >> (4 * (4 - size.rows()));
        [
            self.slide_result_if_changed(left, row_points),
            self.slide_result_if_changed(transpose(up), column_points),
            self.slide_result_if_changed(transpose(down), column_points),
            self.slide_result_if_changed(right, row_points),
        ]
    }

    /// Like [`Self::slide_results`] on 4x4, for a search in which merges score nothing.
    #[inline(always)]
    pub fn slide_results_without_points(self) -> [Option<(Self, f32)>; 4] {
        let [left, up, down, right] = self.slide_results(Size::CLASSIC);
        [without_points(left), without_points(up), without_points(down), without_points(right)]
    }

    #[inline(always)]
    fn slide_result_if_changed(self, after: u64, points: u32) -> Option<(Self, f32)> {
        (after != self.0).then_some((Self(after), points as f32))
    }

    /// Packs the board, transposing it if it has more rows than columns, and returns the new size
    /// too. [`to_original_directions`] maps per-move results back to the original board.
    pub fn pack_as_landscape(board: &Board) -> (Self, Size) {
        let (packed, size) = (Self::pack(board), board.size());
        if size.rows() <= size.columns() {
            (packed, size)
        } else {
            (Self(transpose(packed.0)), Size::rectangle(size.columns() as u8, size.rows() as u8))
        }
    }

    /// Returns a mask of the empty cells. Each cell has four bits, of which the lowest is used.
    #[inline(always)]
    pub fn empty_cell_mask(self, size: Size) -> u64 {
        let row = 0x1111 >> (4 * (4 - size.columns()));
        let on_board = (row * 0x0001_0001_0001_0001_u64) >> (16 * (4 - size.rows()));
        let folded = self.0 | self.0 >> 2;
        !(folded | folded >> 1) & on_board
    }

    /// Returns a mask of the cells of a 4x4 board whose tile has the exponent `rank`. Each cell has
    /// four bits in the mask, of which the lowest is used.
    #[inline(always)]
    pub fn rank_mask(self, rank: u8) -> u64 {
        Self(self.0 ^ (0x1111_1111_1111_1111 * u64::from(rank))).empty_cell_mask(Size::CLASSIC)
    }

    /// Returns the board with `tile` added. `bit` must be a bit set by [`Self::empty_cell_mask`].
    #[inline(always)]
    pub fn with_tile(self, bit: u32, tile: Tile) -> Self {
        Self(self.0 | u64::from(tile.rank()) << bit)
    }
}

/// Converts per-move results back to the directions of the original board, in case
/// [`Bitboard::pack_as_landscape`] transposed it. `size` is the original board's size.
pub fn to_original_directions<T>([left, up, down, right]: [T; 4], size: Size) -> [T; 4] {
    if size.rows() <= size.columns() { [left, up, down, right] } else { [up, left, right, down] }
}

#[inline(always)]
fn without_points(slide: Option<(Bitboard, f32)>) -> Option<(Bitboard, f32)> {
    Some((slide?.0, 0.0))
}

/// Returns the board slid left, the board slid right, and the points, which are equal for both.
#[inline(always)]
fn slide_rows(bits: u64, table: &[RowSlide]) -> (u64, u64, u32) {
    let a = table[usize::from(bits as u16)];
    let b = table[usize::from((bits >> 16) as u16)];
    let c = table[usize::from((bits >> 32) as u16)];
    let d = table[usize::from((bits >> 48) as u16)];
    (
        join_rows(a.left, b.left, c.left, d.left),
        join_rows(a.right, b.right, c.right, d.right),
        a.points + b.points + c.points + d.points,
    )
}

#[inline(always)]
fn join_rows(a: u16, b: u16, c: u16, d: u16) -> u64 {
    u64::from(a) | u64::from(b) << 16 | u64::from(c) << 32 | u64::from(d) << 48
}

fn cell_bit_offset(cell: usize, columns: usize) -> usize {
    16 * (cell / columns) + 4 * (cell % columns)
}

#[inline(always)]
pub fn transpose(bits: u64) -> u64 {
    swap_masked_bits(swap_masked_bits(bits, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24)
}

#[inline(always)]
fn swap_masked_bits(bits: u64, mask: u64, distance: u32) -> u64 {
    let differing = (bits ^ bits >> distance) & mask;
    bits ^ differing ^ differing << distance
}

impl Bitboard {
    /// Returns the exponent of the tile in each of the 16 cells, or 0 for an empty cell.
    #[inline(always)]
    pub fn ranks(self) -> [u8; 16] {
        std::array::from_fn(|nibble| (self.0 >> (4 * nibble)) as u8 & 0xf)
    }

    pub fn max_rank(self) -> u8 {
        self.ranks().into_iter().fold(0, u8::max)
    }

    /// Returns whether `self.max_rank() >= rank`, but tests eight cells at a time.
    #[inline(always)]
    pub fn reaches_rank(self, rank: u8) -> bool {
        const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
        // With a byte for each cell, adding `16 - rank` carries into bit 4 if the cell reaches it.
        let addend = EACH_BYTE * u64::from(16_u8.saturating_sub(rank));
        let carries = |cells: u64| ((cells & (EACH_BYTE * 0xf)) + addend) & (EACH_BYTE << 4);
        carries(self.0) | carries(self.0 >> 4) != 0
    }

    /// Returns a 4x4 board rotated or reflected by `symmetry`, numbered as in
    /// [`Board::transformed`].
    pub fn transformed(self, symmetry: u8) -> Self {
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
