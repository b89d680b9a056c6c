//! Tests the `rename` command.

use crate::support::{TempHome, copy_folder};

fn play_short_round(home: &TempHome, seed: &str) {
    home.run_with_input(&["--plain", "play", "--seed", seed], b"left\nright\n");
}

fn player_names_by_round(home: &TempHome) -> Vec<String> {
    home.stored_rounds().iter().map(|round| round["name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_new_name_reaches_a_synced_machine_and_what_it_played_meanwhile() {
    let (here, there) = (TempHome::new(), TempHome::new());
    play_short_round(&here, "1");
    copy_folder(&here.data_path(""), &there.data_path(""));
    assert_eq!(here.run(&["rename", "ada", "Ada L"]).stdout, "Renamed ada to Ada L.\n");
    play_short_round(&there, "2");
    // Simulate a sync. By default the settings live outside the data folder and are not synced, so
    // remove the copied settings file.
    copy_folder(&here.data_path(""), &there.data_path(""));
    std::fs::remove_file(there.data_path("settings.json")).unwrap();
    play_short_round(&there, "3");
    assert_eq!(player_names_by_round(&there), ["Ada L"; 3]);
}

#[test]
fn renaming_to_a_name_in_use_merges_the_two_and_updates_only_a_matching_setting() {
    let home = TempHome::new();
    play_short_round(&home, "1");
    home.write_data_file("settings.json", r#"{"format": 1, "name": "bob"}"#);
    play_short_round(&home, "2");
    let setting = || std::fs::read_to_string(home.data_path("settings.json")).unwrap();
    home.run(&["rename", "ada", "cy"]);
    assert!(player_names_by_round(&home) == ["cy", "bob"] && setting().contains("bob"));
    assert_eq!(home.run(&["rename", "bob", "cy"]).stdout, "Merged bob into cy.\n");
    assert!(player_names_by_round(&home) == ["cy", "cy"] && setting().contains("cy"));
}

#[test]
fn importing_a_folder_carries_its_new_names() {
    let (here, there) = (TempHome::new(), TempHome::new());
    play_short_round(&here, "1");
    play_short_round(&there, "2");
    there.run(&["rename", "ada", "bob"]);
    here.run(&["import", there.data_path("").to_str().unwrap()]);
    assert_eq!(player_names_by_round(&here), ["bob"; 2]);
}

#[test]
fn an_unknown_player_or_an_unusable_name_is_refused_with_the_cause() {
    let home = TempHome::new();
    play_short_round(&home, "1");
    let refusals = [
        (["rename", "eve", "bob"], 1, "the players are ada"),
        (["rename", "ada", " "], 2, "empty"),
        (["rename", "ada", "a name of over twenty columns"], 2, "20 columns"),
    ];
    for (arguments, status, message) in refusals {
        let outcome = home.run(&arguments);
        assert!(outcome.status == Some(status) && outcome.stderr.contains(message), "{outcome:?}");
    }
    assert_eq!(player_names_by_round(&home), ["ada"]);
}
