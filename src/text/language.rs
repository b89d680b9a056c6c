//! Translations of the interface. Each language is one Fluent file in `assets/languages`.

use std::fmt::Display;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

use super::capitalized;
use crate::game::Direction;

/// Each language's code and its file, as `build.rs` found them.
const LANGUAGE_FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// A language that the game has a file for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Language(&'static str);

impl Language {
    pub const ENGLISH: Self = Self("en");

    pub fn all() -> impl Iterator<Item = Self> {
        LANGUAGE_FILES.iter().map(|file| Self(file.0))
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|language| language.0.eq_ignore_ascii_case(code))
    }

    /// Returns the language for a locale name such as `zh_CN.UTF-8` or `zh-Hans`.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let parts: Vec<_> = locale.split(['_', '-', '.', '@']).collect();
        // These regions write traditional characters, unless the locale names the other script.
        let implied =
            parts.iter().any(|part| ["TW", "HK", "MO"].contains(part)) && !parts.contains(&"Hans");
        let variants = parts[1..].iter().copied().chain(implied.then_some("Hant"));
        let mut codes = variants.map(|variant| format!("{}-{variant}", parts[0]));
        codes.find_map(|code| Self::from_code(&code)).or(Self::from_code(parts[0]))
    }

    pub fn code(self) -> &'static str {
        self.0
    }

    /// Returns the language's native name, for a player who cannot read the current language.
    pub fn native_name(self) -> &'static str {
        let name =
            self.fluent_source().lines().find_map(|line| line.strip_prefix("language-name = "));
        name.unwrap_or(self.0)
    }

    pub fn has_wide_glyphs(self) -> bool {
        self.native_name().width() > self.native_name().chars().count()
    }

    pub fn load_texts(self) -> Texts {
        let mut bundle = FluentBundle::new(self.0.parse().into_iter().collect());
        // Terminals draw Unicode's direction marks as boxes.
        bundle.set_use_isolating(false);
        // A test checks that every file parses, and that it has every message.
        let parsed = FluentResource::try_new(self.fluent_source().to_owned());
        bundle.add_resource_overriding(parsed.unwrap_or_else(|(valid_part, _)| valid_part));
        Texts(bundle)
    }

    /// Returns the contents of the language's Fluent file.
    pub fn fluent_source(self) -> &'static str {
        LANGUAGE_FILES.iter().find(|file| file.0 == self.0).map_or("", |file| file.1)
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Self::from_code(&String::deserialize(source)?)
            .ok_or_else(|| serde::de::Error::custom("no such language"))
    }
}

/// Passes small whole numbers to Fluent as numbers, so that they can select a plural form.
fn to_fluent(value: &dyn Display) -> FluentValue<'static> {
    let text = value.to_string();
    let number = text.parse::<u32>().ok().filter(|number| number.to_string() == text);
    number.map_or_else(|| text.into(), FluentValue::from)
}

/// The translated messages of one language.
pub struct Texts(FluentBundle<FluentResource>);

impl Texts {
    pub fn get(&self, id: &str) -> String {
        self.format(id, &[])
    }

    /// Formats the message `id` with `variables`. [`tr!`](super::tr) is shorthand for this.
    pub fn format(&self, id: &str, variables: &[(&str, &dyn Display)]) -> String {
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        let variables: FluentArgs =
            variables.iter().map(|(name, value)| (*name, to_fluent(value))).collect();
        let mut errors = Vec::new();
        let text = pattern.map(|p| self.0.format_pattern(p, Some(&variables), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "text {id}: {errors:?}");
        text.map_or_else(|| id.to_owned(), String::from)
    }

    pub fn direction_name(&self, direction: Direction) -> String {
        self.get(
            ["direction-left", "direction-up", "direction-down", "direction-right"]
                [direction as usize],
        )
    }

    /// Returns the direction's name, capitalised for the start of a sentence.
    pub fn capitalized_direction(&self, direction: Direction) -> String {
        capitalized(&self.direction_name(direction))
    }

    /// Prefixes `words` with a direction, as in `Left: keeps 512 in its corner`.
    pub fn prefix_with_direction(&self, direction: Direction, words: &str) -> String {
        self.prefix_with_label(&self.capitalized_direction(direction), words)
    }

    pub fn prefix_with_label(&self, label: &str, words: &str) -> String {
        self.format("text-labelled", &[("label", &label), ("words", &words)])
    }

    /// Joins sentences, with this language's full stop between them.
    pub fn join_sentences(&self, sentences: impl IntoIterator<Item = String>) -> String {
        let join = |one, two| self.format("text-joined", &[("one", &one), ("two", &two)]);
        sentences.into_iter().reduce(join).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use super::*;
    use crate::text::tr;

    fn read_sources_in_dir(path: &Path) -> String {
        match std::fs::read_dir(path) {
            Ok(entries) => {
                entries.map(|entry| read_sources_in_dir(&entry.unwrap().path())).collect()
            }
            Err(_) if path.extension().is_some_and(|extension| extension != "rs") => String::new(),
            Err(_) => std::fs::read_to_string(path).unwrap(),
        }
    }

    /// Returns each message's id and the variables that the message uses.
    fn variables_by_message_id(
        language: Language,
    ) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let (mut variables_by_id, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in language.fluent_source().lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(char::is_alphabetic) {
                id = line.split(' ').next().unwrap();
            }
            let variables = line.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
            variables_by_id.entry(id).or_default().extend(variables);
        }
        variables_by_id.remove("");
        variables_by_id
    }

    #[test]
    fn every_language_parses_and_has_the_english_texts_with_the_same_variables() {
        for language in Language::all() {
            assert!(
                FluentResource::try_new(language.fluent_source().into()).is_ok(),
                "{language:?}"
            );
            let (own, english) =
                (variables_by_message_id(language), variables_by_message_id(Language::ENGLISH));
            for id in own.keys().chain(english.keys()) {
                assert_eq!(own.get(id), english.get(id), "{id} in {language:?}");
            }
        }
    }

    #[test]
    fn the_code_and_the_files_name_the_same_texts() {
        let source = read_sources_in_dir(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let mut written: BTreeSet<&str> =
            variables_by_message_id(Language::ENGLISH).into_keys().collect();
        written.remove("language-name");
        let sections: BTreeSet<_> = written.iter().map(|id| id.split('-').next()).collect();
        let is_id = |word: &&str| {
            let is_plain = word.chars().all(|c| c.is_ascii_lowercase() || c == '-');
            is_plain && word.contains('-') && sections.contains(&word.split('-').next())
        };
        let used: BTreeSet<_> = source.split('"').filter(is_id).collect();
        assert_eq!(used.symmetric_difference(&written).collect::<Vec<_>>(), [&""; 0]);
    }

    #[test]
    fn a_count_picks_its_plural() {
        let texts = Language::ENGLISH.load_texts();
        let speeds = [1, 5].map(|steps| tr!(texts, "speed-steps", steps = steps));
        assert_eq!(speeds, ["1 step/s", "5 steps/s"]);
        assert_eq!(tr!(texts, "game-round", round = u64::MAX), "Round 18446744073709551615");
    }

    #[test]
    fn the_locale_picks_the_language() {
        let codes = ["zh_CN.UTF-8", "zh-Hans", "en_GB", "C"]
            .map(|locale| Language::from_locale(locale).map(Language::code));
        assert_eq!(codes, [Some("zh"), Some("zh"), Some("en"), None]);
    }
}
