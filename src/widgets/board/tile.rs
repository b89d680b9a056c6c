//! One tile: its face and its number.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use crate::game::Tile;
use crate::text::tile_label;
use crate::theme::Palette;
use crate::widgets::Patch;
use crate::widgets::big_number::Font;
use crate::widgets::centered;

/// The tile that the game is named after.
const PRIZE: Tile = Tile::of_rank(11);

#[derive(Clone, Copy)]
pub struct TileView<'a> {
    pub tile: Tile,
    /// `None` for plain digits. A board gives all its tiles the same.
    pub font: Option<Font>,
    pub palette: &'a Palette,
}

impl Widget for TileView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.paint(area.into(), buf);
    }
}

impl<'a> TileView<'a> {
    pub fn plain(tile: Tile, palette: &'a Palette) -> Self {
        Self { tile, font: None, palette }
    }

    /// Like `render`, but to the half cell.
    pub fn paint(self, patch: Patch, buf: &mut Buffer) {
        self.paint_face(patch, buf);
        self.paint_number(patch, buf);
    }

    pub fn paint_face(self, patch: Patch, buf: &mut Buffer) {
        if !self.palette.is_colorless() {
            patch.fill(self.palette.tile(self.tile).0, buf);
            return;
        }
        let cells = patch.cells().intersection(buf.area);
        Clear.render(cells, buf);
        if cells.height >= 3 {
            // Heavier outlines stand in for hotter colours.
            let weights = [BorderType::Rounded, BorderType::Thick, BorderType::Double];
            let weight = usize::from(self.tile.value() >= 128) + usize::from(self.tile >= PRIZE);
            Block::bordered().border_type(weights[weight]).render(cells, buf);
        } else if cells.width >= 6 {
            Line::from("[").render(cells, buf);
            Line::from("]").right_aligned().render(cells, buf);
        }
    }

    pub fn paint_number(self, patch: Patch, buf: &mut Buffer) {
        if self.font.is_none() {
            let outline = if self.palette.is_colorless() && patch.width >= 6 { 2 } else { 0 };
            self.paint_text(
                &tile_label(self.tile, (patch.width - outline).max(0) as usize),
                patch,
                buf,
            );
            return;
        }
        let label = self.tile.to_string();
        self.paint_text(&label, patch, buf);
        // This is unseen, but lets a copy of the screen be read back.
        let place = centered(self.label_row(patch), label.len() as u16, 1).intersection(buf.area);
        Line::styled(label, Style::new().fg(self.palette.tile(self.tile).0)).render(place, buf);
    }

    /// Block digits are left out of a new tile until it has grown large enough for them.
    pub fn paint_text(self, text: &str, patch: Patch, buf: &mut Buffer) {
        match self.font {
            Some(font) if font.fits(text, patch) => {
                font.paint(text, patch, self.palette.tile(self.tile).1, buf)
            }
            Some(_) => {}
            None => Line::styled(text, self.ink())
                .render(centered(patch.middle_row(), text.len() as u16, 1), buf),
        }
    }

    /// The font in which a tile of this size holds `text` with a margin.
    pub fn font_for(text: &str, patch: Patch, palette: &Palette) -> Option<Font> {
        let outline = i32::from(palette.is_colorless());
        Font::fitting(text, patch.grown(-1 - outline, -1 - outline), palette)
    }

    /// An empty cell's dot. It is seen only where a colour alone might not show, as on the Linux
    /// console, but it always lets a copy of the screen be read back.
    pub fn paint_dot(self, patch: Patch, buf: &mut Buffer) {
        let palette = self.palette;
        let is_seen = matches!(palette.empty, Color::Reset | Color::Indexed(..16));
        let ink = Style::new().fg(if is_seen { palette.muted } else { palette.empty });
        Line::styled("·", ink).render(centered(self.label_row(patch), 1, 1), buf);
    }

    /// The row for a cell's text: the middle one, unless block digits need that.
    fn label_row(self, patch: Patch) -> Rect {
        let cells = patch.cells();
        if self.font.is_some() {
            Rect { y: cells.bottom().saturating_sub(1), height: 1, ..cells }
        } else {
            patch.middle_row()
        }
    }

    pub fn ink(self) -> Style {
        Style::new().fg(self.palette.tile(self.tile).1).bold()
    }
}
