//! The layout that most screens share: a title, a centred body and the footer.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Text};

use super::FooterAreas;
use crate::text::wrap_to_width;
use crate::theme::Palette;

pub struct PageLayout {
    pub title: Rect,
    pub body: Rect,
    pub footer: FooterAreas,
    /// The number of blank rows to leave between parts, which is 0 in a short window.
    pub spacing: u16,
}

impl PageLayout {
    pub const SMALLEST_WINDOW: Size = Size::new(40, 12);
    /// The page's maximum height, which keeps the footer near the body in a very tall window.
    const MAX_HEIGHT: u16 = 50;

    /// Lays out a page whose body is `width` by `height`, or smaller if the window lacks room.
    pub fn new(window: Rect, width: u16, height: u16) -> Self {
        let spacing = u16::from(window.height >= 20);
        let rows = Layout::vertical([Length(spacing), Fill(1), Length(1), Length(1)]);
        let [_, middle, notice, keys] =
            centered_rect(window, u16::MAX, Self::MAX_HEIGHT).layout(&rows);
        let content = centered_rect(middle, u16::MAX, height.saturating_add(1 + spacing));
        let [title, body] =
            content.layout(&Layout::vertical([Length(1), Fill(1)]).spacing(spacing));
        let body = centered_rect(body, width, u16::MAX);
        Self { title, body, footer: FooterAreas::without_board(middle, notice, keys), spacing }
    }

    pub fn render_title(self, frame: &mut Frame, title: String, palette: &Palette) -> Self {
        frame
            .render_widget(Line::styled(title, palette.bold_accent_style()).centered(), self.title);
        self
    }

    /// Returns the maximum height of the body in this window.
    pub fn max_body_height(window: Size) -> u16 {
        Self::new(window.into(), u16::MAX, u16::MAX).body.height
    }
}

/// Returns a rectangle of at most `width` by `height` in the centre of `area`.
pub fn centered_rect(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Stacks parts vertically in the middle of `area`. Each part is `(rows, drop_priority)`. If they
/// do not fit, parts are dropped (given an empty area), highest `drop_priority` first. A part with
/// 0 is never dropped.
pub fn stack_by_priority<const N: usize>(area: Rect, mut parts: [(u16, u8); N]) -> [Rect; N] {
    while parts.iter().map(|part| part.0).sum::<u16>() > area.height
        && let Some(dropped) =
            parts.iter_mut().filter(|part| part.0 > 0 && part.1 > 0).max_by_key(|part| part.1)
    {
        dropped.0 = 0;
    }
    centered_rows(area, parts.map(|part| part.0))
}

/// Splits `area` like `Layout::vertical` with `Flex::Center`, but without ratatui's constraint
/// solver, which would slow start-up too much.
pub fn centered_rows<const N: usize>(area: Rect, heights: [u16; N]) -> [Rect; N] {
    let mut top = area.y + area.height.saturating_sub(heights.iter().sum()).div_ceil(2);
    heights.map(|height| {
        let part = Rect { y: top, height: height.min(area.bottom() - top), ..area };
        top = part.bottom();
        part
    })
}

/// Returns `count` areas of equal width, side by side in the middle of `area`.
pub fn centered_columns(
    area: Rect,
    count: u16,
    width: u16,
    gap: u16,
) -> impl Iterator<Item = Rect> {
    let row = centered_rect(area, (count * (width + gap)).saturating_sub(gap), u16::MAX);
    (0..count)
        .map(move |nth| Rect { x: row.x + nth * (width + gap), width, ..row }.intersection(row))
}

pub fn render_centered_line(frame: &mut Frame, row: Rect, text: String, style: Style) {
    frame.render_widget(Line::styled(text, style).centered(), row);
}

/// Draws a few lines in the middle of an area.
pub fn render_centered_lines(frame: &mut Frame, area: Rect, lines: Vec<Line>) {
    let area = centered_rect(area, u16::MAX, lines.len() as u16);
    frame.render_widget(Text::from(lines).centered(), area);
}

/// Wraps `text` into styled lines that fit `width`.
pub fn wrapped_lines(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    wrap_to_width(text, width.into()).map(|line| Line::styled(line.to_owned(), style)).collect()
}
