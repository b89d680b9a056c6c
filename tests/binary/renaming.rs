//! Tests the `rename` command.

use crate::support::{Home, copy_folder};

fn play(home: &Home, seed: &str) {
    home.run_with_input(&["--plain", "play", "--seed", seed], b"left\nright\n");
}

fn names(home: &Home) -> Vec<String> {
    home.rounds().iter().map(|round| round["name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_new_name_reaches_a_synced_machine_and_what_it_played_meanwhile() {
    let (here, there) = (Home::new(), Home::new());
    play(&here, "1");
    copy_folder(&here.file(""), &there.file(""));
    assert_eq!(here.run(&["rename", "ada", "Ada L"]).stdout, "Renamed ada to Ada L.\n");
    play(&there, "2");
    // Without `--data-dir`, settings are not synced between machines, so remove the copied file.
    copy_folder(&here.file(""), &there.file(""));
    std::fs::remove_file(there.file("settings.json")).unwrap();
    play(&there, "3");
    assert_eq!(names(&there), ["Ada L"; 3]);
}

#[test]
fn renaming_to_a_name_in_use_merges_the_two_and_updates_only_a_matching_setting() {
    let home = Home::new();
    play(&home, "1");
    home.write("settings.json", r#"{"format": 1, "name": "bob"}"#);
    play(&home, "2");
    let setting = || std::fs::read_to_string(home.file("settings.json")).unwrap();
    home.run(&["rename", "ada", "cy"]);
    assert!(names(&home) == ["cy", "bob"] && setting().contains("bob"));
    assert_eq!(home.run(&["rename", "bob", "cy"]).stdout, "Merged bob into cy.\n");
    assert!(names(&home) == ["cy", "cy"] && setting().contains("cy"));
}

#[test]
fn importing_a_folder_carries_its_new_names() {
    let (here, there) = (Home::new(), Home::new());
    play(&here, "1");
    play(&there, "2");
    there.run(&["rename", "ada", "bob"]);
    here.run(&["import", there.file("").to_str().unwrap()]);
    assert_eq!(names(&here), ["bob"; 2]);
}

#[test]
fn an_unknown_player_or_an_unusable_name_is_refused_with_the_cause() {
    let home = Home::new();
    play(&home, "1");
    let refusals = [
        (["rename", "eve", "bob"], 1, "the players are ada"),
        (["rename", "ada", " "], 2, "empty"),
        (["rename", "ada", "a name of over twenty columns"], 2, "20 columns"),
    ];
    for (arguments, status, words) in refusals {
        let outcome = home.run(&arguments);
        assert!(outcome.status == Some(status) && outcome.stderr.contains(words), "{outcome:?}");
    }
    assert_eq!(names(&home), ["ada"]);
}
