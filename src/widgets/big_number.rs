//! Numbers in block digits, from the fonts in `assets/digits.txt`.

use std::sync::LazyLock;

use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::board::Patch;
use crate::theme::Palette;

/// Largest first. A font is rows of ten glyphs, with a space between them.
static FONTS: LazyLock<Vec<Vec<&str>>> = LazyLock::new(|| {
    let fonts = include_str!("../../assets/digits.txt").split("\n\n");
    fonts.map(|font| font.lines().collect()).collect()
});

/// A number in one font. Each of its dots is a column wide and half a row tall.
pub struct BigNumber {
    digits: Vec<u8>,
    font: &'static [&'static str],
}

impl BigNumber {
    /// The number in the largest font that fits `room` with a margin, if any does.
    pub fn fitting(number: u64, room: Patch, palette: &Palette) -> Option<Self> {
        let fonts = FONTS.iter().filter(|_| !palette.is_ascii);
        fonts.map(|font| Self { digits: number.to_string().into_bytes(), font }).find(|number| {
            let (margin, (width, height)) = (number.advance() as i32 / 2, number.size());
            width + margin <= room.width && height + margin < room.height
        })
    }

    /// Another number in the same font.
    pub fn with_value(&self, number: u64) -> Self {
        Self { digits: number.to_string().into_bytes(), font: self.font }
    }

    /// In columns and half rows.
    pub fn size(&self) -> (i32, i32) {
        ((self.advance() * self.digits.len() - 1) as i32, self.font.len() as i32)
    }

    /// The dots from one glyph's start to the next one's.
    fn advance(&self) -> usize {
        (self.font[0].len() + 1) / 10
    }

    fn is_inked(&self, x: usize, y: usize) -> bool {
        let glyph = usize::from(self.digits[x / self.advance()] - b'0');
        self.font[y].as_bytes().get(glyph * self.advance() + x % self.advance()) == Some(&b'#')
    }

    /// Draws it in the middle of `room`, over the background that is there.
    pub fn paint(&self, room: Patch, ink: Color, buf: &mut Buffer) {
        let (width, height) = self.size();
        let (left, top) = (room.x + (room.width - width) / 2, room.y + (room.height - height) / 2);
        let dots = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        for (x, y) in dots.filter(|&(x, y)| self.is_inked(x as usize, y as usize)) {
            let dot = Patch { x: left + x, y: top + y, width: 1, height: 1 };
            if ink != Color::Reset {
                dot.fill(ink, buf);
            } else if let Some(cell) = buf.cell_mut((dot.x as u16, (dot.y / 2) as u16)) {
                // With no colours, a dot is a half block in the terminal's own ink.
                let half = if dot.y % 2 == 0 { "▀" } else { "▄" };
                cell.set_symbol(if cell.symbol() == " " { half } else { "█" });
            }
        }
    }
}
