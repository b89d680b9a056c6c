//! The player's preferences, which are stored in `settings.json` and edited on the settings screen.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::controls::KeyMap;
use crate::rounds::PlayerName;
use crate::text::Language;
use crate::theme::{ColorDepth, Theme, TileStyle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Animation {
    Off,
    Fast,
    Normal,
    Slow,
}

/// The `name` setting as the game last saved it, and for which login. A `name` that differs from it
/// was typed into the file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedName {
    pub name: PlayerName,
    pub login: PlayerName,
}

/// One entry of `settings.json`. `None` is written as `"auto"` and means the detected value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    Theme(String),
    Colors(Option<ColorDepth>),
    Tiles(Option<TileStyle>),
    Animation(Animation),
    Language(Option<Language>),
    Name(PlayerName),

    SavedName(SavedName),
    Bell(bool),
    Mouse(bool),
    Clock(bool),
    Tutor(bool),
    /// Parsed separately, binding by binding, so that one invalid key does not discard the others.
    #[serde(skip_deserializing)]
    Keys(KeyMap),
}

impl Setting {
    fn parse(name: &str, value: &Value) -> Option<Self> {
        let value = match (name, value) {
            ("name", Value::String(text)) if !PlayerName::is_within_limits(text) => return None,
            ("name" | "theme", _) => value.clone(),
            ("colors" | "tiles" | "language", Value::String(text))
                if text.eq_ignore_ascii_case("auto") =>
            {
                Value::Null
            }
            (_, Value::String(text)) => text.to_lowercase().into(),
            ("colors", Value::Number(number)) => number.to_string().into(),
            ("animation", Value::Bool(on)) => if *on { "normal" } else { "off" }.into(),
            _ => value.clone(),
        };
        serde_json::from_value(Map::from_iter([(name.to_owned(), value)]).into()).ok()
    }

    pub fn write_into(&self, file: &mut Map<String, Value>) {
        if let Ok(Value::Object(entry)) = serde_json::to_value(self) {
            let or_auto = |value: Value| if value.is_null() { "auto".into() } else { value };
            file.extend(entry.into_iter().map(|(name, value)| (name, or_auto(value))));
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub theme: String,
    pub colors: Option<ColorDepth>,
    pub tiles: Option<TileStyle>,
    pub animation: Animation,
    pub language: Option<Language>,
    /// These two say who plays at start-up. After that, ask `CurrentPlayer`.
    pub name: PlayerName,
    pub saved_name: Option<SavedName>,
    pub bell: bool,
    pub mouse: bool,
    pub clock: bool,
    pub tutor: bool,
    pub keys: KeyMap,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::AUTO.to_owned(),
            colors: None,
            tiles: None,
            animation: Animation::Normal,
            language: None,
            name: PlayerName::default(),
            saved_name: None,
            bell: false,
            mouse: false,
            clock: false,
            tutor: false,
            keys: KeyMap::default(),
        }
    }
}

impl Settings {
    const SETTING_NAMES: [&str; 12] = [
        "theme",
        "colors",
        "tiles",
        "animation",
        "language",
        "name",
        "saved_name",
        "bell",
        "mouse",
        "clock",
        "tutor",
        "keys",
    ];

    /// Parses a settings file. Returns the valid settings and the names of the invalid entries.
    pub fn parse(file: &Map<String, Value>, themes: &[Theme]) -> (Self, Vec<String>) {
        let (mut settings, mut invalid_names) = (Self::default(), Vec::new());
        // Unknown entries are ignored, unless the name looks like a typo of a known setting.
        let resembles_setting = |name: &str| {
            Self::SETTING_NAMES
                .iter()
                .any(|known| strsim::osa_distance(known, &name.to_lowercase()) <= 1)
        };
        for (name, value) in file.iter().filter(|(name, _)| resembles_setting(name)) {
            match (Setting::parse(name, value), value) {
                (Some(Setting::Theme(requested)), _) => {
                    match Theme::canonical_name(themes, &requested) {
                        Some(theme) => settings.theme = theme,
                        None => invalid_names.push(name.clone()),
                    }
                }
                (Some(setting), _) => settings.set(setting),
                (None, Value::Object(keys)) if name == "keys" => {
                    invalid_names.extend(settings.keys.apply_keys_setting(keys));
                }
                (None, Value::String(_)) if name == "name" => {
                    invalid_names.push(format!("name (over {} columns)", PlayerName::MAX_COLUMNS));
                }
                (None, _) => invalid_names.push(name.clone()),
            }
        }
        (settings, invalid_names)
    }

    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Theme(theme) => self.theme = theme,
            Setting::Colors(colors) => self.colors = colors,
            Setting::Tiles(tiles) => self.tiles = tiles,
            Setting::Animation(animation) => self.animation = animation,
            Setting::Language(language) => self.language = language,
            Setting::Name(name) => self.name = name,
            Setting::SavedName(saved) => self.saved_name = Some(saved),
            Setting::Bell(bell) => self.bell = bell,
            Setting::Mouse(mouse) => self.mouse = mouse,
            Setting::Clock(clock) => self.clock = clock,
            Setting::Tutor(tutor) => self.tutor = tutor,
            Setting::Keys(keys) => self.keys = keys,
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn parse_settings(file: &Value) -> (Settings, Vec<String>) {
        Settings::parse(file.as_object().unwrap(), &Theme::built_in())
    }

    #[test]
    fn a_wrong_setting_is_named_and_the_rest_apply() {
        let (settings, invalid_names) = parse_settings(&json!({
            "theme": "plaid", "bell": "loud", "mouse": true, "colors": 256, "language": "ZH",
            "name": "a name of over twenty columns", "keys": {"up": []}, "from_a_later_version": 1,
            "theem": "light"
        }));
        assert_eq!(invalid_names, ["bell", "name (over 20 columns)", "theem", "theme"]);
        assert_eq!((settings.mouse, settings.bell), (true, false));
        assert_eq!(settings.colors, Some(ColorDepth::Indexed));
        assert_eq!(
            (settings.language, settings.theme.as_str()),
            (Language::from_code("zh"), "auto")
        );
    }

    #[test]
    fn a_theme_is_found_in_any_case() {
        assert_eq!(parse_settings(&json!({"theme": "LIGHT"})).0.theme, "light");
    }

    #[test]
    fn what_is_written_is_read_back() {
        let changes = [
            Setting::Theme("light".into()),
            Setting::Colors(Some(ColorDepth::Ansi)),
            Setting::Tiles(Some(TileStyle::Text)),
            Setting::Animation(Animation::Off),
            Setting::Language(None),
            Setting::Name("Auto 小明".into()),
            Setting::Bell(true),
            Setting::Keys(KeyMap::preset_layouts()[1].1.clone()),
        ];
        let (mut file, mut expected) = (Map::new(), Settings::default());
        for change in changes {
            change.write_into(&mut file);
            expected.set(change);
        }
        assert_eq!(file["language"], "auto");
        assert_eq!(parse_settings(&file.into()), (expected, vec![]));
    }
}
