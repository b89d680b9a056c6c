//! The layout of an n-tuple network: the groups of cells it looks at, and where their weights lie.
//!
//! Every arrangement of tiles in a group has one weight. A board's value is the sum of the weights
//! that it selects, for every group in each of the eight symmetries.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64 as simd;

use super::bitboard::Bitboard;
use crate::game::Size;

/// The solver's 4x4 network: each five cells in a row along the snake that strong players build.
pub static STRONG_4X4: Shape = Shape::new(
    Size::CLASSIC,
    14,
    &[
        &[0, 1, 2, 3, 4],
        &[0, 1, 2, 4, 5],
        &[0, 1, 4, 5, 6],
        &[0, 4, 5, 6, 7],
        &[4, 5, 6, 7, 8],
        &[4, 5, 6, 8, 9],
    ],
);

pub static STRONG_3X3: Shape = Shape::new(
    Size::SMALL,
    10,
    &[&[0, 1, 2, 4, 5], &[0, 1, 4, 5, 6], &[0, 1, 2, 5, 6], &[0, 1, 2, 4, 6], &[0, 1, 2, 4, 8]],
);

const MOST_TUPLES: usize = 6;
/// Stands in for the fifth cell of a four-cell tuple. A byte shuffle reads it as 0.
const NO_CELL: u8 = 0x80;
const LOW_NIBBLES: u64 = 0x0f0f_0f0f_0f0f_0f0f;

/// The indexes of the weights that a board selects: for each tuple, one for each symmetry.
pub type Selection = [[u32; 8]; MOST_TUPLES];

/// Four or five cells, as places in [`spread`]'s bytes, once for each symmetry.
#[derive(Clone, Copy)]
struct Tuple {
    first_four: [[u8; 4]; 8],
    /// Padded to the same layout, so that both are ready-made shuffle masks.
    fifth: [[u8; 4]; 8],
    table_start: u32,
}

pub struct Shape {
    pub size: Size,
    /// Larger tiles count as this one, which keeps the tables small.
    pub top_rank: u8,
    pub tuple_count: usize,
    pub weight_count: usize,
    tuples: [Tuple; MOST_TUPLES],
}

impl Shape {
    /// Cells are numbered as in a [`Bitboard`].
    const fn new(size: Size, top_rank: u8, groups: &[&[usize]]) -> Self {
        let unset = [[NO_CELL; 4]; 8];
        let mut tuples = [Tuple { first_four: unset, fifth: unset, table_start: 0 }; MOST_TUPLES];
        let (mut nth, mut weight_count) = (0, 0);
        while nth < groups.len() {
            let (cells, tuple) = (groups[nth], &mut tuples[nth]);
            let mut entry = 0;
            while entry < 8 * cells.len() {
                let (symmetry, digit) = (entry % 8, entry / 8);
                let places = if digit < 4 { &mut tuple.first_four } else { &mut tuple.fifth };
                places[symmetry][digit % 4] = place(cells[digit], symmetry, size);
                entry += 1;
            }
            tuple.table_start = weight_count as u32;
            weight_count += (top_rank as usize + 1).pow(cells.len() as u32);
            nth += 1;
        }
        Self { size, top_rank, tuple_count: groups.len(), weight_count, tuples }
    }

    #[inline(always)]
    pub fn select(&self, board: Bitboard) -> Selection {
        #[cfg(target_arch = "x86_64")]
        if std::arch::is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has just been seen to support AVX2.
            #[allow(unsafe_code)]
            return unsafe { self.select_with_avx2(board) };
        }
        self.select_portably(board)
    }

    /// The sum of `weight` over a selection.
    #[inline(always)]
    pub fn sum(&self, selection: &Selection, mut weight: impl FnMut(usize) -> f32) -> f32 {
        // One sum for each symmetry, so that the additions need not wait for each other.
        let mut sums = [0.0; 8];
        for indexes in &selection[..self.tuple_count] {
            for (sum, &index) in sums.iter_mut().zip(indexes) {
                *sum += weight(index as usize);
            }
        }
        let [a, b, c, d, e, f, g, h] = sums;
        ((a + b) + (c + d)) + ((e + f) + (g + h))
    }

    /// A tuple's ranks are the digits of its index, in base `top_rank + 1`.
    pub fn select_portably(&self, board: Bitboard) -> Selection {
        let [even, odd] = spread(board);
        let ranks = (u128::from(odd) << 64 | u128::from(even)).to_le_bytes();
        let ranks = ranks.map(|rank| u32::from(rank.min(self.top_rank)));
        let digit = |place: u8| ranks.get(usize::from(place)).copied().unwrap_or(0);
        let base = u32::from(self.top_rank) + 1;
        self.tuples.each_ref().map(|tuple| {
            std::array::from_fn(|symmetry| {
                let lower = tuple.first_four[symmetry].iter().rev();
                let top = digit(tuple.fifth[symmetry][0]);
                tuple.table_start + lower.fold(top, |index, &place| index * base + digit(place))
            })
        })
    }

    /// The same, with the eight symmetries side by side in one register.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    #[allow(unsafe_code)]
    fn select_with_avx2(&self, board: Bitboard) -> Selection {
        use std::mem::transmute;

        use simd::__m256i;

        let [even, odd] = spread(board).map(|bytes| bytes as i64);
        let ranks = simd::_mm256_set_epi64x(odd, even, odd, even);
        let ranks = simd::_mm256_min_epu8(ranks, simd::_mm256_set1_epi8(self.top_rank as i8));
        // SAFETY: both types are 32 bytes, of which any pattern is valid.
        let pick = |places| {
            simd::_mm256_shuffle_epi8(ranks, unsafe { transmute::<[[u8; 4]; 8], __m256i>(places) })
        };
        let base = i32::from(self.top_rank) + 1;
        let pair_digits = simd::_mm256_set1_epi16((base << 8 | 1) as i16);
        let pair_pairs = simd::_mm256_set1_epi32(base.pow(2) << 16 | 1);
        let fifth_digit = simd::_mm256_set1_epi32(base.pow(4));
        let mut selection = Selection::default();
        for (indexes, tuple) in selection.iter_mut().zip(&self.tuples) {
            let pairs = simd::_mm256_maddubs_epi16(pick(tuple.first_four), pair_digits);
            let low = simd::_mm256_madd_epi16(pairs, pair_pairs);
            let high = simd::_mm256_mullo_epi32(pick(tuple.fifth), fifth_digit);
            let start = simd::_mm256_set1_epi32(tuple.table_start as i32);
            let lanes = simd::_mm256_add_epi32(simd::_mm256_add_epi32(low, high), start);
            // SAFETY: as above.
            *indexes = unsafe { transmute::<__m256i, [u32; 8]>(lanes) };
        }
        selection
    }
}

/// A board as a byte a cell: its even nibbles, then its odd ones.
fn spread(board: Bitboard) -> [u64; 2] {
    [board.0 & LOW_NIBBLES, board.0 >> 4 & LOW_NIBBLES]
}

/// Where [`spread`] puts the cell that `cell` becomes under one of the eight symmetries.
const fn place(cell: usize, symmetry: usize, size: Size) -> u8 {
    let last = size.columns() - 1;
    let row = if symmetry & 1 == 0 { cell / 4 } else { last - cell / 4 };
    let column = if symmetry & 2 == 0 { cell % 4 } else { last - cell % 4 };
    let nibble = if symmetry & 4 == 0 { 4 * row + column } else { 4 * column + row };
    (nibble / 2 + 8 * (nibble % 2)) as u8
}
