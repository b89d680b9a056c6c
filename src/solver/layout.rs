//! The layout of an n-tuple network: the groups of cells it looks at, and where their weights lie.
//!
//! Every arrangement of tiles in a group has one weight. A board's value is the sum of the weights
//! that it selects, for every group in each of the board's symmetries.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64 as simd;

use super::bitboard::Bitboard;
use super::phase::GamePhase;
use crate::game::Size;

/// The layout of the 4x4 network. The six-cell groups treat all tiles from 1024 up as equal, which
/// keeps their tables small. The four-cell groups tell those large tiles apart.
pub static LAYOUT_4X4: NetworkLayout = NetworkLayout::new(
    Size::CLASSIC,
    &[
        CellGroup { cells: &[0, 1, 2, 3, 4, 5], top_rank: 10, tables: EARLY_AND_LATE_PHASE_TABLES },
        CellGroup { cells: &[4, 5, 6, 7, 8, 9], top_rank: 10, tables: EARLY_AND_LATE_PHASE_TABLES },
        CellGroup { cells: &[0, 1, 2, 4, 5, 6], top_rank: 10, tables: EARLY_AND_LATE_PHASE_TABLES },
        CellGroup {
            cells: &[4, 5, 6, 8, 9, 10],
            top_rank: 10,
            tables: EARLY_AND_LATE_PHASE_TABLES,
        },
        CellGroup { cells: &[0, 1, 2, 3], top_rank: 14, tables: TABLE_PER_PHASE },
        CellGroup { cells: &[0, 1, 4, 5], top_rank: 14, tables: TABLE_PER_PHASE },
    ],
);

pub static LAYOUT_3X3: NetworkLayout = NetworkLayout::new(
    Size::THREE_BY_THREE,
    &[
        CellGroup { cells: &[0, 1, 2, 4, 5], top_rank: 10, tables: SHARED_TABLE },
        CellGroup { cells: &[0, 1, 4, 5, 6], top_rank: 10, tables: SHARED_TABLE },
        CellGroup { cells: &[0, 1, 2, 5, 6], top_rank: 10, tables: SHARED_TABLE },
        CellGroup { cells: &[0, 1, 2, 4, 6], top_rank: 10, tables: SHARED_TABLE },
        CellGroup { cells: &[0, 1, 2, 4, 8], top_rank: 10, tables: SHARED_TABLE },
    ],
);

/// The layout of the 3x4 network. A SIMD register has eight lanes, one per rotation or reflection.
/// A non-square board has only four of those, so each pair of cell groups shares one register.
pub static LAYOUT_3X4: NetworkLayout = NetworkLayout::new(
    Size::rectangle(3, 4),
    &[
        CellGroup { cells: &[0, 1, 2, 4, 5, 6], top_rank: 11, tables: SHARED_TABLE },
        CellGroup { cells: &[0, 1, 2, 3, 4, 5], top_rank: 11, tables: SHARED_TABLE },
        CellGroup { cells: &[0, 1, 4, 5, 8], top_rank: 12, tables: SHARED_TABLE },
        CellGroup { cells: &[1, 2, 5, 6, 9], top_rank: 12, tables: SHARED_TABLE },
        CellGroup { cells: &[4, 5, 6, 7, 0], top_rank: 12, tables: SHARED_TABLE },
        CellGroup { cells: &[0, 1, 2, 4, 8], top_rank: 12, tables: SHARED_TABLE },
    ],
);

/// For each phase of the game, the index of the weight table that a group of cells uses.
type TableIndexPerPhase = [usize; GamePhase::COUNT];

const SHARED_TABLE: TableIndexPerPhase = [0; GamePhase::COUNT];
const EARLY_AND_LATE_PHASE_TABLES: TableIndexPerPhase = [0, 0, 0, 1, 1];
const TABLE_PER_PHASE: TableIndexPerPhase = [0, 1, 2, 3, 4];

struct CellGroup {
    /// Up to eight cell indexes, numbered as in a [`Bitboard`].
    cells: &'static [usize],
    /// The largest tile exponent that the group distinguishes. Larger tiles are clamped to it.
    top_rank: u8,
    tables: TableIndexPerPhase,
}

const MAX_TUPLES: usize = 6;
/// A placeholder index that pads a group to eight cells. The SIMD byte shuffle reads it as 0.
const NO_CELL: u8 = 0x80;
const LOW_NIBBLES: u64 = 0x0f0f_0f0f_0f0f_0f0f;

/// The indexes of the weights that are summed to give a board's value. Each group of cells has one
/// index for each rotation or reflection of the board.
pub type WeightIndexes = [[u32; 8]; MAX_TUPLES];

/// A group of cells, prepared for SIMD. For each rotation or reflection of the board, it holds the
/// positions of those cells among the bytes that [`nibbles_to_bytes`] returns.
#[derive(Clone, Copy)]
struct SimdTuple {
    /// The SIMD shuffle masks for the first four cells and for the remaining cells.
    shuffle_masks: [[[u8; 4]; 8]; 2],
    top_rank: u8,
    /// A weight's index has one digit for each cell, in base `top_rank + 1`. The square and fourth
    /// power of that base combine groups of two and of four digits.
    base_powers: [i32; 2],
    table_starts: [[u32; 8]; GamePhase::COUNT],
}

pub struct NetworkLayout {
    pub size: Size,
    pub tuple_count: usize,
    pub weight_count: usize,
    tuples: [SimdTuple; MAX_TUPLES],
}

impl NetworkLayout {
    const fn new(size: Size, groups: &[CellGroup]) -> Self {
        let shuffle_masks = [[[NO_CELL; 4]; 8]; 2];
        let unset = SimdTuple {
            shuffle_masks,
            top_rank: 0,
            base_powers: [1; 2],
            table_starts: [[0; 8]; GamePhase::COUNT],
        };
        let mut tuples = [unset; MAX_TUPLES];
        let symmetries = if size.rows() == size.columns() { 8 } else { 4 };
        let (mut nth, mut weight_count) = (0, 0);
        // Each group of cells fills one SIMD lane for each rotation or reflection of the board. The
        // loops use `while` because a `const fn` cannot use `for`.
        while nth < groups.len() * symmetries {
            let CellGroup { cells, top_rank, tables } = &groups[nth / symmetries];
            let (tuple, lane, base) = (&mut tuples[nth / 8], nth % 8, *top_rank as i32 + 1);
            assert!(lane == 0 || tuple.top_rank == *top_rank);
            tuple.top_rank = *top_rank;
            tuple.base_powers = [base.pow(2), base.pow(4)];
            let mut digit = 0;
            while digit < cells.len() {
                tuple.shuffle_masks[digit / 4][lane][digit % 4] =
                    cell_byte_index(cells[digit], nth % symmetries, size);
                digit += 1;
            }
            let table_length = (base as usize).pow(cells.len() as u32);
            let mut phase = 0;
            while phase < GamePhase::COUNT {
                tuple.table_starts[phase][lane] =
                    (weight_count + tables[phase] * table_length) as u32;
                phase += 1;
            }
            nth += 1;
            if nth % symmetries == 0 {
                weight_count += (tables[GamePhase::COUNT - 1] + 1) * table_length;
            }
        }
        Self { size, tuple_count: nth / 8, weight_count, tuples }
    }

    #[inline(always)]
    pub fn weight_indexes(&self, board: Bitboard, phase: GamePhase) -> WeightIndexes {
        #[cfg(target_arch = "x86_64")]
        if std::arch::is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has just been seen to support AVX2.
            #[allow(unsafe_code)]
            return unsafe { self.weight_indexes_avx2(board, phase) };
        }
        self.weight_indexes_portable(board, phase)
    }

    /// Returns the sum of `weight(index)` over the selected indexes.
    #[inline(always)]
    pub fn sum_weights(&self, indexes: &WeightIndexes, weight: impl Fn(usize) -> f32) -> f32 {
        // One sum for each symmetry, so that the additions need not wait for each other.
        let mut sums = [0.0; 8];
        for &[a, b, c, d, e, f, g, h] in &indexes[..self.tuple_count] {
            sums[0] += weight(a as usize);
            sums[1] += weight(b as usize);
            sums[2] += weight(c as usize);
            sums[3] += weight(d as usize);
            sums[4] += weight(e as usize);
            sums[5] += weight(f as usize);
            sums[6] += weight(g as usize);
            sums[7] += weight(h as usize);
        }
        let [a, b, c, d, e, f, g, h] = sums;
        ((a + b) + (c + d)) + ((e + f) + (g + h))
    }

    /// Returns the indexes of the board's weights, without SIMD. Each index is a number in base
    /// `top_rank + 1`, whose digits are the exponents of the tiles in one group of cells.
    pub fn weight_indexes_portable(&self, board: Bitboard, phase: GamePhase) -> WeightIndexes {
        let [even, odd] = nibbles_to_bytes(board);
        let ranks = (u128::from(odd) << 64 | u128::from(even)).to_le_bytes();
        self.tuples.each_ref().map(|tuple| {
            let base = u32::from(tuple.top_rank) + 1;
            let digit = |place: &u8| {
                ranks.get(usize::from(*place)).map_or(0, |&rank| rank.min(tuple.top_rank))
            };
            std::array::from_fn(|symmetry| {
                let places = tuple.shuffle_masks.iter().flat_map(|half| &half[symmetry]).rev();
                let index = places.fold(0, |index, place| index * base + u32::from(digit(place)));
                tuple.table_starts[phase.index()][symmetry] + index
            })
        })
    }

    /// Like [`Self::weight_indexes_portable`], but computes all eight symmetries in one AVX2
    /// register.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    #[allow(unsafe_code)]
    fn weight_indexes_avx2(&self, board: Bitboard, phase: GamePhase) -> WeightIndexes {
        use std::mem::transmute;

        use simd::__m256i;

        let [even, odd] = nibbles_to_bytes(board);
        let (even, odd) = (even as i64, odd as i64);
        let ranks = simd::_mm256_set_epi64x(odd, even, odd, even);
        let mut all_indexes = WeightIndexes::default();
        for (indexes, tuple) in all_indexes.iter_mut().zip(&self.tuples) {
            let ranks = simd::_mm256_min_epu8(ranks, simd::_mm256_set1_epi8(tuple.top_rank as i8));
            let base = i32::from(tuple.top_rank) + 1;
            let partial_index = |places| {
                // SAFETY: both types are 32 bytes, of which any pattern is valid.
                let places = unsafe { transmute::<[[u8; 4]; 8], __m256i>(places) };
                let digits = simd::_mm256_shuffle_epi8(ranks, places);
                let pairs = simd::_mm256_maddubs_epi16(
                    digits,
                    simd::_mm256_set1_epi16((base << 8 | 1) as i16),
                );
                simd::_mm256_madd_epi16(
                    pairs,
                    simd::_mm256_set1_epi32(tuple.base_powers[0] << 16 | 1),
                )
            };
            let (low, high) =
                (partial_index(tuple.shuffle_masks[0]), partial_index(tuple.shuffle_masks[1]));
            let high =
                simd::_mm256_mullo_epi32(high, simd::_mm256_set1_epi32(tuple.base_powers[1]));
            // SAFETY: as above.
            let start =
                unsafe { transmute::<[u32; 8], __m256i>(tuple.table_starts[phase.index()]) };
            let lanes = simd::_mm256_add_epi32(simd::_mm256_add_epi32(low, high), start);
            // SAFETY: as above.
            *indexes = unsafe { transmute::<__m256i, [u32; 8]>(lanes) };
        }
        all_indexes
    }
}

/// Expands a board to one byte per cell: first the even nibbles, then the odd nibbles.
fn nibbles_to_bytes(board: Bitboard) -> [u64; 2] {
    [board.0 & LOW_NIBBLES, board.0 >> 4 & LOW_NIBBLES]
}

/// Returns where `cell` lies among the bytes from [`nibbles_to_bytes`], once it has been rotated or
/// reflected by `symmetry`. Symmetries 0 to 3 are only flips, so they also suit non-square boards.
const fn cell_byte_index(cell: usize, symmetry: usize, size: Size) -> u8 {
    let row = if symmetry & 1 == 0 { cell / 4 } else { size.rows() - 1 - cell / 4 };
    let column = if symmetry & 2 == 0 { cell % 4 } else { size.columns() - 1 - cell % 4 };
    let nibble = if symmetry & 4 == 0 { 4 * row + column } else { 4 * column + row };
    (nibble / 2 + 8 * (nibble % 2)) as u8
}
