//! Numbers and times in block digits, from the fonts in `assets/digits.txt`.
//!
//! Glyphs are made of dots. A dot is a quarter of a cell: half a column wide and half a row tall.

use std::sync::LazyLock;

use ratatui::buffer::Buffer;
use ratatui::style::Color;
use ratatui::symbols::pixel::QUADRANTS;

use super::HalfRowRect;

/// The fonts, widest first.
static FONTS: LazyLock<Vec<BlockFont>> = LazyLock::new(|| {
    include_str!("../../assets/digits.txt").split("\n\n").map(BlockFont::parse).collect()
});

pub struct BlockFont {
    /// For each row of dots, that row of each of the ten digits.
    rows: Vec<Vec<&'static str>>,
    /// The empty dots between two characters.
    gap: String,
    /// Whether any digit fills only half of a column, which takes a character such as `▘`.
    needs_quadrants: bool,
}

impl BlockFont {
    /// Parses lines that draw the ten digits side by side, with `#` for filled and `.` for empty.
    /// The spaces between the digits give the font's spacing.
    fn parse(drawing: &'static str) -> Self {
        let spaces = drawing.lines().next().map_or(0, |line| line.matches(' ').count());
        let mut columns = drawing.lines().flat_map(|line| line.as_bytes().chunks(2));
        Self {
            rows: drawing.lines().map(|line| line.split_whitespace().collect()).collect(),
            gap: ".".repeat(spaces / 9),
            needs_quadrants: columns.any(|dots| dots.first() != dots.last()),
        }
    }

    /// Returns the largest font in which `text` fits within `columns` and `half_rows`.
    pub fn largest_fitting(text: &str, columns: i32, half_rows: i32) -> Option<&'static Self> {
        FONTS.iter().find(|font| font.fits(text, columns, half_rows))
    }

    /// Like `largest_fitting`, but skips fonts that need quarter-cell block characters such as `▘`,
    /// which some terminals lack.
    pub fn largest_without_quadrants(
        text: &str,
        columns: i32,
        half_rows: i32,
    ) -> Option<&'static Self> {
        FONTS.iter().find(|font| !font.needs_quadrants && font.fits(text, columns, half_rows))
    }

    /// A number keeps as far from each edge as its digits keep from each other.
    fn fits(&self, text: &str, columns: i32, half_rows: i32) -> bool {
        self.height() <= half_rows
            && (self.dot_row(text, 0).len() + 2 * self.gap.len()) as i32 <= 2 * columns
    }

    /// Returns the width of `text` in columns.
    pub fn text_width(&self, text: &str) -> i32 {
        self.dot_row(text, 0).len().div_ceil(2) as i32
    }

    /// Returns the font's height in half rows.
    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    /// Returns row `nth` of `text` in this font, one character per half column: `#` if filled, and
    /// `.` if empty.
    fn dot_row(&self, text: &str, nth: usize) -> String {
        let weight = if self.height() >= 9 { 2 } else { 1 };
        let from_bottom = self.rows.len() - 1 - nth;
        let (lit, unlit) = if weight == 2 { ("####", "....") } else { ("##", "..") };
        let punctuation = |is_lit| if is_lit { lit } else { unlit };
        let glyph = |c: char| match c.to_digit(10) {
            Some(digit) => self.rows[nth][digit as usize],
            None if c == ':' => punctuation(nth.min(from_bottom) / weight == 1),
            None => punctuation(from_bottom < weight),
        };
        Vec::from_iter(text.chars().map(glyph)).join(&self.gap)
    }

    /// Draws `text` in the middle of `room`, keeping the existing background.
    pub fn paint(&self, text: &str, room: HalfRowRect, color: Color, buf: &mut Buffer) {
        let rows = Vec::from_iter((0..self.rows.len()).map(|nth| self.dot_row(text, nth)));
        // Start on a whole column if that lets the font avoid quarter-cell characters.
        let (width, stride) = (rows[0].len() as i32, 1 + i32::from(!self.needs_quadrants));
        let left = 2 * room.x + (2 * room.width - width) / 2 / stride * stride;
        let top = room.y + (room.height - self.height()) / 2;
        let has_dot = |x: i32, y: i32| {
            let row = rows.get((y - top) as usize);
            row.and_then(|row| row.as_bytes().get((x - left) as usize)) == Some(&b'#')
        };
        let rows_touched = HalfRowRect { y: top, height: self.height(), ..room }
            .expanded_by(0, 1)
            .fully_covered_cells();
        for place in rows_touched.intersection(buf.area).positions() {
            let (x, y) = (2 * i32::from(place.x), 2 * i32::from(place.y));
            let dots = (0..4).filter(|nth| has_dot(x + nth % 2, y + nth / 2)).map(|nth| 1 << nth);
            let cell = &mut buf[place];
            match dots.sum::<usize>() {
                0 => {}
                // Fill a whole cell or its top half with the background colour, as many fonts leave
                // a thin gap around block characters. `Color::Reset` cannot be used this way, since
                // it is a different colour as a background.
                0b1111 if color != Color::Reset => _ = cell.set_char(' ').set_bg(color),
                0b0011 if color != Color::Reset && cell.bg != Color::Reset => {
                    (cell.fg, cell.bg) = (cell.bg, color);
                    cell.set_char('▄');
                }
                dots => _ = cell.set_char(QUADRANTS[dots]).set_fg(color),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_smallest_block_tile_has_a_whole_column_around_each_digit() {
        for number in ["64", "128", "512", "1024", "8192"] {
            let font = BlockFont::largest_fitting(number, 11, 5).unwrap();
            assert!(font.gap.len() >= 2 && font.dot_row(number, 0).len() <= 2 * 9, "{number}");
        }
        assert!(BlockFont::largest_fitting("16384", 11, 5).is_some());
    }
}
