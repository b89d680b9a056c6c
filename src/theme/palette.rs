//! The colours and styles that widgets draw with.

use std::fmt::Display;

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::TileStyle;
use super::color::{Rgb, blend_with_tint};
use crate::game::Tile;

/// The minimum contrast ratio that the WCAG 2 accessibility guidelines require for bold text.
const MIN_BOLD_TEXT_CONTRAST: f32 = 3.0;

/// A theme's colours at one colour depth. In a colourless palette, every colour is `Color::Reset`.
#[derive(Clone, Debug, Default)]
pub struct Palette {
    pub background: Color,
    pub text: Color,
    pub muted: Color,
    pub accent: Color,
    pub danger: Color,
    pub good: Color,
    pub board: Color,
    pub empty_cell: Color,
    /// The background colour, or black or white if the theme uses the terminal's default.
    pub(super) concrete_background: Color,
    /// The background colour and digit colour of each tile, starting with the 2 tile.
    pub(super) tiles: Vec<(Color, Color)>,
    /// Whether lines and blocks must be drawn with ASCII characters.
    pub is_ascii: bool,
    /// The preferred tile style. A board uses a simpler style if this one does not fit.
    pub tile_style: TileStyle,
    /// Whether the terminal is known to support pictures. This affects how tiles are drawn, but not
    /// their size or position.
    pub supports_pictures: bool,
}

impl Palette {
    pub fn is_colorless(&self) -> bool {
        self.tiles.is_empty()
    }

    /// Returns whether a tile may start and end half-way down a terminal cell.
    pub fn supports_half_row_tiles(&self) -> bool {
        self.tile_style != TileStyle::Text && !self.is_ascii && !self.is_colorless()
    }

    /// Returns a tile's background colour and digit colour.
    pub fn tile_colors(&self, tile: Tile) -> (Color, Color) {
        let nth = usize::from(tile.rank().saturating_sub(1)).checked_rem(self.tiles.len());
        nth.map(|nth| self.tiles[nth]).unwrap_or_default()
    }

    /// Returns the style for a tile's number in text: the tile's colour, darkened or lightened
    /// until it is readable on both normal and highlighted rows.
    pub fn tile_text_style(&self, tile: Tile) -> Style {
        let Some(background) = Rgb::from_color(self.concrete_background) else {
            return Style::new().bold();
        };
        let tint = if background.is_light() { Rgb::BLACK } else { Rgb::WHITE };
        let mut shades = [0.0, 0.15, 0.3, 0.45, 0.6]
            .into_iter()
            .map(|share| blend_with_tint(self.tile_colors(tile).0, tint, share));
        let backgrounds = [
            background,
            self.highlighted_row_style().bg.and_then(Rgb::from_color).unwrap_or(background),
        ];
        let stands_out = |color: Rgb| {
            backgrounds.iter().all(|&behind| color.contrast_ratio(behind) >= MIN_BOLD_TEXT_CONTRAST)
        };
        let readable = shades.find(|&shade| Rgb::from_color(shade).is_some_and(stands_out));
        Style::new().fg(readable.unwrap_or(self.text)).bold()
    }

    /// Formats a tile as a small coloured label for a line of text, such as ` 1024 `.
    pub fn tile_badge(&self, tile: Tile) -> Span<'static> {
        let (background, text_color) = self.tile_colors(tile);
        Span::styled(format!(" {tile} "), Style::new().fg(text_color).bg(background).bold())
    }

    /// Returns the gold, silver or bronze style for the top three places, counted from 0. The medal
    /// colour is the background, since text in these colours is hard to read in a light theme.
    pub fn medal_style(&self, place: usize) -> Option<Style> {
        let (metals, text_color) = match self.board {
            Color::Reset => return (place < 3).then(|| Style::new().bold()),
            Color::Indexed(..16) => ([11, 7, 3], 0),
            _ => ([220, 250, 173], 16),
        };
        Some(Style::new().fg(Color::Indexed(text_color)).bg(Color::Indexed(*metals.get(place)?)))
    }

    /// Returns the style for bold text on a background of `color`.
    pub fn banner_style(&self, color: Color) -> Style {
        let style = Style::new().bold();
        if self.is_colorless() {
            style.reversed()
        } else {
            style.fg(self.concrete_background).bg(color)
        }
    }

    pub fn selected_style(&self) -> Style {
        self.banner_style(self.accent)
    }

    /// Returns the style of a button that is not selected.
    pub fn unselected_button_style(&self) -> Style {
        if self.is_colorless() { Style::new().reversed() } else { Style::new().bg(self.empty_cell) }
    }

    /// Returns the style of a highlighted row, on which the row's own text colours stay readable.
    pub fn highlighted_row_style(&self) -> Style {
        match (self.empty_cell, Rgb::from_color(self.concrete_background)) {
            (Color::Indexed(..16), _) | (_, None) => Style::new().reversed(),
            (_, Some(background)) if background.is_light() => {
                Style::new().bg(blend_with_tint(self.empty_cell, background, 0.55))
            }
            _ => self.unselected_button_style(),
        }
    }

    /// Returns the style for hidden text, which lets the player copy a number that is drawn as a
    /// picture or in large digits.
    pub fn hidden_text_style(&self) -> Style {
        Style::new().fg(self.background).hidden()
    }

    /// Returns the label above a large number, followed by `value` as hidden text for copying.
    pub fn large_number_label(&self, label: String, value: &str) -> Line<'static> {
        let for_copying = Span::styled(format!(" {value}"), self.hidden_text_style());
        Line::from(vec![Span::styled(label, self.muted_style()), for_copying])
    }

    pub fn muted_style(&self) -> Style {
        Style::new().fg(self.muted)
    }

    pub fn bold_accent_style(&self) -> Style {
        Style::new().fg(self.accent).bold()
    }

    /// Returns `text` in the muted colour, with the first occurrence of `value` in `style`. The
    /// value is searched for because its position depends on the language.
    pub fn emphasize_value(&self, text: &str, value: impl Display, style: Style) -> Line<'static> {
        let value = value.to_string();
        let muted = |part: &str| Span::styled(part.to_owned(), self.muted_style());
        match text.split_once(&value) {
            Some((before, after)) => {
                Line::from(vec![muted(before), Span::styled(value, style), muted(after)])
            }
            None => muted(text).into(),
        }
    }

    /// Formats a muted label and a bold value, such as `Score 1204`.
    pub fn labeled_value_line(&self, label: String, value: impl Display) -> Line<'static> {
        let value = Span::styled(format!(" {value}"), Style::new().bold());
        Line::from(vec![Span::styled(label, self.muted_style()), value])
    }
}
