//! Tests that data stored by every released version still loads in full. `tests/formats` has a
//! folder for each file format version, made by playing and never edited. It holds a data folder,
//! an exported game, and the output that the old version printed for them. Each data folder has
//! every kind of round, and a journal (a log of an open round's moves) left by `kill -9`.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::support::{TempHome, copy_folder};

fn format_folders() -> Vec<PathBuf> {
    let formats = paths_in_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats"));
    assert!(!formats.is_empty());
    formats
}

fn paths_in_folder(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn home_with_format(format: &Path) -> TempHome {
    let home = TempHome::new();
    copy_folder(&format.join("data"), &home.data_path(""));
    home
}

fn read_json(path: PathBuf) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

/// Asserts that every field of `old` is unchanged in `new`. A later version may add fields.
fn assert_keeps_fields(new: &Value, old: &Value) {
    for (field, value) in old.as_object().unwrap() {
        assert_eq!(&new[field], value, "{field} of {old}");
    }
}

#[test]
fn every_round_is_listed_and_replays_with_or_without_the_lists() {
    for format in format_folders() {
        let (home, then) = (home_with_format(&format), read_json(format.join("listed.json")));
        let then = then.as_array().unwrap();
        for _ in ["as stored", "rebuilt"] {
            let listing = home.run(&["scores", "--all", "--json"]);
            assert_eq!(listing.stderr, "");
            assert_eq!(listing.stdout_json().as_array().unwrap().len(), then.len());
            for (now, then) in listing.stdout_json().as_array().unwrap().iter().zip(then) {
                assert_keeps_fields(now, then);
                let ending = home.run_json(&["replay", &then["round"].to_string()]);
                assert_eq!([&ending["score"], &ending["steps"]], [&then["score"], &then["steps"]]);
            }
            fs::remove_file(home.data_path("scores.json")).unwrap();
            fs::remove_dir_all(home.data_path("cache")).unwrap();
        }
    }
}

#[test]
fn an_exported_record_ends_as_it_did() {
    for format in format_folders() {
        let ending =
            TempHome::new().run_json(&["replay", format.join("record.json").to_str().unwrap()]);
        assert_keeps_fields(&ending, &read_json(format.join("ending.json")));
    }
}

#[test]
fn format_2_keeps_its_drills() {
    let format = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/2");
    let (home, stored) = (home_with_format(&format), read_json(format.join("data/learning.json")));
    let drills = home.run_json(&["drill", "--all", "--json"]);
    let own: Vec<_> = drills.as_array().unwrap().iter().filter(|d| d["round"] == 1).collect();
    assert_eq!(own.len(), 3);
    let is_listed = |stored: &Value| own.iter().any(|drill| drill["board"] == stored["board"]);
    // Skip the first drill. The player has tried it, so it is listed rotated or mirrored and does
    // not match the stored board.
    assert!(stored["drills"].as_array().unwrap()[1..].iter().all(is_listed), "{own:?}");
}

#[test]
fn format_3_keeps_its_drills_and_its_deletion() {
    let format = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/3");
    let home = home_with_format(&format);
    home.write_data_file("settings.json", r#"{"format": 1, "name": "Player"}"#);
    let own_drills = |drills: Value| -> Vec<Value> {
        drills
            .as_array()
            .unwrap()
            .iter()
            .filter(|drill| !drill["round"].is_null())
            .cloned()
            .collect()
    };
    let (now, then) = (
        own_drills(home.run_json(&["drill", "--all", "--json"])),
        own_drills(read_json(format.join("drills.json"))),
    );
    assert!(!then.is_empty() && now.len() == then.len());
    for (now, then) in now.iter().zip(&then) {
        assert_keeps_fields(now, then);
    }
    copy_folder(&format.join("deleted-round"), &home.data_path("rounds"));
    assert_eq!(
        home.stored_rounds().len(),
        read_json(format.join("listed.json")).as_array().unwrap().len()
    );
}

#[test]
#[cfg(unix)]
fn format_1_resumes_with_its_settings_keys_and_theme() {
    let home = home_with_format(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/1"));
    let mut game = home.open_in_terminal(&[]);
    // Round 8 is practice, so the menu offers another round. Resume round 8 from the history.
    game.wait_for("Continue round ")
        .send("h\t")
        .wait_for("History")
        .wait_for("practice")
        .send("\r");
    game.wait_for_number("Steps", 9);
    game.wait_for("Practice").send("x").wait_for_number("Steps", 8);
    assert!(game.count_in_output("48;2;0;17;34") > 0, "the background of themes/sea.json");
    game.quit();
    let resumed = &home.stored_rounds()[7];
    assert_eq!([&resumed["undos"], &resumed["hints"]], [3, 1]);
}

#[test]
#[cfg(unix)]
fn a_round_of_format_1_that_is_played_on_is_still_the_same_round() {
    let old = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/1");
    let home = home_with_format(&old);
    let count = home.stored_rounds().len();
    home.open_in_terminal(&["play"]).wait_for("Steps").send("asdw").quit();
    let played = home.stored_rounds();
    copy_folder(&old.join("data"), &home.data_path(""));
    assert_eq!((home.stored_rounds(), played.len()), (played.clone(), count));
}

#[test]
fn formats_4_and_5_keep_each_players_drills_under_their_new_names() {
    for (format, name) in [("4", "Bea"), ("4", "ada"), ("5", "Bea"), ("5", "ada")] {
        let format = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats").join(format);
        let home = home_with_format(&format);
        home.write_data_file("settings.json", format!(r#"{{"format": 1, "name": "{name}"}}"#));
        let (now, then) = (
            home.run_json(&["drill", "--json"]),
            read_json(format.join(format!("drills-{name}.json"))),
        );
        let own = now.as_array().unwrap().iter().filter(|drill| !drill["round"].is_null());
        assert_eq!(
            Vec::from_iter(own.map(|drill| &drill["board"])),
            Vec::from_iter(then.as_array().unwrap())
        );
    }
}
