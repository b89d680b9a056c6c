//! The colours and styles that widgets draw with.

use std::fmt::Display;

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::game::Tile;

/// A theme at one colour depth. With no colours, all of them are the terminal's own.
#[derive(Clone, Debug, Default)]
pub struct Palette {
    pub background: Color,
    pub text: Color,
    pub muted: Color,
    pub accent: Color,
    pub danger: Color,
    pub board: Color,
    pub empty: Color,
    /// Each tile's face and digits.
    pub(super) tiles: Vec<(Color, Color)>,
    /// Whether the terminal can show nothing but ASCII for lines and blocks.
    pub is_ascii: bool,
}

impl Palette {
    pub fn is_colorless(&self) -> bool {
        self.tiles.is_empty()
    }

    /// Whether a tile may start and end half-way down a cell.
    pub fn has_half_cells(&self) -> bool {
        !self.is_ascii && !self.is_colorless()
    }

    /// A tile's face and digits.
    pub fn tile(&self, tile: Tile) -> (Color, Color) {
        let nth = usize::from(tile.rank().saturating_sub(1)).checked_rem(self.tiles.len());
        nth.map(|nth| self.tiles[nth]).unwrap_or_default()
    }

    /// Text on a solid patch of `color`.
    pub fn banner(&self, color: Color) -> Style {
        let style = Style::new().bold();
        if self.is_colorless() { style.reversed() } else { style.fg(self.background).bg(color) }
    }

    pub fn selected(&self) -> Style {
        self.banner(self.accent)
    }

    pub fn quiet(&self) -> Style {
        Style::new().fg(self.muted)
    }

    pub fn strong(&self) -> Style {
        Style::new().fg(self.accent).bold()
    }

    /// `Score 1204`: a quiet label and a bold value.
    pub fn figure(&self, label: String, value: impl Display) -> Line<'static> {
        let value = Span::styled(format!(" {value}"), Style::new().bold());
        Line::from(vec![Span::styled(label, self.quiet()), value])
    }
}
