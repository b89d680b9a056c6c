//! The detected properties of the system and terminal, and the palette derived from them.

use std::cell::LazyCell;

use jiff::tz::TimeZone;

use crate::rounds::Name;
use crate::settings::Settings;
use crate::text::Language;
use crate::theme::{ColorDepth, Palette, Theme, TileStyle};

/// Detected system properties, which supply the values of settings left on `auto`.
pub struct Environment {
    pub colors: ColorDepth,
    pub wants_no_color: bool,
    /// Whether the terminal's own background is light.
    pub is_light: bool,
    pub language: Language,
    pub ascii: bool,
    /// The tile style that `auto` selects. This is a guess until the terminal answers our queries.
    pub tile_style: TileStyle,
    pub graphics: Graphics,
    /// Whether the game can be suspended, which needs a shell to return to.
    pub can_suspend: bool,
    pub login: Name,
    /// Loaded lazily, because the lookup is slower than the rest of start-up and few screens need
    /// it.
    pub time_zone: LazyCell<TimeZone>,
}

/// The terminal's support for pictures, according to its answers to our queries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Graphics {
    Unknown,
    Absent,
    /// The terminal accepts pictures but may move them wrongly, so the player must opt in.
    Untried,
    Trusted,
}

impl Environment {
    /// Returns the theme that `auto` selects. An explicit colour depth overrides `NO_COLOR`, as
    /// that convention requires.
    pub fn theme(&self, settings: &Settings) -> &'static str {
        match (self.wants_no_color && settings.colors.is_none(), self.is_light) {
            (true, _) => Theme::COLORLESS,
            (false, true) => Theme::LIGHT,
            (false, false) => Theme::DARK,
        }
    }

    pub fn palette(&self, settings: &Settings, themes: &[Theme]) -> Palette {
        let depth = settings.colors.unwrap_or(self.colors);
        let theme = Theme::find(themes, &settings.theme)
            .or_else(|| Theme::find(themes, self.theme(settings)));
        let mut palette =
            theme.map(|theme| theme.palette(depth, self.is_light)).unwrap_or_default();
        palette.is_ascii = self.ascii;
        palette.tile_style = match settings.tiles.unwrap_or(self.tile_style) {
            _ if palette.is_ascii || palette.is_colorless() => TileStyle::Text,
            TileStyle::Pictures if self.graphics == Graphics::Absent => TileStyle::Blocks,
            tile_style => tile_style,
        };
        palette.has_pictures = match settings.tiles {
            None => self.graphics == Graphics::Trusted,
            Some(TileStyle::Pictures) => {
                matches!(self.graphics, Graphics::Trusted | Graphics::Untried)
            }
            Some(TileStyle::Blocks | TileStyle::Text) => false,
        };
        palette
    }
}
