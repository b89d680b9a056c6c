//! Draws a large tile or number outside a board, in the current tile style.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use super::block_font::BlockFont;
use super::board::{TileView, write_centered};
use super::scene::{PictureScene, SceneContent, TileLabel};
use super::{HalfRowRect, Overlay};
use crate::game::Tile;
use crate::theme::{Palette, TileStyle};

/// A number or a time in large digits, left-aligned and as tall as its area allows.
pub struct LargeNumber<'a> {
    pub text: &'a str,
    pub digit_color: Color,
    pub palette: &'a Palette,
}

impl StatefulWidget for LargeNumber<'_> {
    type State = Overlay;

    fn render(self, area: Rect, buf: &mut Buffer, overlay: &mut Overlay) {
        let Self { text, digit_color, palette } = self;
        let is_number = text.starts_with(|c: char| c.is_ascii_digit());
        let is_large = is_number && palette.tile_style != TileStyle::Text && area.height >= 3;
        if is_large && palette.supports_pictures {
            let content = SceneContent::Number { text: text.to_owned(), text_color: digit_color };
            overlay.scenes.push(PictureScene { area, content });
            return;
        }
        // Every font is an odd number of half rows tall, so leave the spare half row at the top.
        let whole = HalfRowRect::from(area);
        let room = HalfRowRect { y: whole.y + 1, height: whole.height - 1, ..whole };
        // The font lookup reserves side margins, which only a tile needs, so add two columns.
        match BlockFont::largest_without_quadrants(text, room.width + 2, room.height) {
            Some(font) if is_large => {
                font.paint(
                    text,
                    HalfRowRect { width: font.text_width(text), ..room },
                    digit_color,
                    buf,
                );
            }
            _ => Line::styled(text, Style::new().fg(digit_color).bold())
                .render(whole.middle_row(), buf),
        }
    }
}

/// A tile outside a board. It fills its area, or the largest square in it if drawn as a picture.
pub struct LargeTile<'a> {
    /// The tile whose colours are used.
    pub tile: Tile,
    pub label: TileLabel,
    /// Whether to use the colour of an empty cell instead of the tile's colours.
    pub is_dimmed: bool,
    pub palette: &'a Palette,
}

impl<'a> LargeTile<'a> {
    pub fn new(tile: Tile, palette: &'a Palette) -> Self {
        Self { tile, label: TileLabel::Value(tile), is_dimmed: false, palette }
    }
}

impl StatefulWidget for LargeTile<'_> {
    type State = Overlay;

    fn render(self, area: Rect, buf: &mut Buffer, overlay: &mut Overlay) {
        let Self { tile, label, is_dimmed, palette } = self;
        let view = TileView { tile, palette };
        let (background, text_color) =
            if is_dimmed { (palette.empty_cell, palette.muted) } else { view.colors() };
        let text = label.text(area.width.saturating_sub(2).into());
        let mut rect = HalfRowRect::from(area);
        if palette.supports_pictures && palette.tile_style != TileStyle::Text && area.height >= 2 {
            write_centered(&text, palette.hidden_text_style(), rect.middle_row(), buf);
            overlay.scenes.push(PictureScene {
                area,
                content: SceneContent::Tile { background, label, text_color },
            });
            return;
        }
        let font = BlockFont::largest_fitting(&text, rect.width, (rect.height - 1) * 5 / 9);
        let font = font.filter(|_| palette.tile_style != TileStyle::Text);
        // Block digits are an odd number of half rows tall, so trim half a row off the tile to
        // centre them exactly.
        if font.is_some() {
            rect = HalfRowRect { y: rect.y + 1, height: rect.height - 1, ..rect };
        }
        if is_dimmed {
            rect.fill(background, buf);
        } else {
            view.paint_background(rect, buf);
        }
        if let Some(font) = font {
            font.paint(&text, rect, text_color, buf);
            let last_row = rect.fully_covered_cells().rows().next_back().unwrap_or_default();
            write_centered(&text, Style::new().fg(background), last_row, buf);
        } else {
            write_centered(&text, Style::new().fg(text_color).bold(), rect.middle_row(), buf);
        }
    }
}
