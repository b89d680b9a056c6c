//! A tile or a number by itself, in the terminal's tile style: pictures, blocks or text.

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

/// A number or a time, from the left of its area and as tall as that.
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
        // Every font is an odd number of half rows tall. The spare half goes above it.
        let whole = Patch::from(area);
        let room = Patch { y: whole.y + 1, height: whole.height - 1, ..whole };
        // The fonts keep a margin, which a number needs only on a tile.
        match BlockFont::fitting_whole_columns(text, room.width + 2, room.height) {
            Some(font) if is_large => {
                font.paint(text, Patch { width: font.width(text), ..room }, ink, buf);
            }
            _ => Line::styled(text, Style::new().fg(ink).bold()).render(whole.middle_row(), buf),
        }
    }
}

/// A tile that is on no board. It fills its area, or as a picture the largest square in it.
pub struct LargeTile<'a> {
    /// It has the colours of this one.
    pub tile: Tile,
    pub label: Label,
    /// Whether it is as dark as an empty cell.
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
            write_centered(&text, palette.unseen(), patch.middle_row(), buf);
            overlay.scenes.push(Scene { area, content: Content::Tile { face, label, ink } });
            return;
        }
        let font = BlockFont::fitting(&text, patch.width, (patch.height - 1) * 5 / 9);
        let font = font.filter(|_| palette.tile_style != TileStyle::Text);
        // Block digits are an odd number of half rows tall, and so must be a tile to centre them.
        if font.is_some() {
            patch = Patch { y: patch.y + 1, height: patch.height - 1, ..patch };
        }
        if is_dark {
            patch.fill(face, buf);
        } else {
            view.paint_face(patch, buf);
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
