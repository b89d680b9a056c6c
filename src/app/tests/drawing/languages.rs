//! Every text fits its place, in every language.

use unicode_width::UnicodeWidthChar;

use super::screens::every_screen;
use super::text;
use crate::settings::Setting;
use crate::text::Language;

/// The id of each text, with each run of words between its variables.
fn phrases(language: Language) -> Vec<(&'static str, String)> {
    let mut phrases = Vec::new();
    let mut id = "";
    for line in language.source().lines().filter(|line| !line.starts_with('#')) {
        let words = match line.split_once(" = ") {
            Some((name, words)) => {
                id = name;
                words
            }
            None => line.split_once(']').map_or(line, |variant| variant.1),
        };
        let runs = words.split(['{', '}']).filter(|run| !run.contains('$'));
        // A direction gets a capital at the start of a sentence.
        phrases.extend(runs.map(|run| (id, run.trim().to_lowercase())));
    }
    phrases
}

/// Lines may break anywhere, so it is enough that each word and each wide character is there.
fn is_whole(phrase: &str, screen: &str) -> bool {
    let is_wide = |c: char| c.width() == Some(2);
    phrase.split(|c| c == ' ' || is_wide(c)).all(|word| screen.contains(word))
        && phrase.chars().filter(|&c| is_wide(c)).all(|c| screen.contains(c))
}

/// The phrases that begin or end on the screen, where no whole phrase accounts for that part.
fn cut<'a>(phrases: &'a [(&str, String)], screen: &str) -> Vec<&'a (&'a str, String)> {
    let (whole, others): (Vec<_>, Vec<_>) =
        phrases.iter().partition(|phrase| is_whole(&phrase.1, screen));
    let is_stray = |part: &[char]| {
        let part = String::from_iter(part);
        screen.contains(&part) && !whole.iter().any(|phrase| phrase.1.contains(part.trim()))
    };
    let is_cut = |phrase: &&(&str, String)| {
        let letters: Vec<char> = phrase.1.chars().collect();
        let most = (letters.len() * 3 / 4).min(16);
        most >= 4 && (is_stray(&letters[..most]) || is_stray(&letters[letters.len() - most..]))
    };
    others.into_iter().filter(is_cut).collect()
}

#[test]
fn a_cut_text_is_noticed() {
    let phrases = [("help-slide", "join the tiles, and get to 2048".to_owned())];
    let ids = |screen| Vec::from_iter(cut(&phrases, screen).iter().map(|phrase| phrase.0));
    assert_eq!(ids("join the tiles, and get t"), ["help-slide"]);
    assert!(ids("join the tiles,\nand get to 2048").is_empty());
}

#[test]
fn no_text_is_cut_in_any_language() {
    let mut faults = Vec::new();
    for (name, mut rig) in every_screen() {
        for language in Language::all() {
            rig.app.cx.set(Setting::Language(Some(language)));
            // A large window shows what the screen has to say.
            let (mut phrases, in_full) =
                (phrases(language), text(rig.resize(200, 60)).to_lowercase());
            phrases.retain(|phrase| is_whole(&phrase.1, &in_full));
            for (columns, rows) in [(40, 12), (80, 24)] {
                let mut shown = text(rig.resize(columns, rows));
                if name == "help" {
                    shown.extend((0..8).map(|_| text(rig.press("pgdn"))));
                    rig.press("home");
                }
                if name == "lesson" {
                    let read_on = rig.app.cx.texts.get("key-read-on");
                    while text(&rig).contains(&read_on) {
                        shown += &text(rig.press("enter"));
                    }
                    rig.press("esc enter");
                }
                // These have a shorter form by design: dots, fewer keys, or the command alone.
                let may_be_cut = |id: &str| {
                    ["notice", "key", "daily-share"].iter().any(|kind| id.starts_with(kind))
                };
                for (id, phrase) in cut(&phrases, &shown.to_lowercase()) {
                    if !phrases.iter().any(|same| same.1 == *phrase && may_be_cut(same.0)) {
                        faults.push(format!(
                            "{} {name} {columns}x{rows} {id}: {phrase}",
                            language.code()
                        ));
                    }
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
