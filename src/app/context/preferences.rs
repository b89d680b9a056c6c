//! The settings and the environment, with the palette and the texts that follow from them.

use ratatui::style::Color;

use super::{Environment, Outbox, PictureSupport};
use crate::app::speed::Speed;
use crate::controls::{Action, Binding, KeyMap};
use crate::settings::{Setting, Settings};
use crate::store::Request;
use crate::text::Texts;
use crate::theme::{Palette, Theme, TileStyle};

pub struct Preferences {
    settings: Settings,
    themes: Vec<Theme>,
    environment: Environment,
    palette: Palette,
    texts: Texts,
    autoplay_speed: Speed,
}

impl Preferences {
    pub fn new(settings: Settings, themes: Vec<Theme>, environment: Environment) -> Self {
        Self {
            palette: environment.palette(&settings, &themes),
            texts: settings.language.unwrap_or(environment.language).load_texts(),
            autoplay_speed: Speed::default(),
            settings,
            themes,
            environment,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn keys(&self) -> &KeyMap {
        &self.settings.keys
    }

    pub fn themes(&self) -> &[Theme] {
        &self.themes
    }

    pub fn environment(&self) -> &Environment {
        &self.environment
    }

    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    pub fn texts(&self) -> &Texts {
        &self.texts
    }

    /// Returns the two things that nearly all drawing needs.
    pub fn look(&self) -> (&Texts, &Palette) {
        (&self.texts, &self.palette)
    }

    pub fn autoplay_speed(&self) -> Speed {
        self.autoplay_speed
    }

    pub fn undo_binding(&self) -> Binding {
        self.keys().undo_binding(self.environment.can_suspend)
    }

    pub fn global_bindings(&self) -> [Binding; 4] {
        self.keys().always_active_bindings(self.environment.can_suspend)
    }

    /// Returns whether the palette depends on the background colour that the terminal reports.
    pub fn uses_terminal_background(&self) -> bool {
        let is_transparent = self.palette.background == Color::Reset;
        (self.settings.theme == Theme::AUTO || is_transparent) && !self.palette.is_colorless()
    }

    pub fn adjust_autoplay_speed(&mut self, action: Action) {
        self.autoplay_speed.adjust(action);
    }

    /// Applies a setting, without saving it.
    pub fn apply(&mut self, setting: Setting) {
        if let Setting::Language(language) = setting {
            self.texts = language.unwrap_or(self.environment.language).load_texts();
        }
        self.settings.set(setting);
        self.palette = self.environment.palette(&self.settings, &self.themes);
    }

    pub fn save(&mut self, setting: Setting, outbox: &mut Outbox) {
        self.apply(setting.clone());
        outbox.ask_store(Request::SaveSetting(setting));
    }

    /// Records something that has been found out about the terminal.
    pub fn update_environment(&mut self, change: impl FnOnce(&mut Environment)) {
        change(&mut self.environment);
        self.palette = self.environment.palette(&self.settings, &self.themes);
    }

    pub fn set_picture_support(&mut self, support: PictureSupport) {
        self.update_environment(|environment| {
            environment.picture_support = support;
            if support != PictureSupport::Trusted && environment.tile_style == TileStyle::Pictures {
                environment.tile_style = TileStyle::Blocks;
            }
        });
    }

    /// Lays the board out for picture tiles, if the terminal turned out to support them after
    /// start-up. The board may shift, so the app waits until it is hidden or the window is resized.
    pub fn switch_to_picture_layout(&mut self) {
        let Environment { picture_support, tile_style, .. } = self.environment;
        if picture_support == PictureSupport::Trusted && tile_style != TileStyle::Pictures {
            self.update_environment(|environment| environment.tile_style = TileStyle::Pictures);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::ENVIRONMENT;
    use crate::text::Language;

    #[test]
    fn the_palette_and_the_texts_follow_every_change() {
        let mut prefs = Preferences::new(Settings::default(), Theme::built_in(), ENVIRONMENT);
        let dark = prefs.palette().background;
        prefs.update_environment(|environment| environment.has_light_background = true);
        assert_ne!(prefs.palette().background, dark);
        prefs.apply(Setting::Theme(Theme::DARK.into()));
        prefs.apply(Setting::Language(Language::from_code("de")));
        assert_eq!((prefs.palette().background, &*prefs.texts().get("game-yes")), (dark, "Ja"));
    }
}
