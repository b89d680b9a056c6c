//! The settings, and what follows from them on this system: colours, words and a name.

use jiff::Timestamp;
use jiff::civil::DateTime;

use crate::player::{ColorDepth, Language, Name, Palette, Setting, Settings, Texts, Theme};

/// What the environment says, for the settings that are left to it.
pub struct System {
    pub colors: ColorDepth,
    pub language: Language,
    pub ascii: bool,
    // Functions, so that start-up need not look up the user or the time zone.
    pub login: fn() -> Name,
    pub local_time: fn(Timestamp) -> DateTime,
}

pub struct Look {
    pub settings: Settings,
    pub themes: Vec<Theme>,
    pub system: System,
    pub palette: Palette,
    pub texts: Texts,
}

impl Look {
    pub fn new(settings: Settings, themes: Vec<Theme>, system: System) -> Self {
        let (palette, texts) = resolve(&settings, &themes, &system);
        Self { settings, themes, system, palette, texts }
    }

    pub fn set(&mut self, setting: Setting) {
        self.settings.set(setting);
        (self.palette, self.texts) = resolve(&self.settings, &self.themes, &self.system);
    }

    pub fn name(&self) -> Name {
        let chosen = &self.settings.name;
        if chosen.as_str().is_empty() { (self.system.login)() } else { chosen.clone() }
    }

    /// Whether a tile may start and end half-way down a cell.
    pub fn has_half_cells(&self) -> bool {
        !self.system.ascii && !self.palette.is_colorless()
    }
}

fn resolve(settings: &Settings, themes: &[Theme], system: &System) -> (Palette, Texts) {
    let depth = settings.colors.unwrap_or(system.colors);
    let palette = Theme::find(themes, &settings.theme).map(|theme| theme.palette(depth));
    (palette.unwrap_or_default(), settings.language.unwrap_or(system.language).texts())
}
