//! The layout that most screens share: a title, a centred body and the footer.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Text};

use super::FooterRows;
use crate::text::wrapped;
use crate::theme::Palette;

pub struct Page {
    pub title: Rect,
    pub body: Rect,
    pub footer: FooterRows,
    /// How many blank rows to leave between parts: none in a low window.
    pub spacing: u16,
}

impl Page {
    pub const SMALLEST_WINDOW: Size = Size::new(40, 12);
    /// In a very tall window the footer would be too far from what it belongs to.
    const TALLEST: u16 = 50;

    /// The body is as wide and as tall as asked, if there is room.
    pub fn new(window: Rect, width: u16, height: u16) -> Self {
        let spacing = u16::from(window.height >= 20);
        let rows = Layout::vertical([Length(spacing), Fill(1), Length(1), Length(1)]);
        let [_, middle, notice, keys] = centered(window, u16::MAX, Self::TALLEST).layout(&rows);
        let content = centered(middle, u16::MAX, height.saturating_add(1 + spacing));
        let [title, body] =
            content.layout(&Layout::vertical([Length(1), Fill(1)]).spacing(spacing));
        let body = centered(body, width, u16::MAX);
        Self { title, body, footer: FooterRows::below(middle, notice, keys), spacing }
    }

    pub fn titled(self, frame: &mut Frame, title: String, palette: &Palette) -> Self {
        frame.render_widget(Line::styled(title, palette.strong()).centered(), self.title);
        self
    }

    /// The most rows that a body can have in this window.
    pub fn body_rows(window: Size) -> u16 {
        Self::new(window.into(), u16::MAX, u16::MAX).body.height
    }
}

/// The middle of an area, at most this large.
pub fn centered(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Stacks parts in the middle of an area. Each is its rows and how easily it can be spared, from 0
/// for never. Until they fit, the most easily spared is left out, and gets an empty place.
pub fn stacked<const N: usize>(area: Rect, mut parts: [(u16, u8); N]) -> [Rect; N] {
    while parts.iter().map(|part| part.0).sum::<u16>() > area.height
        && let Some(spared) =
            parts.iter_mut().filter(|part| part.0 > 0 && part.1 > 0).max_by_key(|part| part.1)
    {
        spared.0 = 0;
    }
    centered_rows(area, parts.map(|part| part.0))
}

/// As `Layout::vertical` with `Flex::Center`, whose solver would slow the start by too much.
pub fn centered_rows<const N: usize>(area: Rect, heights: [u16; N]) -> [Rect; N] {
    let mut top = area.y + area.height.saturating_sub(heights.iter().sum()).div_ceil(2);
    heights.map(|height| {
        let part = Rect { y: top, height: height.min(area.bottom() - top), ..area };
        top = part.bottom();
        part
    })
}

/// So many places of one width, together in the middle of an area.
pub fn side_by_side(area: Rect, count: u16, width: u16, gap: u16) -> impl Iterator<Item = Rect> {
    let row = centered(area, (count * (width + gap)).saturating_sub(gap), u16::MAX);
    (0..count)
        .map(move |nth| Rect { x: row.x + nth * (width + gap), width, ..row }.intersection(row))
}

pub fn centered_line(frame: &mut Frame, row: Rect, text: String, style: Style) {
    frame.render_widget(Line::styled(text, style).centered(), row);
}

/// Draws a few lines in the middle of an area.
pub fn centered_lines(frame: &mut Frame, area: Rect, lines: Vec<Line>) {
    let area = centered(area, u16::MAX, lines.len() as u16);
    frame.render_widget(Text::from(lines).centered(), area);
}

/// A sentence broken into lines that fit `width`.
pub fn wrapped_lines(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    wrapped(text, width.into()).map(|line| Line::styled(line.to_owned(), style)).collect()
}
