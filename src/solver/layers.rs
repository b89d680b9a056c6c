//! The arithmetic of the forecaster's two hidden layers, where a review spends most of its time.
//!
//! The AVX2 code does the same operations in the same order as the portable code, and never fuses a
//! multiplication with an addition, so the results are the same on every processor.

pub const FIRST_LAYER_SIZE: usize = 96;
pub const SECOND_LAYER_SIZE: usize = 32;

type FirstLayer = [f32; FIRST_LAYER_SIZE];
type SecondLayer = [f32; SECOND_LAYER_SIZE];
type SecondWeights = [SecondLayer; FIRST_LAYER_SIZE];

/// Adds the `selected` rows to `sums`.
pub fn add_rows(sums: &mut FirstLayer, rows: &[FirstLayer], selected: &[usize]) {
    #[cfg(target_arch = "x86_64")]
    if std::arch::is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has just been seen to support AVX2.
        #[allow(unsafe_code)]
        return unsafe { avx2::add_rows(sums, rows, selected) };
    }
    add_rows_portable(sums, rows, selected);
}

pub(super) fn add_rows_portable(sums: &mut FirstLayer, rows: &[FirstLayer], selected: &[usize]) {
    // Work on 16 sums at a time, so that they stay in the processor's registers.
    for (nth, chunk) in sums.as_chunks_mut::<16>().0.iter_mut().enumerate() {
        let mut sums = *chunk;
        for &row in selected {
            add_scaled(&mut sums, &rows[row].as_chunks().0[nth], 1.0);
        }
        *chunk = sums;
    }
}

/// Raises the negative values in `first` to 0, and adds each value times its weights to `second`.
pub fn rectify_and_feed(first: &mut FirstLayer, weights: &SecondWeights, second: &mut SecondLayer) {
    #[cfg(target_arch = "x86_64")]
    if std::arch::is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has just been seen to support AVX2.
        #[allow(unsafe_code)]
        return unsafe { avx2::rectify_and_feed(first, weights, second) };
    }
    rectify_and_feed_portable(first, weights, second);
}

pub(super) fn rectify_and_feed_portable(
    first: &mut FirstLayer,
    weights: &SecondWeights,
    second: &mut SecondLayer,
) {
    for (value, row) in first.iter_mut().zip(weights) {
        *value = value.max(0.0);
        // Most values are 0, so skipping them saves most of the work.
        if *value > 0.0 {
            add_scaled(second, row, *value);
        }
    }
}

/// Adds `scale * row` to `sums`, element by element. `N` must be a multiple of 16.
#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], scale: f32) {
    // The loop is unrolled by hand, since a size-optimised build would not unroll or vectorise it.
    for (sums, values) in sums.as_chunks_mut::<16>().0.iter_mut().zip(row.as_chunks::<16>().0) {
        let mut add_four = |at: usize| {
            let added = [
                sums[at] + scale * values[at],
                sums[at + 1] + scale * values[at + 1],
                sums[at + 2] + scale * values[at + 2],
                sums[at + 3] + scale * values[at + 3],
            ];
            // The debug checks in `copy_from_slice` would make the coach's tests five times slower.
            [sums[at], sums[at + 1], sums[at + 2], sums[at + 3]] = added;
        };
        add_four(0);
        add_four(4);
        add_four(8);
        add_four(12);
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::{self as simd, __m256};

    use bytemuck::must_cast;

    use super::{FirstLayer, SecondLayer, SecondWeights};
    use crate::solver::search::set_bit_indexes;

    #[target_feature(enable = "avx2")]
    pub fn add_rows(sums: &mut FirstLayer, rows: &[FirstLayer], selected: &[usize]) {
        let mut blocks: [Block; 3] = must_cast(*sums);
        for &row in selected {
            let ([a, b, c], [x, y, z]) = (blocks, must_cast(rows[row]));
            blocks = [add(a, x), add(b, y), add(c, z)];
        }
        *sums = must_cast(blocks);
    }

    #[target_feature(enable = "avx2")]
    pub fn rectify_and_feed(
        first: &mut FirstLayer,
        weights: &SecondWeights,
        second: &mut SecondLayer,
    ) {
        // The processor cannot predict which values are positive, so collect them without branches.
        let (zero, mut positive_mask) = (simd::_mm256_setzero_ps(), 0);
        for chunk in first.as_chunks_mut::<8>().0.iter_mut().rev() {
            let values = must_cast(*chunk);
            let is_positive = simd::_mm256_cmp_ps::<{ simd::_CMP_GT_OQ }>(values, zero);
            positive_mask = positive_mask << 8 | simd::_mm256_movemask_ps(is_positive) as u128;
            *chunk = must_cast(simd::_mm256_and_ps(values, is_positive));
        }
        let mut sums = must_cast(*second);
        for nth in set_bit_indexes(positive_mask) {
            sums = add(sums, scaled(must_cast(weights[nth as usize]), first[nth as usize]));
        }
        *second = must_cast(sums);
    }

    /// 32 values in four registers.
    type Block = [__m256; 4];

    #[inline]
    #[target_feature(enable = "avx2")]
    fn add(left: Block, right: Block) -> Block {
        let add = |nth: usize| simd::_mm256_add_ps(left[nth], right[nth]);
        [add(0), add(1), add(2), add(3)]
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn scaled(block: Block, scale: f32) -> Block {
        let scale = |nth: usize| simd::_mm256_mul_ps(block[nth], simd::_mm256_set1_ps(scale));
        [scale(0), scale(1), scale(2), scale(3)]
    }
}
