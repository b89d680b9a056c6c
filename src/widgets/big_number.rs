//! Numbers and times in block digits, from the fonts in `assets/digits.txt`.

use std::sync::LazyLock;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::Patch;
use crate::theme::Palette;

/// Largest first. A font is rows of ten glyphs, with a space between them.
static FONTS: LazyLock<Vec<Vec<&str>>> = LazyLock::new(|| {
    let fonts = include_str!("../../assets/digits.txt").split("\n\n");
    fonts.map(|font| font.lines().collect()).collect()
});

/// Block digits. Each of their dots is a column wide and half a row tall.
#[derive(Clone, Copy)]
pub struct Font(&'static [&'static str]);

impl Font {
    /// The largest in which this text fits `room`, if any does.
    pub fn fitting(text: &str, room: Patch, palette: &Palette) -> Option<Self> {
        let mut fonts = FONTS.iter().map(|rows| Self(rows));
        fonts.find(|font| !palette.is_ascii && font.fits(text, room))
    }

    pub fn fits(self, text: &str, room: Patch) -> bool {
        self.columns(text).len() as i32 <= room.width && self.0.len() as i32 <= room.height
    }

    /// Draws digits in the middle of `room`, over the background that is there.
    pub fn paint(self, text: &str, room: Patch, ink: Color, buf: &mut Buffer) {
        let columns = self.columns(text);
        let left = room.x + (room.width - columns.len() as i32) / 2;
        let top = room.y + (room.height - self.0.len() as i32) / 2;
        for (x, column) in (left..).zip(columns) {
            for (y, row) in (top..).zip(self.0) {
                if column.has_dot(row, (y - top) as usize, self) {
                    paint_dot(x, y, ink, buf);
                }
            }
        }
    }

    fn columns(self, text: &str) -> Vec<Stroke> {
        let advance = (self.0[0].len() + 1) / 10;
        let glyph = |c: char| match c.to_digit(10).map(|digit| digit as usize * advance) {
            Some(start) => Vec::from_iter((start..start + advance - 1).map(Stroke::OfFont)),
            None if c == ':' => vec![Stroke::Colon; self.weight()],
            None => vec![Stroke::Point; self.weight()],
        };
        Vec::from_iter(text.chars().map(glyph)).join(&Stroke::Gap)
    }

    /// How many dots thick its lines are.
    fn weight(self) -> usize {
        if self.0.len() >= 9 { 2 } else { 1 }
    }
}

/// One column of a text in block digits.
#[derive(Clone, Copy)]
enum Stroke {
    /// The column of the font with this index.
    OfFont(usize),
    Gap,
    Point,
    Colon,
}

impl Stroke {
    /// `row` is the nth row of the font.
    fn has_dot(self, row: &str, nth: usize, font: Font) -> bool {
        let from_edge = nth.min(font.0.len() - 1 - nth);
        match self {
            Self::OfFont(column) => row.as_bytes()[column] == b'#',
            Self::Gap => false,
            Self::Point => nth + font.weight() >= font.0.len(),
            Self::Colon => (font.weight()..2 * font.weight()).contains(&from_edge),
        }
    }
}

fn paint_dot(x: i32, y: i32, ink: Color, buf: &mut Buffer) {
    if ink != Color::Reset {
        Patch { x, y, width: 1, height: 1 }.fill(ink, buf);
    } else if let Some(cell) = buf.cell_mut((x as u16, (y / 2) as u16)) {
        // The terminal's own ink cannot serve as a background, so these dots are characters.
        let half = if y % 2 == 0 { "▀" } else { "▄" };
        cell.set_symbol(if cell.symbol() == " " { half } else { "█" });
    }
}

/// A number as large as its area allows: in block digits, or else as bold text.
pub struct BigNumber<'a> {
    pub text: String,
    pub ink: Color,
    pub palette: &'a Palette,
}

impl Widget for BigNumber<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        // Every font is an odd number of half rows tall. The spare half goes above it.
        let whole = Patch::from(area);
        let room = Patch { y: whole.y + 1, height: whole.height - 1, ..whole };
        match Font::fitting(&self.text, room, self.palette) {
            Some(font) => font.paint(&self.text, room, self.ink, buf),
            None => Line::styled(self.text, Style::new().fg(self.ink).bold())
                .centered()
                .render(whole.middle_row(), buf),
        }
    }
}
