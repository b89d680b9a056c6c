//! Formats numbers for display. A number that is too long is abbreviated, never truncated.

use crate::game::Tile;

/// Formats a duration, such as `3:07` or `1:03:07`.
pub fn format_seconds(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Formats a duration to a tenth of a second, such as `1:58.3`.
pub fn format_time_with_tenths(milliseconds: u64) -> String {
    format!("{}.{}", format_seconds(milliseconds / 1000), milliseconds / 100 % 10)
}

/// Formats a time difference in about four columns, such as `1.1`, `12` or `1:05`.
pub fn format_time_gap(tenths: u64) -> String {
    match tenths {
        ..100 => format!("{}.{}", tenths / 10, tenths % 10),
        100..600 => (tenths / 10).to_string(),
        600.. => format_seconds(tenths / 10),
    }
}

/// Formats a tile as `1048576`, or `1M` if that is too wide. Tiles are powers of two, so K is 1024.
pub fn tile_label(tile: Tile, columns: usize) -> String {
    abbreviate_with_unit_prefix(tile.value(), 1024, columns.min(4), columns)
}

/// Formats a number as `2147483648`, or as `2147M` if that is too wide.
pub fn abbreviate_number(number: u64, columns: usize) -> String {
    abbreviate_with_unit_prefix(number, 1000, columns, columns)
}

/// Returns `number` in full if it fits in `columns`. Otherwise, divides it by `unit` repeatedly
/// until it fits in `abbreviated_columns` with a suffix such as K, M or G.
fn abbreviate_with_unit_prefix(
    mut number: u64,
    unit: u64,
    abbreviated_columns: usize,
    columns: usize,
) -> String {
    let mut text = number.to_string();
    if text.len() > columns {
        for prefix in "KMGTPE".chars() {
            if text.len() <= abbreviated_columns || number < unit {
                break;
            }
            number /= unit;
            text = format!("{number}{prefix}");
        }
    }
    text
}

/// Formats a probability as a percentage, without ever rounding it down to 0 or up to 100.
pub fn format_percent(chance: f32) -> String {
    match (100.0 * chance).round() {
        0.0 if chance > 0.0 => "<1".to_owned(),
        100.0 if chance < 1.0 => "99".to_owned(),
        rounded => rounded.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hours_show_only_when_there_are_some() {
        assert_eq!([7, 3599, 3787].map(format_seconds), ["0:07", "59:59", "1:03:07"]);
        assert_eq!([0, 118_399].map(format_time_with_tenths), ["0:00.0", "1:58.3"]);
        assert_eq!([8, 123, 650].map(format_time_gap), ["0.8", "12", "1:05"]);
    }

    #[test]
    fn long_numbers_are_shortened_and_never_cut() {
        let shown = [(17, 6), (17, 4), (20, 6), (30, 6), (11, 4), (11, 3)];
        let shown = shown.map(|(rank, columns)| tile_label(Tile::from_rank(rank), columns));
        assert_eq!(shown, ["131072", "128K", "1M", "1G", "2048", "2K"]);
        assert!((1..64).all(|rank| tile_label(Tile::from_rank(rank), 4).len() <= 4));
        let scores = [10, 9, 5, 4].map(|columns| abbreviate_number(2_147_483_648, columns));
        assert_eq!(scores, ["2147483648", "2147483K", "2147M", "2G"]);
    }
}
