//! Numbers in block digits, from the fonts in `assets/digits.txt`.

use std::sync::LazyLock;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::symbols::pixel::QUADRANTS;

use super::board::Patch;
use super::charts::fill_full_blocks;
use crate::theme::Palette;

/// Largest first. A font is rows of ten glyphs, with a space between them.
static FONTS: LazyLock<Vec<Vec<&str>>> = LazyLock::new(|| {
    let fonts = include_str!("../../assets/digits.txt").split("\n\n");
    fonts.map(|font| font.lines().collect()).collect()
});

/// A number in one font. Each of its dots is half a row tall, and a column or half a column wide.
pub struct BigNumber {
    digits: Vec<u8>,
    font: &'static [&'static str],
    /// In half columns.
    dot_width: i32,
}

impl BigNumber {
    /// The number in the tallest font that fits `room` with a margin, if any does.
    pub fn fitting(number: u64, room: Patch, palette: &Palette) -> Option<Self> {
        // The Linux console's font has half blocks, but no quarter ones.
        let dot_widths: &[i32] = if palette.has_sixteen_colors() { &[2] } else { &[2, 1] };
        let digits = number.to_string().into_bytes();
        let mut candidates = FONTS.iter().flat_map(|font| {
            dot_widths.iter().map(|&dot_width| Self { digits: digits.clone(), font, dot_width })
        });
        candidates.find(|number| {
            let margin = number.advance() / 2;
            let (width, height) = number.extent();
            !palette.is_ascii
                && width + 2 * margin <= 2 * room.width
                && height + margin < room.height
        })
    }

    /// The dots from one glyph's start to the next one's.
    fn advance(&self) -> i32 {
        (self.font[0].len() as i32 + 1) / 10
    }

    /// In half columns and half rows.
    fn extent(&self) -> (i32, i32) {
        ((self.advance() * self.digits.len() as i32 - 1) * self.dot_width, self.font.len() as i32)
    }

    pub fn columns(&self) -> i32 {
        (self.extent().0 + 1) / 2
    }

    fn is_inked(&self, half_column: i32, half_row: i32) -> bool {
        let (width, height) = self.extent();
        if !(0..width).contains(&half_column) || !(0..height).contains(&half_row) {
            return false;
        }
        let (dot, advance) = ((half_column / self.dot_width) as usize, self.advance() as usize);
        let glyph = usize::from(self.digits[dot / advance] - b'0');
        self.font[half_row as usize].as_bytes().get(glyph * advance + dot % advance) == Some(&b'#')
    }

    /// Draws it in the middle of `room`, over the background that is there.
    pub fn paint(&self, room: Patch, ink: Color, buf: &mut Buffer) {
        let (width, height) = self.extent();
        let left = 2 * room.x + (2 * room.width - width) / 2 / self.dot_width * self.dot_width;
        let top = room.y + (room.height - height) / 2;
        let cells: Rect = room.grown(0, 1).cells().intersection(buf.area);
        for place in cells.positions() {
            let (x, y) = (2 * i32::from(place.x) - left, 2 * i32::from(place.y) - top);
            let inked = |quarter: &i32| self.is_inked(x + quarter % 2, y + quarter / 2);
            let quarters: usize = (0..4).filter(inked).map(|quarter| 1 << quarter).sum();
            if quarters > 0 {
                buf[place].set_char(QUADRANTS[quarters]).set_fg(ink);
            }
        }
        fill_full_blocks(cells, buf);
    }
}
