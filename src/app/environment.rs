//! What the system and the terminal say, and the looks that follow from that and the settings.

use std::cell::LazyCell;

use jiff::tz::TimeZone;

use crate::rounds::Name;
use crate::settings::Settings;
use crate::text::Language;
use crate::theme::{ColorDepth, Palette, Theme, TileStyle};

/// What the system says, for the settings that are left to it.
pub struct Environment {
    pub colors: ColorDepth,
    pub wants_no_color: bool,
    /// Whether the terminal's own background is light.
    pub is_light: bool,
    pub language: Language,
    pub ascii: bool,
    /// The grade of tile that `auto` stands for. It is a guess until the terminal has answered.
    pub tile_style: TileStyle,
    pub graphics: Graphics,
    /// Whether there is a shell to return to.
    pub can_suspend: bool,
    pub login: Name,
    /// Finding it takes longer than all the rest of starting up, and few screens need it.
    pub time_zone: LazyCell<TimeZone>,
}

/// What the terminal's answers say of pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Graphics {
    Unknown,
    Absent,
    /// It takes them, but may move them wrongly, so it gets them only if the player chooses.
    Untried,
    Trusted,
}

impl Environment {
    /// The theme that `auto` stands for. By NO_COLOR's own convention, a choice of colours beats it.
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
