//! Tests that rounds survive kills, concurrent windows, damaged files and failed writes.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use rustix::process::Signal;
use serde_json::Value;

use crate::support::terminal::*;
use crate::support::{TempHome, run_to_end};
use crate::{STEPS_UNTIL_LOSS, losing_keys};

const NEW_GAME_ARGS: [&str; 3] = ["play", "--seed", "0"];

fn wait_until_saved(game: &mut Terminal, home: &TempHome, steps: u64) {
    game.wait_until("the save", |_| {
        home.stored_rounds().last().is_some_and(|round| round["steps"] == steps)
    });
}

#[test]
fn a_move_is_saved_with_no_further_key() {
    let home = TempHome::new();
    let mut game = home.open_in_terminal(&NEW_GAME_ARGS);
    wait_until_saved(game.send("asd"), &home, 3);
    game.send_signal(Signal::KILL).wait_for_exit();
    home.open_in_terminal(&["play"]).wait_for("Round 1").wait_for_number("Steps", 3);
}

fn assert_no_file_is_damaged(folder: &Path) {
    for path in fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()) {
        assert!(!path.to_string_lossy().contains("damaged"), "{path:?}");
        assert_no_file_is_damaged(&path);
        if path.extension().is_some_and(|extension| extension == "json") {
            let file: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
            let format = if path.ends_with("scores.json") { 3 } else { 5 };
            assert_eq!(file["format"], format, "{path:?}");
        }
    }
}

/// Plays a few steps and waits until the saved round matches the screen. Returns the round's number
/// and the sum of its steps and undos.
fn play_and_wait_for_save(home: &TempHome, game: &mut Terminal) -> (usize, u64) {
    // Keys are handled in order, so once the help appears, all the moves have been played.
    game.send("yasdwasdw?").wait_for("Everywhere").send("?").wait_for("Steps");
    let [number, steps, score] =
        ["Round", "Steps", "Score"].map(|label| game.number_after(label).unwrap());
    let mut undos = 0;
    game.wait_until("the files to match the screen", |_| {
        home.stored_rounds().get(number as usize - 1).is_some_and(|row| {
            undos = row["undos"].as_u64().unwrap();
            // If an undo reopened a finished round, the scores still show its finished result, so
            // they cannot be expected to match the screen.
            let is_reopened = row["finished"] == true && undos > 0;
            is_reopened || (row["steps"] == steps && row["score"] == score)
        })
    });
    let listed = home.stored_rounds()[number as usize - 1]["steps"].as_u64().unwrap();
    (number as usize, listed.min(steps) + undos)
}

/// The test plays 3x3 rounds because they are short, so some kills land just as a round starts,
/// finishes, or is reopened by an undo.
#[test]
fn two_hundred_kills_at_random_moments_lose_nothing() {
    let home = TempHome::new();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2048);
    home.open_in_terminal(&["play", "--size", "3"]).send("adad").quit();
    let mut before = home.stored_rounds();
    for kill in 0..200 {
        let mut game = home.open_in_terminal(&["play"]);
        let shown = (kill % 4 == 0).then(|| play_and_wait_for_save(&home, &mut game));
        for _ in 0..random.next_u32() % 6 {
            let key =
                |_| char::from(b"wasdwasdwasdwasdwasdwasdwasduy"[random.next_u32() as usize % 30]);
            game.send(&(0..30).map(key).collect::<String>());
            game.read_output(Duration::from_micros(random.next_u64() % 8_000));
        }
        game.send_signal(Signal::KILL).wait_for_exit();

        assert_no_file_is_damaged(&home.data_path(""));
        let after = home.stored_rounds();
        assert!(after.len() >= before.len());
        let numbers: Vec<_> = after.iter().map(|round| round["round"].as_u64().unwrap()).collect();
        assert_eq!(numbers, Vec::from_iter(1..=after.len() as u64));
        for (old, new) in before.iter().zip(&after) {
            let grew = |field: &str| old[field].as_u64() <= new[field].as_u64();
            assert!(grew("played_at_ms") && grew("undos"), "{old} became {new}");
            assert!(old["finished"] == false || grew("score"), "{old} became {new}");
        }
        if let Some((number, steps)) = shown {
            // Steps seen on screen must not be lost, but a later undo may have taken one back, so
            // count the undos too.
            let [saved, undos] =
                ["steps", "undos"].map(|field| after[number - 1][field].as_u64().unwrap());
            assert!(
                saved + undos >= steps,
                "the screen had shown step {steps}: {}",
                after[number - 1]
            );
        }
        before = after;
    }
    assert!(before.iter().filter(|round| round["finished"] == true).count() > 5);
    for round in before {
        assert_eq!(
            home.run_json(&["replay", &round["round"].to_string()])["score"],
            round["score"]
        );
    }
}

#[test]
fn eight_windows_finishing_together_lose_no_score() {
    let home = TempHome::new();
    let mut games: Vec<_> =
        (0..8).map(|seed| home.open_in_terminal(&["play", "--seed", &seed.to_string()])).collect();
    games.iter_mut().for_each(|game| _ = game.send(&losing_keys()));
    let shown = games.iter_mut().map(|game| game.wait_for("Game over").number_after("Score"));
    let mut shown: Vec<_> = shown.collect();
    games.iter_mut().for_each(|game| _ = game.send("q"));
    assert!(games.iter_mut().all(|game| game.wait_for_exit().success()));

    let file: Value =
        serde_json::from_slice(&fs::read(home.data_path("scores.json")).unwrap()).unwrap();
    shown.sort_by(|a, b| b.cmp(a));
    assert!(
        file["rounds"].as_array().unwrap().iter().map(|round| round["score"].as_u64()).eq(shown)
    );
    assert!(home.stored_rounds().iter().map(|round| round["round"].as_u64().unwrap()).eq(1..=8));
}

#[test]
fn a_round_open_in_one_window_is_not_resumed_in_another() {
    let home = TempHome::new();
    let mut first = home.open_in_terminal(&NEW_GAME_ARGS);
    wait_until_saved(first.send("as"), &home, 2);
    let mut second = home.open_in_terminal(&[]);
    second.wait_for("Start a new round?").send("h\t").wait_for("open elsewhere");
    second.send(ENTER).wait_for("Round 1 is open in another window");
    first.quit();
    second.send(ENTER).wait_for_number("Steps", 2);
}

#[test]
fn damaged_high_scores_are_quarantined_and_rebuilt() {
    let home = TempHome::new();
    home.open_in_terminal(&NEW_GAME_ARGS).send(&losing_keys()).quit();
    let rounds = home.stored_rounds();
    home.write_data_file("scores.json", "\0\0\0");
    fs::write(home.cache_folder().join("catalog.jsonl"), "[").unwrap();
    let mut game = home.open_in_terminal(&[]);
    game.wait_for("set aside as scores.json.damaged: it has NUL bytes")
        .wait_for(&format!("Best {}", rounds[0]["score"]));
    assert_eq!(fs::read(home.data_path("scores.json.damaged")).unwrap(), b"\0\0\0");
    assert_eq!(home.stored_rounds(), rounds);
}

#[test]
fn high_scores_of_a_newer_format_are_left_alone() {
    let home = TempHome::new();
    home.write_data_file("scores.json", r#"{"format": 99}"#);
    home.open_in_terminal(&NEW_GAME_ARGS)
        .wait_for("scores.json is from a newer version")
        .send(&losing_keys())
        .quit();
    assert_eq!(fs::read_to_string(home.data_path("scores.json")).unwrap(), r#"{"format": 99}"#);
    assert_eq!(home.stored_rounds()[0]["steps"], STEPS_UNTIL_LOSS);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_until_it_can() {
    let home = TempHome::new();
    // Put a file in the folder's place, since permissions would not stop root from writing.
    let obstacle = home.root().join("data");
    fs::write(&obstacle, "").unwrap();
    let mut game = home.open_in_terminal(&NEW_GAME_ARGS);
    game.send("a").wait_for("Not saving").send("s").wait_for_number("Steps", 2);
    fs::remove_file(obstacle).unwrap();
    game.wait_until("the notice to go", |game| !game.screen_text().contains("Not saving"));
    assert_eq!(home.run_json(&["export"])["moves"], "LD");
}

#[test]
#[cfg(target_os = "linux")]
fn a_disk_that_fills_up_in_mid_line_loses_nothing_once_there_is_room() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};

    let home = TempHome::new();
    let mut game = home.open_in_terminal(&NEW_GAME_ARGS);
    wait_until_saved(game.send("a"), &home, 1);
    let (pid, usual) = (Some(game.pid()), getrlimit(Resource::Fsize));
    prlimit(pid, Resource::Fsize, Rlimit { current: Some(70), ..usual }).unwrap();
    game.send("wsd")
        .wait_for("Not saving: File too large")
        .send(&losing_keys())
        .wait_for("Game over");
    assert_no_file_is_damaged(&home.data_path(""));
    prlimit(pid, Resource::Fsize, usual).unwrap();
    wait_until_saved(&mut game, &home, STEPS_UNTIL_LOSS);
}

#[test]
fn a_store_that_is_held_up_delays_no_key() {
    // Holding the lock delays each save until a timeout. If the move is on screen while still
    // unsaved, input did not wait for the save. Try up to five times, since on a busy machine the
    // timeout may pass before the test looks.
    let shows_the_move_before_saving_it = || {
        let home = TempHome::new();
        let _lock = home.hold_lock("writing.lock");
        let mut game = home.open_in_terminal(&NEW_GAME_ARGS);
        game.send("a").wait_for_number("Steps", 1);
        let is_unsaved =
            fs::read_dir(home.root().join("data/open")).map_or(0, Iterator::count) == 0;
        wait_until_saved(&mut game, &home, 1);
        assert!(home.root().join("data/open").exists());
        is_unsaved
    };
    assert!((0..5).any(|_| shows_the_move_before_saving_it()));
}

#[test]
fn a_lock_held_elsewhere_neither_stops_quitting_nor_loses_the_round() {
    let home = TempHome::new();
    let locks = ["writing.lock", "listing.lock"].map(|name| home.hold_lock(name));
    let mut game = home.open_in_terminal(&NEW_GAME_ARGS);
    game.send("as").wait_for_number("Steps", 2).quit();
    assert_eq!(game.count_in_output("not saved"), 0);
    drop(locks);
    assert_eq!(home.run_json(&["export"])["moves"], "LD");
}

#[test]
fn quitting_says_so_when_the_round_could_not_be_saved() {
    let home = TempHome::new();
    fs::write(home.root().join("data"), "").unwrap();
    let mut game = home.open_in_terminal(&NEW_GAME_ARGS);
    game.send("a").quit();
    assert_eq!(game.count_in_output("the latest changes were not saved"), 1);
}

#[test]
fn a_pipe_in_place_of_any_file_hangs_nothing() {
    let home = TempHome::new();
    drop(home.hold_lock("other.lock"));
    let cached = [
        "writing.lock",
        "listing.lock",
        "catalog.jsonl",
        "catalog.jsonl.tmp",
        "start.jsonl",
        "start.jsonl.tmp",
    ];
    let stored = [
        "open/000009-0123456789abcdef-9.journal",
        "rounds/000009-0123456789abcdef.json",
        "deleted/000009-0123456789abcdef.json",
        "learning/learnt-0123456789abcdef.json",
        "learning.json",
        "scores.json",
        "scores.json.tmp",
    ];
    let paths = cached
        .map(|name| home.cache_folder().join(name))
        .into_iter()
        .chain(stored.map(|name| home.data_path(name)));
    for path in paths {
        let _ = fs::remove_file(&path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        assert_eq!(run_to_end(home.command_for_program("mkfifo").arg(path), b"").status, Some(0));
    }
    let mut game = home.open_in_terminal(&NEW_GAME_ARGS);
    game.send("a").wait_for_number("Steps", 1).send("s").wait_for_number("Steps", 2).quit();
    assert_eq!(
        (game.count_in_output("not saved"), &home.run_json(&["export"])["moves"]),
        (0, &"LD".into())
    );
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_option_the_files_go_to_the_usual_folders() {
    let home = TempHome::new();
    let mut command = home.game_command(&NEW_GAME_ARGS);
    command.env_remove("TUI_2048_DATA_DIR");
    let mut game = Terminal::spawn(command);
    game.wait_for("Steps 0")
        .send("a")
        .send(ESC)
        .wait_for("Continue")
        .send(&[UP, ENTER, RIGHT].concat())
        .quit();
    for file in
        [".local/share/tui-2048/scores.json", ".config/tui-2048/settings.json", ".cache/tui-2048"]
    {
        assert!(home.root().join(file).exists(), "{file}");
    }
    assert!(!home.root().join(".local/share/tui-2048/cache").exists());
}

#[test]
fn the_line_mode_closes_its_round_on_a_signal() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let home = TempHome::new();
        let mut game = Terminal::spawn(home.game_command(&["--plain", "play", "--seed", "0"]));
        game.wait_for("Round 1")
            .send("left\n")
            .wait_for("Left.")
            .send_signal(signal)
            .wait_for_exit();
        let count = |folder| fs::read_dir(home.data_path(folder)).into_iter().flatten().count();
        assert_eq!((count("open"), count("rounds")), (0, 1), "{signal:?}");
        assert_eq!(home.run_json(&["export"])["moves"], "L");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_docs_own_recipe_carries_no_cut_round_and_no_older_settings_over_good_ones() {
    let docs = include_str!("../../docs/commands-and-files.md");
    let rsync_command = docs.lines().find(|line| line.starts_with("rsync ")).unwrap();
    let [a, b] = [TempHome::new(), TempHome::new()];
    let sync = || {
        let mut shell = a.command_for_program("sh");
        shell
            .args(["-c", rsync_command])
            .env("HERE", a.data_path(""))
            .env("THERE", b.data_path(""));
        assert_eq!(run_to_end(&mut shell, b"").status, Some(0));
    };
    a.open_in_terminal(&NEW_GAME_ARGS).send(&losing_keys()).quit();
    a.write_data_file("settings.json", r#"{"bell": false}"#);
    let rounds = a.stored_rounds();
    sync();
    fs::write(fs::read_dir(b.data_path("rounds")).unwrap().next().unwrap().unwrap().path(), "{")
        .unwrap();
    a.write_data_file("settings.json", r#"{"bell": true}"#);
    sync();
    assert_eq!((a.stored_rounds(), b.stored_rounds()), (rounds.clone(), vec![]));
    sync();
    assert_eq!((a.stored_rounds(), b.stored_rounds()), (rounds.clone(), rounds));
    assert_eq!(fs::read_to_string(a.data_path("settings.json")).unwrap(), r#"{"bell": true}"#);
}
