//! Checks that no text is truncated in any language.

use unicode_width::UnicodeWidthChar;

use super::screen_text;
use super::screens::every_screen;
use crate::settings::Setting;
use crate::text::Language;

/// Splits each message at its variables, and returns each literal part with the message's id.
fn message_literal_parts(language: Language) -> Vec<(&'static str, String)> {
    let mut phrases = Vec::new();
    let mut id = "";
    for line in language.fluent_source().lines().filter(|line| !line.starts_with('#')) {
        let words = match line.split_once(" = ") {
            Some((name, words)) => {
                id = name;
                words
            }
            None => line.split_once(']').map_or(line, |variant| variant.1),
        };
        let runs = words.split(['{', '}']).filter(|run| !run.contains('$'));
        // Ignore case, because a word such as "left" is capitalised when it starts a sentence.
        phrases.extend(runs.map(|run| (id, run.trim().to_lowercase())));
    }
    phrases
}

/// Returns whether all of `phrase` is on the screen. Text may wrap, so each word and each wide
/// character is looked up separately.
fn is_phrase_fully_shown(phrase: &str, screen: &str) -> bool {
    let is_wide = |c: char| c.width() == Some(2);
    phrase.split(|c| c == ' ' || is_wide(c)).all(|word| screen.contains(word))
        && phrase.chars().filter(|&c| is_wide(c)).all(|c| screen.contains(c))
}

/// Returns the truncated phrases: those whose start or end is on the screen without being part of a
/// complete phrase.
fn truncated_phrases<'a>(
    phrases: &'a [(&str, String)],
    screen: &str,
) -> Vec<&'a (&'a str, String)> {
    let (whole, others): (Vec<_>, Vec<_>) =
        phrases.iter().partition(|phrase| is_phrase_fully_shown(&phrase.1, screen));
    let is_stray_fragment = |part: &[char]| {
        let part = String::from_iter(part);
        screen.contains(&part) && !whole.iter().any(|phrase| phrase.1.contains(part.trim()))
    };
    let is_truncated = |phrase: &&(&str, String)| {
        let letters: Vec<char> = phrase.1.chars().collect();
        let fragment_length = (letters.len() * 3 / 4).min(16);
        fragment_length >= 4
            && (is_stray_fragment(&letters[..fragment_length])
                || is_stray_fragment(&letters[letters.len() - fragment_length..]))
    };
    others.into_iter().filter(is_truncated).collect()
}

#[test]
fn a_cut_text_is_noticed() {
    let phrases = [("help-slide", "join the tiles, and get to 2048".to_owned())];
    let ids =
        |screen| Vec::from_iter(truncated_phrases(&phrases, screen).iter().map(|phrase| phrase.0));
    assert_eq!(ids("join the tiles, and get t"), ["help-slide"]);
    assert!(ids("join the tiles,\nand get to 2048").is_empty());
}

#[test]
fn no_text_is_cut_in_any_language() {
    let mut failures = Vec::new();
    for (name, mut rig) in every_screen() {
        for language in Language::all() {
            rig.app.cx.prefs.apply(Setting::Language(Some(language)));
            // Render in a large window first, to find which phrases the screen contains.
            let (mut phrases, in_full) =
                (message_literal_parts(language), screen_text(rig.resize(200, 60)).to_lowercase());
            phrases.retain(|phrase| is_phrase_fully_shown(&phrase.1, &in_full));
            for (columns, rows) in [(40, 12), (80, 24)] {
                let mut shown = screen_text(rig.resize(columns, rows));
                if name == "help" {
                    shown.extend((0..8).map(|_| screen_text(rig.press("pgdn"))));
                    rig.press("home");
                }
                if name == "lesson" {
                    let read_on = rig.app.cx.prefs.texts().get("key-read-on");
                    while screen_text(&rig).contains(&read_on) {
                        shown += &screen_text(rig.press("enter"));
                    }
                    rig.press("esc enter");
                }
                // These may be shortened on purpose: a notice ends in an ellipsis, the footer lists
                // fewer keys, and the text for sharing a daily score keeps only its command line.
                let may_be_cut =
                    |id: &str| ["notice", "key"].iter().any(|kind| id.starts_with(kind));
                for (id, phrase) in truncated_phrases(&phrases, &shown.to_lowercase()) {
                    if !phrases.iter().any(|same| same.1 == *phrase && may_be_cut(same.0)) {
                        failures.push(format!(
                            "{} {name} {columns}x{rows} {id}: {phrase}",
                            language.code()
                        ));
                    }
                }
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
