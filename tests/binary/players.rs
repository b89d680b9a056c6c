//! Tests whose rounds are whose, across renames, logins, imports and syncs.

use std::fs;
use std::path::Path;

use crate::support::{CommandOutput, TempHome, copy_folder, run_to_end};

fn play_short_round(home: &TempHome, seed: &str) {
    home.run_with_input(&["--plain", "play", "--seed", seed], b"left\nright\n");
}

fn run_as(login: &str, home: &TempHome, arguments: &[&str], input: &str) -> CommandOutput {
    use std::process::Stdio;

    let mut command = home.game_command(arguments);
    command.env("USER", login).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    run_to_end(&mut command, input.as_bytes())
}

fn names_by_round(home: &TempHome) -> Vec<String> {
    home.stored_rounds().iter().map(|round| round["name"].as_str().unwrap().to_owned()).collect()
}

fn sorted_names(home: &TempHome) -> Vec<String> {
    let mut names = names_by_round(home);
    names.sort();
    names
}

/// Copies the history both ways, but not the settings, which are in another folder on Linux.
fn sync(here: &TempHome, there: &TempHome) {
    for (from, to) in [(here, there), (there, here)] {
        for folder in ["rounds", "players"].into_iter().filter(|name| from.data_path(name).exists())
        {
            copy_folder(&from.data_path(folder), &to.data_path(folder));
        }
    }
}

fn import(here: &TempHome, there: &TempHome) {
    assert_eq!(here.run(&["import", there.data_path("").to_str().unwrap()]).status, Some(0));
}

fn write_name_setting(home: &TempHome, name: &str) {
    home.write_data_file("settings.json", format!(r#"{{"format": 1, "name": "{name}"}}"#));
}

/// Returns a home with the stored files of an earlier format, but without its settings.
fn home_with_format(format: &str) -> TempHome {
    let home = TempHome::new();
    let formats = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats");
    copy_folder(&formats.join(format).join("data"), &home.data_path(""));
    fs::remove_file(home.data_path("settings.json")).unwrap();
    home
}

#[test]
fn two_people_with_one_login_stay_two_players_once_they_have_named_themselves() {
    for combine in [import, sync] {
        let (here, there) = (TempHome::new(), TempHome::new());
        for (home, name) in [(&here, "A"), (&there, "B")] {
            play_short_round(home, "1");
            home.run(&["rename", "ada", name]);
            play_short_round(home, "2");
        }
        combine(&here, &there);
        play_short_round(&here, "3");
        assert_eq!(sorted_names(&here), ["A", "A", "A", "B", "B"]);
    }
}

#[test]
fn a_rename_takes_only_the_older_rounds_that_its_machine_knows() {
    let (here, there) = (home_with_format("2"), home_with_format("3"));
    // These two are one imported game, which would be listed only once.
    here.run(&["delete", "6"]);
    there.run(&["delete", "7"]);
    there.run(&["rename", "Player", "B"]);
    here.run(&["rename", "Player", "A"]);
    let (mine, theirs) = (names_by_round(&here).len(), names_by_round(&there).len());
    sync(&here, &there);
    assert_eq!(sorted_names(&here), [vec!["A"; mine], vec!["B"; theirs]].concat());
}

#[test]
fn an_imported_rename_leaves_my_unrelated_player_alone() {
    let (here, there) = (TempHome::new(), TempHome::new());
    play_short_round(&here, "1");
    play_short_round(&there, "2");
    there.run(&["rename", "ada", "bob"]);
    import(&here, &there);
    play_short_round(&here, "3");
    assert_eq!(names_by_round(&here), ["ada", "bob", "ada"]);
}

#[test]
fn an_import_of_format_4_keeps_its_names_and_mine() {
    let (here, there) = (TempHome::new(), home_with_format("4"));
    play_short_round(&here, "1");
    import(&here, &there);
    assert_eq!(names_by_round(&here), [vec!["ada".to_owned()], names_by_round(&there)].concat());
}

#[test]
fn a_login_that_format_4_renamed_is_still_that_player() {
    let home = home_with_format("4");
    fs::remove_file(home.data_path("players/renamed-4c8470924894c3c9.json")).unwrap();
    play_short_round(&home, "1");
    assert_eq!(names_by_round(&home).last().unwrap(), "Bea");
}

#[test]
fn a_new_name_reaches_a_synced_machine_and_what_it_played_meanwhile() {
    let (here, there) = (TempHome::new(), TempHome::new());
    play_short_round(&here, "1");
    sync(&here, &there);
    assert_eq!(here.run(&["rename", "ada", "Ada L"]).stdout, "Renamed ada to Ada L.\n");
    play_short_round(&there, "2");
    sync(&here, &there);
    play_short_round(&there, "3");
    assert_eq!(names_by_round(&there), ["Ada L"; 3]);
}

#[test]
fn a_name_that_is_used_again_does_not_take_the_machine_of_its_first_owner() {
    let (here, there) = (TempHome::new(), TempHome::new());
    play_short_round(&there, "1");
    sync(&here, &there);
    here.run(&["rename", "ada", "bob"]);
    sync(&here, &there);
    write_name_setting(&here, "ada");
    play_short_round(&here, "2");
    sync(&here, &there);
    play_short_round(&there, "3");
    write_name_setting(&there, "ada");
    play_short_round(&there, "4");
    assert_eq!(names_by_round(&there), ["bob", "ada", "bob", "ada"]);
}

#[test]
fn a_name_that_another_login_saved_in_shared_settings_is_not_mine() {
    let home = TempHome::new();
    play_short_round(&home, "1");
    home.run(&["rename", "ada", "A"]);
    let play = ["--plain", "play", "--seed", "2"];
    run_as("bob", &home, &play, "left\nright\n");
    run_as("bob", &home, &["rename", "bob", "B"], "");
    play_short_round(&home, "3");
    assert_eq!(names_by_round(&home), ["A", "B", "A"]);
}

#[test]
fn the_player_outlasts_the_cache() {
    let home = TempHome::new();
    play_short_round(&home, "1");
    home.run(&["rename", "ada", "A"]);
    fs::remove_dir_all(home.data_path("cache")).unwrap();
    play_short_round(&home, "2");
    assert_eq!(names_by_round(&home), ["A"; 2]);
}

#[test]
fn a_merge_says_what_it_would_change_and_needs_yes() {
    let home = TempHome::new();
    for (name, moves) in [("ada", "left\nright\n"), ("bob", "left\nright\nup\ndown\n")] {
        write_name_setting(&home, name);
        home.run_with_input(&["--plain", "play", "--daily"], moves.as_bytes());
    }
    let refusal = home.run(&["rename", "bob", "ADA"]);
    assert_eq!(refusal.status, Some(1));
    for words in ["bob (1 round) into ada (1 round)", "round 2", "practice", "--yes"] {
        assert!(refusal.stderr.contains(words), "{refusal:?}");
    }
    assert_eq!(names_by_round(&home), ["ada", "bob"]);
    assert_eq!(home.run(&["rename", "--yes", "bob", "ADA"]).stdout, "Merged bob into ada.\n");
    assert_eq!(names_by_round(&home), ["ada"; 2]);
}

#[test]
fn a_rename_updates_only_a_matching_name_setting() {
    let home = TempHome::new();
    play_short_round(&home, "1");
    write_name_setting(&home, "bob");
    play_short_round(&home, "2");
    let setting = || fs::read_to_string(home.data_path("settings.json")).unwrap();
    home.run(&["rename", "ada", "cy"]);
    assert!(names_by_round(&home) == ["cy", "bob"] && setting().contains("bob"));
    home.run(&["rename", "bob", "Bob"]);
    assert!(names_by_round(&home) == ["cy", "Bob"] && setting().contains("Bob"));
}

#[test]
fn every_command_ignores_the_case_and_the_normal_form_of_a_name() {
    let home = TempHome::new();
    for (name, seed) in [("Zo\u{eb}", "1"), ("ZOE\u{308}", "2")] {
        write_name_setting(&home, name);
        play_short_round(&home, seed);
    }
    let listed = home.run_json(&["scores", "--json", "--name", "zoe\u{308}"]);
    assert_eq!(listed.as_array().unwrap().len(), 2);
    let history = home.run_with_input(&["--plain"], "history zoe\u{308}\n".as_bytes());
    assert!(history.stdout.contains("Round 1"), "{history:?}");
    home.run(&["rename", "zo\u{eb}", "\u{645}\u{6cc}\u{200c}\u{631}"]);
    assert_eq!(names_by_round(&home), ["\u{645}\u{6cc}\u{200c}\u{631}"; 2]);
}

#[test]
#[cfg(unix)]
fn saving_the_settings_keeps_their_permissions() {
    use std::os::unix::fs::PermissionsExt;

    let home = TempHome::new();
    write_name_setting(&home, "bob");
    let path = home.data_path("settings.json");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
    home.run(&["rename", "bob", "cy"]);
    assert!(fs::read_to_string(&path).unwrap().contains("cy"));
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn restoring_an_older_backup_and_then_a_newer_one_lists_the_round_once() {
    let home = TempHome::new();
    play_short_round(&home, "1");
    let backups = [(); 3].map(|()| {
        let backup = TempHome::new();
        home.run_with_input(&["--plain", "play"], b"up\ndown\n");
        copy_folder(&home.data_path(""), &backup.data_path(""));
        backup
    });
    home.run(&["delete", "1"]);
    for backup in &backups {
        home.run(&["import", "--restore", backup.data_path("").to_str().unwrap()]);
        let steps = |home: &TempHome| {
            Vec::from_iter(home.stored_rounds().iter().map(|round| round["steps"].clone()))
        };
        assert_eq!(steps(&home), steps(backup));
    }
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
    assert_eq!(names_by_round(&home), ["ada"]);
}
