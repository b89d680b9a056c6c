//! Draws a large tile or number outside a board, in the current tile style.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use super::block_font::BlockFont;
use super::board::{TileView, write_centered};
use super::scene::{Content, Label, Scene};
use super::{Overlay, Patch};
use crate::game::Tile;
use crate::theme::{Palette, TileStyle};

/// A number or a time in large digits, left-aligned and as tall as its area allows.
pub struct LargeNumber<'a> {
    pub text: &'a str,
    pub ink: Color,
    pub palette: &'a Palette,
}

impl StatefulWidget for LargeNumber<'_> {
    type State = Overlay;

    fn render(self, area: Rect, buf: &mut Buffer, overlay: &mut Overlay) {
        let Self { text, ink, palette } = self;
        let is_number = text.starts_with(|c: char| c.is_ascii_digit());
        let is_large = is_number && palette.tile_style != TileStyle::Text && area.height >= 3;
        if is_large && palette.has_pictures {
            let content = Content::Number { text: text.to_owned(), ink };
            overlay.scenes.push(Scene { area, content });
            return;
        }
        // Every font is an odd number of half rows tall, so leave the spare half row at the top.
        let whole = Patch::from(area);
        let room = Patch { y: whole.y + 1, height: whole.height - 1, ..whole };
        // Add two columns to cancel the font's side margins, which are needed only on a tile.
        match BlockFont::largest_without_quadrants(text, room.width + 2, room.height) {
            Some(font) if is_large => {
                font.paint(text, Patch { width: font.width(text), ..room }, ink, buf);
            }
            _ => Line::styled(text, Style::new().fg(ink).bold()).render(whole.middle_row(), buf),
        }
    }
}

/// A tile outside a board. It fills its area, or the largest square in it if drawn as a picture.
pub struct LargeTile<'a> {
    /// The tile whose colours are used.
    pub tile: Tile,
    pub label: Label,
    /// Whether to use the colour of an empty cell instead of the tile's colours.
    pub is_dark: bool,
    pub palette: &'a Palette,
}

impl<'a> LargeTile<'a> {
    pub fn new(tile: Tile, palette: &'a Palette) -> Self {
        Self { tile, label: Label::Value(tile), is_dark: false, palette }
    }
}

impl StatefulWidget for LargeTile<'_> {
    type State = Overlay;

    fn render(self, area: Rect, buf: &mut Buffer, overlay: &mut Overlay) {
        let Self { tile, label, is_dark, palette } = self;
        let view = TileView { tile, palette };
        let (face, ink) = if is_dark { (palette.empty, palette.muted) } else { view.colors() };
        let text = label.text(area.width.saturating_sub(2).into());
        let mut patch = Patch::from(area);
        if palette.has_pictures && palette.tile_style != TileStyle::Text && area.height >= 2 {
            write_centered(&text, palette.hidden_text(), patch.middle_row(), buf);
            overlay.scenes.push(Scene { area, content: Content::Tile { face, label, ink } });
            return;
        }
        let font = BlockFont::fitting(&text, patch.width, (patch.height - 1) * 5 / 9);
        let font = font.filter(|_| palette.tile_style != TileStyle::Text);
        // Block digits are an odd number of half rows tall. To centre them, the tile must be too.
        if font.is_some() {
            patch = Patch { y: patch.y + 1, height: patch.height - 1, ..patch };
        }
        if is_dark {
            patch.fill(face, buf);
        } else {
            view.paint_background(patch, buf);
        }
        if let Some(font) = font {
            font.paint(&text, patch, ink, buf);
            let last_row = patch.cells().rows().next_back().unwrap_or_default();
            write_centered(&text, Style::new().fg(face), last_row, buf);
        } else {
            write_centered(&text, Style::new().fg(ink).bold(), patch.middle_row(), buf);
        }
    }
}
