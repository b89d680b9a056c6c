//! A tile's number: in block digits where they fit, else in plain ones, shortened if need be.

use std::sync::LazyLock;

use super::grid::Patch;

/// Largest first. A font is rows of ten glyphs, with a space between them.
static FONTS: LazyLock<Vec<Vec<&str>>> = LazyLock::new(|| {
    include_str!("../../../assets/digits.txt")
        .split("\n\n")
        .map(|font| font.lines().collect())
        .collect()
});

/// The dots of `number` in the largest font that suits the tile, or `None` if none does.
pub fn block_dots(number: u64, tile: Patch) -> Option<impl Iterator<Item = Patch>> {
    let digits = number.to_string().into_bytes();
    let measure = |font: &[&str]| {
        let advance = (font[0].len() + 1) / 10;
        (advance, (advance * digits.len() - 1) as i32, font.len() as i32)
    };
    let font = FONTS.iter().find(|font| {
        let (advance, width, height) = measure(font);
        // Larger digits need more air around them.
        width + advance as i32 / 2 <= tile.width && height + advance as i32 / 2 < tile.height
    })?;
    let (advance, width, height) = measure(font);
    let (left, top) = (tile.x + (tile.width - width) / 2, tile.y + (tile.height - height) / 2);
    let places = (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)));
    let inked = places.filter(move |&(x, y)| {
        let glyph = usize::from(digits[x as usize / advance] - b'0');
        font[y as usize].as_bytes().get(glyph * advance + x as usize % advance) == Some(&b'#')
    });
    Some(inked.map(move |(x, y)| Patch { x: left + x, y: top + y, width: 1, height: 1 }))
}

/// `1048576`, or `1M` where that is too long. Tiles are powers of two, so a K is 1024.
pub fn shortened(value: u64, columns: usize) -> String {
    let plain = value.to_string();
    if plain.len() <= columns || value < 1024 {
        return plain;
    }
    let unit = value.ilog2() / 10;
    format!("{}{}", value >> (10 * unit), char::from(b" KMGTPE"[unit as usize]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_numbers_are_shortened_and_never_cut() {
        let shown = [(131_072, 6), (131_072, 4), (1 << 20, 6), (1 << 30, 6), (2048, 4), (2048, 3)];
        let shown = shown.map(|(value, columns)| shortened(value, columns));
        assert_eq!(shown, ["131072", "128K", "1M", "1G", "2048", "2K"]);
        assert!((1..64).all(|rank| shortened(1 << rank, 4).len() <= 4));
    }
}
