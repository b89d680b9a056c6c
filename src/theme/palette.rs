//! The colours and styles that widgets draw with.

use std::fmt::Display;

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::TileStyle;
use super::color::{Rgb, mixed};
use crate::game::Tile;

/// The least contrast that WCAG 2 asks of bold text.
const BOLD_CONTRAST: f32 = 3.0;

/// A theme at one colour depth. With no colours, all of them are the terminal's own.
#[derive(Clone, Debug, Default)]
pub struct Palette {
    pub background: Color,
    pub text: Color,
    pub muted: Color,
    pub accent: Color,
    pub danger: Color,
    pub good: Color,
    pub board: Color,
    pub empty: Color,
    /// The background, or a colour like it where that is the terminal's own.
    pub(super) paper: Color,
    /// Each tile's face and digits.
    pub(super) tiles: Vec<(Color, Color)>,
    /// Whether the terminal can show nothing but ASCII for lines and blocks.
    pub is_ascii: bool,
    /// The best grade of tile that a board is laid out for.
    pub tile_style: TileStyle,
    /// Whether the terminal has been found to show pictures. The layout does not wait for that.
    pub has_pictures: bool,
}

impl Palette {
    pub fn is_colorless(&self) -> bool {
        self.tiles.is_empty()
    }

    /// Whether a tile may start and end half-way down a cell.
    pub fn has_half_cells(&self) -> bool {
        self.tile_style != TileStyle::Text && !self.is_ascii && !self.is_colorless()
    }

    /// A tile's face and digits.
    pub fn tile(&self, tile: Tile) -> (Color, Color) {
        let nth = usize::from(tile.rank().saturating_sub(1)).checked_rem(self.tiles.len());
        nth.map(|nth| self.tiles[nth]).unwrap_or_default()
    }

    /// A tile's number as text: in the tile's colour, darkened or lightened until it can be read,
    /// on a highlighted row too.
    pub fn tile_text(&self, tile: Tile) -> Style {
        let Some(paper) = Rgb::of(self.paper) else { return Style::new().bold() };
        let away = if paper.is_light() { Rgb::BLACK } else { Rgb::WHITE };
        let mut shades = [0.0, 0.15, 0.3, 0.45, 0.6]
            .into_iter()
            .map(|share| mixed(self.tile(tile).0, away, share));
        let grounds = [paper, self.highlighted().bg.and_then(Rgb::of).unwrap_or(paper)];
        let stands_out =
            |ink: Rgb| grounds.iter().all(|&ground| ink.contrast(ground) >= BOLD_CONTRAST);
        let readable = shades.find(|&shade| Rgb::of(shade).is_some_and(stands_out));
        Style::new().fg(readable.unwrap_or(self.text)).bold()
    }

    /// ` 1024 `, as a small tile in a line of text.
    pub fn chip(&self, tile: Tile) -> Span<'static> {
        let (face, ink) = self.tile(tile);
        Span::styled(format!(" {tile} "), Style::new().fg(ink).bg(face).bold())
    }

    /// Gold, silver or bronze, as a patch: thin digits in those colours are lost on a light page.
    pub fn medal(&self, place: usize) -> Option<Style> {
        let (metals, ink) = match self.board {
            Color::Reset => return (place < 3).then(|| Style::new().bold()),
            Color::Indexed(..16) => ([11, 7, 3], 0),
            _ => ([220, 250, 173], 16),
        };
        Some(Style::new().fg(Color::Indexed(ink)).bg(Color::Indexed(*metals.get(place)?)))
    }

    /// Text on a solid patch of `color`.
    pub fn banner(&self, color: Color) -> Style {
        let style = Style::new().bold();
        if self.is_colorless() { style.reversed() } else { style.fg(self.paper).bg(color) }
    }

    pub fn selected(&self) -> Style {
        self.banner(self.accent)
    }

    /// A button that is not selected.
    pub fn resting(&self) -> Style {
        if self.is_colorless() { Style::new().reversed() } else { Style::new().bg(self.empty) }
    }

    /// A row that stands out and keeps its own colours, which must stay readable on it.
    pub fn highlighted(&self) -> Style {
        match (self.empty, Rgb::of(self.paper)) {
            (Color::Indexed(..16), _) | (_, None) => Style::new().reversed(),
            (_, Some(paper)) if paper.is_light() => Style::new().bg(mixed(self.empty, paper, 0.55)),
            _ => self.resting(),
        }
    }

    /// For text that only a copy of the screen has, where the eye sees a picture or large digits.
    pub fn unseen(&self) -> Style {
        Style::new().fg(self.background).hidden()
    }

    /// The label above a large number. A copy of the screen has the number after it.
    pub fn label_for_large(&self, label: String, value: &str) -> Line<'static> {
        let for_copying = Span::styled(format!(" {value}"), self.unseen());
        Line::from(vec![Span::styled(label, self.quiet()), for_copying])
    }

    pub fn quiet(&self) -> Style {
        Style::new().fg(self.muted)
    }

    pub fn strong(&self) -> Style {
        Style::new().fg(self.accent).bold()
    }

    /// A quiet text in which the value stands out, wherever its language puts that.
    pub fn stressing(&self, text: &str, value: impl Display, style: Style) -> Line<'static> {
        let value = value.to_string();
        let quiet = |part: &str| Span::styled(part.to_owned(), self.quiet());
        match text.split_once(&value) {
            Some((before, after)) => {
                Line::from(vec![quiet(before), Span::styled(value, style), quiet(after)])
            }
            None => quiet(text).into(),
        }
    }

    /// `Score 1204`: a quiet label and a bold value.
    pub fn figure(&self, label: String, value: impl Display) -> Line<'static> {
        let value = Span::styled(format!(" {value}"), Style::new().bold());
        Line::from(vec![Span::styled(label, self.quiet()), value])
    }
}
