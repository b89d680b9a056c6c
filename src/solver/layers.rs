//! The arithmetic of the forecaster's two hidden layers, where a review spends most of its time.
//!
//! It works on eight values at once, and never fuses a multiplication with an addition, so the
//! results are the same on every processor.

use bytemuck::must_cast;
use wide::f32x8;

use super::search::set_bit_indexes;

pub const FIRST_LAYER_SIZE: usize = 96;
pub const SECOND_LAYER_SIZE: usize = 32;

type FirstLayer = [f32; FIRST_LAYER_SIZE];
type SecondLayer = [f32; SECOND_LAYER_SIZE];
type SecondWeights = [SecondLayer; FIRST_LAYER_SIZE];

/// As many values as stay in the processor's registers.
const BLOCK_SIZE: usize = 32;
type Block = [f32x8; BLOCK_SIZE / 8];

/// Adds the `selected` rows to `sums`.
pub fn add_rows(sums: &mut FirstLayer, rows: &[FirstLayer], selected: &[usize]) {
    for (nth, chunk) in sums.as_chunks_mut::<BLOCK_SIZE>().0.iter_mut().enumerate() {
        let mut block: Block = must_cast(*chunk);
        for &row in selected {
            let [a, b, c, d]: Block = must_cast(rows[row].as_chunks::<BLOCK_SIZE>().0[nth]);
            block = [block[0] + a, block[1] + b, block[2] + c, block[3] + d];
        }
        *chunk = must_cast(block);
    }
}

/// Raises the negative values in `first` to 0, and adds each value times its weights to `second`.
pub fn rectify_and_feed(first: &mut FirstLayer, weights: &SecondWeights, second: &mut SecondLayer) {
    // The processor cannot predict which values are positive, so collect them without branches.
    let mut positive_mask = 0;
    for chunk in first.as_chunks_mut::<8>().0.iter_mut().rev() {
        let values = f32x8::from_array(*chunk);
        let is_positive = values.simd_gt(f32x8::ZERO);
        positive_mask = positive_mask << 8 | u128::from(is_positive.to_bitmask());
        *chunk = (values & is_positive).to_array();
    }
    let mut sums = *second;
    for nth in set_bit_indexes(positive_mask) {
        add_scaled(&mut sums, &weights[nth as usize], first[nth as usize]);
    }
    *second = sums;
}

/// Adds `scale * row` to `sums`, element by element. `N` must be a multiple of 32.
#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], scale: f32) {
    let scale = f32x8::splat(scale);
    for (sums, values) in
        sums.as_chunks_mut::<BLOCK_SIZE>().0.iter_mut().zip(row.as_chunks::<BLOCK_SIZE>().0)
    {
        // Written out, since a size-optimised build would not unroll a loop.
        let ([a, b, c, d], [w, x, y, z]): (Block, Block) = (must_cast(*sums), must_cast(*values));
        *sums = must_cast([a + scale * w, b + scale * x, c + scale * y, d + scale * z]);
    }
}
