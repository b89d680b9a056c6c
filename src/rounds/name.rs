//! The name that a round is listed under.

use std::cmp::Ordering;
use std::fmt;

use caseless::Caseless;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

use crate::text::{clip_to_width, strip_unprintable};

/// The zero-width non-joiner and joiner, which Persian and emoji need.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// A player's name: at most 20 columns, and safe to print. Two names are equal if they differ only
/// in case, Unicode normalisation or invisible joiners.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct PlayerName(String);

impl PlayerName {
    pub const MAX_COLUMNS: usize = 20;
    /// The length limit in bytes, needed because combining accents take up no columns.
    const MAX_BYTES: usize = 160;

    pub fn is_within_limits(text: &str) -> bool {
        text.len() <= Self::MAX_BYTES && strip_unprintable(text).width() <= Self::MAX_COLUMNS
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Returns the characters that Unicode's "compatibility caseless match" compares.
    fn folded_chars(&self) -> impl Iterator<Item = char> {
        let visible = self.0.chars().filter(|c| !JOINERS.contains(c));
        visible.nfd().default_case_fold().nfkd().default_case_fold().nfkd()
    }
}

impl Ord for PlayerName {
    fn cmp(&self, other: &Self) -> Ordering {
        // The first two branches are shortcuts, since a list compares thousands of names.
        if self.0 == other.0 {
            Ordering::Equal
        } else if self.0.is_ascii() && other.0.is_ascii() {
            let [own, other] =
                [self, other].map(|name| name.0.bytes().map(|byte| byte.to_ascii_lowercase()));
            own.cmp(other)
        } else {
            self.folded_chars().cmp(other.folded_chars())
        }
    }
}

impl PartialOrd for PlayerName {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for PlayerName {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for PlayerName {}

impl From<&str> for PlayerName {
    fn from(text: &str) -> Self {
        let text = strip_unprintable(&text[..text.floor_char_boundary(Self::MAX_BYTES)]);
        let text = text.trim_matches(|c: char| c.is_whitespace() || JOINERS.contains(&c));
        Self(clip_to_width(text, Self::MAX_COLUMNS).to_owned())
    }
}

impl From<String> for PlayerName {
    fn from(text: String) -> Self {
        // Fast path: loading the history can parse ten thousand names, nearly all short ASCII.
        let is_plain =
            text.len() <= Self::MAX_COLUMNS && text.bytes().all(|b| b.is_ascii_graphic());
        if is_plain { Self(text) } else { Self::from(text.as_str()) }
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_loses_control_codes_and_stops_at_twenty_columns() {
        assert_eq!(PlayerName::from("\x1b]0;x\x07ada").as_str(), "]0;xada");
        assert_eq!(PlayerName::from("明".repeat(11)).as_str(), "明".repeat(10));
    }

    #[test]
    fn case_and_normalisation_do_not_tell_names_apart_but_accents_do() {
        let is_same = |a: &str, b: &str| PlayerName::from(a) == PlayerName::from(b);
        assert!(is_same("Ada", "aDA") && is_same("Stra\u{df}e", "STRASSE"));
        assert!(is_same("Zo\u{eb}", "ZOE\u{308}") && is_same("ａｄａ", "ada"));
        assert!(!is_same("Zo\u{eb}", "Zoe"));
    }

    #[test]
    fn joiners_are_kept_but_are_no_name_on_their_own() {
        assert_eq!(PlayerName::from("👩\u{200d}💻").as_str(), "👩\u{200d}💻");
        assert_eq!(PlayerName::from(" \u{200c}").as_str(), "");
    }
}
