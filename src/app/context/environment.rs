//! The detected properties of the system and terminal, and the palette derived from them.

use jiff::tz::TimeZone;

use crate::settings::Settings;
use crate::text::Language;
use crate::theme::{ColorDepth, Palette, Theme, TileStyle};

/// Detected system properties, which supply the values of settings left on `auto`.
#[derive(Clone, Copy)]
pub struct Environment {
    pub color_depth: ColorDepth,
    pub wants_no_color: bool,
    /// Whether the terminal's own background is light.
    pub has_light_background: bool,
    pub language: Language,
    pub is_ascii_only: bool,
    /// The tile style that `auto` selects. This is a guess until the terminal answers our queries.
    pub tile_style: TileStyle,
    pub picture_support: PictureSupport,
    /// Whether the game can be suspended, which needs a shell to return to.
    pub can_suspend: bool,

    pub find_time_zone: fn() -> TimeZone,
}

/// The terminal's support for pictures, according to its answers to our queries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureSupport {
    Unknown,
    Unsupported,
    /// The terminal accepts pictures but is not known to animate them correctly, so they are used
    /// only if the player chooses picture tiles.
    NeedsOptIn,
    Trusted,
}

impl Environment {
    /// Returns the theme to use when the theme setting is `auto`. If the player has set a colour
    /// depth, `NO_COLOR` is ignored, since the `NO_COLOR` standard lets explicit settings win.
    pub fn auto_theme_name(&self, settings: &Settings) -> &'static str {
        match (self.wants_no_color && settings.colors.is_none(), self.has_light_background) {
            (true, _) => Theme::COLORLESS,
            (false, true) => Theme::LIGHT,
            (false, false) => Theme::DARK,
        }
    }

    pub fn palette(&self, settings: &Settings, themes: &[Theme]) -> Palette {
        let depth = settings.colors.unwrap_or(self.color_depth);
        let theme = Theme::find(themes, &settings.theme)
            .or_else(|| Theme::find(themes, self.auto_theme_name(settings)));
        let mut palette = theme
            .map(|theme| theme.to_palette(depth, self.has_light_background))
            .unwrap_or_default();
        palette.is_ascii = self.is_ascii_only;
        palette.tile_style = match settings.tiles.unwrap_or(self.tile_style) {
            _ if palette.is_ascii || palette.is_colorless() => TileStyle::Text,
            TileStyle::Pictures if self.picture_support == PictureSupport::Unsupported => {
                TileStyle::Blocks
            }
            tile_style => tile_style,
        };
        palette.supports_pictures = match settings.tiles {
            None => self.picture_support == PictureSupport::Trusted,
            Some(TileStyle::Pictures) => {
                matches!(self.picture_support, PictureSupport::Trusted | PictureSupport::NeedsOptIn)
            }
            Some(TileStyle::Blocks | TileStyle::Text) => false,
        };
        palette
    }
}
