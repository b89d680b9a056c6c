//! Quantises each weight to one byte: an index into a codebook of 256 values.

const HISTOGRAM_BINS: usize = 1 << 16;

/// Returns the bytes of a weights file: 256 little-endian `f32`, then one code for each weight.
///
/// The 256 values lie closer together where there are many weights, since even spacing would waste
/// most of them on a few outliers. To minimise squared error, their density is the cube root of the
/// weights' density, with each weight counted as often as `uses` says it is used.
///
/// A weight whose count in `uses` is 0 is rounded more coarsely, using only every `stride`th code.
/// Most weights are of this kind, so the file compresses much better.
pub fn quantize_weights(weights: &[f32], uses: &[u32], stride: u8) -> Vec<u8> {
    let low = weights.iter().copied().fold(f32::MAX, f32::min);
    let high = weights.iter().copied().fold(f32::MIN, f32::max);
    let bin_width = (high - low).max(1.0) / (HISTOGRAM_BINS - 1) as f32;
    let mut density = vec![0.0; HISTOGRAM_BINS];
    for (weight, &uses) in weights.iter().zip(uses) {
        density[((weight - low) / bin_width) as usize] += f64::from(uses) + 0.1;
    }
    let running_total = |total: &mut f64, mass: &f64| {
        *total += mass.cbrt();
        Some(*total)
    };
    let cumulative: Vec<f64> = density.iter().scan(0.0, running_total).collect();
    let values: Vec<f32> = (0..256)
        .map(|code| cumulative[HISTOGRAM_BINS - 1] * (f64::from(code) + 0.5) / 256.0)
        .map(|share| low + bin_width * cumulative.partition_point(|&sum| sum < share) as f32)
        .collect();
    let borders: Vec<f32> = values.windows(2).map(|pair| pair[0].midpoint(pair[1])).collect();
    let codes = weights.iter().zip(uses).map(|(weight, &uses)| {
        let code = borders.partition_point(|border| border < weight) as u8;
        if uses == 0 { code - code % stride + stride / 2 } else { code }
    });
    values.iter().flat_map(|value| value.to_le_bytes()).chain(codes).collect()
}
