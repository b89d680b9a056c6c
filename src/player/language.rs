//! The words on the screens, from `assets/languages`.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::{Deserialize, Serialize};

use crate::game::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    En,
    Zh,
}

impl Language {
    /// From a name such as `zh_CN.UTF-8` or `zh-Hans`.
    pub fn of_locale(locale: &str) -> Self {
        if locale.to_ascii_lowercase().starts_with("zh") { Self::Zh } else { Self::En }
    }

    pub fn texts(self) -> Texts {
        let json = match self {
            Self::En => include_str!("../../assets/languages/en.json"),
            Self::Zh => include_str!("../../assets/languages/zh.json"),
        };
        Texts(serde_json::from_str(json).unwrap_or_default())
    }
}

/// Borrows from the embedded files, which therefore may hold no JSON escapes.
#[derive(Debug)]
pub struct Texts(BTreeMap<&'static str, &'static str>);

impl Texts {
    pub fn get(&self, key: &'static str) -> &'static str {
        debug_assert!(self.0.contains_key(key), "no text for {key}");
        self.0.get(key).copied().unwrap_or(key)
    }

    pub fn way(&self, direction: Direction) -> &'static str {
        self.get(["way.left", "way.up", "way.down", "way.right"][direction as usize])
    }

    /// The text with `{0}`, `{1}` and so on replaced by `values`.
    pub fn fill(&self, key: &'static str, values: &[&dyn Display]) -> String {
        // Split at the braces, every second piece is a number.
        let pieces = self.get(key).split(['{', '}']).enumerate();
        let filled = pieces.map(|(nth, piece)| {
            let value =
                piece.parse().ok().filter(|_| nth % 2 == 1).and_then(|n: usize| values.get(n));
            value.map_or_else(|| piece.to_owned(), ToString::to_string)
        });
        filled.collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use super::*;

    fn source_under(path: &Path) -> String {
        match std::fs::read_dir(path) {
            Ok(entries) => entries.map(|entry| source_under(&entry.unwrap().path())).collect(),
            Err(_) => std::fs::read_to_string(path).unwrap(),
        }
    }

    #[test]
    fn both_languages_have_the_same_texts_with_the_same_blanks() {
        let outline = |language: Language| -> Vec<_> {
            let blanks = |text: &'static str| -> BTreeSet<_> {
                text.split(['{', '}']).skip(1).step_by(2).collect()
            };
            language.texts().0.into_iter().map(|(key, text)| (key, blanks(text))).collect()
        };
        assert_eq!(outline(Language::En), outline(Language::Zh));
    }

    #[test]
    fn the_code_and_the_files_name_the_same_texts() {
        let source = source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let written: BTreeSet<&str> = Language::En.texts().0.into_keys().collect();
        let sections: BTreeSet<_> = written.iter().map(|key| key.split('.').next()).collect();
        let is_key = |word: &&str| {
            word.split_once('.').is_some_and(|(section, name)| {
                let plain = name.chars().all(|c| c.is_ascii_lowercase() || c == '_');
                sections.contains(&Some(section)) && plain && !["json", "lock"].contains(&name)
            })
        };
        assert_eq!(source.split('"').filter(is_key).collect::<BTreeSet<_>>(), written);
    }

    #[test]
    fn the_locale_picks_the_language() {
        let languages = ["zh_CN.UTF-8", "zh-Hans", "en_GB", "C"].map(Language::of_locale);
        assert_eq!(languages, [Language::Zh, Language::Zh, Language::En, Language::En]);
    }
}
