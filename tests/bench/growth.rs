//! Compares the cost of a long history and a long game with that of short ones.

use std::fs;
use std::time::Instant;

use serde_json::Value;

use crate::samples::Samples;
use crate::support::TempHome;
use crate::support::terminal::*;
use crate::timing::{time_key_press, time_launch};

const REPETITIONS: usize = 9;
/// On an 8x8 board with seed 1, repeating these keys never gives a blocked move.
const CLOCKWISE_KEYS: [&str; 4] = [LEFT, UP, RIGHT, DOWN];

pub fn measure() {
    compare_large_and_small(
        ["10,000 rounds", "10 rounds"],
        [10_000, 10].map(home_with_rounds),
        measure_lists_and_moves,
    );
    compare_large_and_small(
        ["Step 100,000", "step 12"],
        [100_000, 12].map(home_with_game_of_length),
        measure_play_and_seek,
    );
    measure_import();
    measure_scores_json_memory();
}

fn compare_large_and_small(
    titles: [&str; 2],
    homes: [TempHome; 2],
    measure_home: fn(&TempHome, &mut Samples),
) {
    let [mut large, mut small] = <[Samples; 2]>::default();
    for _ in 0..REPETITIONS {
        measure_home(&homes[0], &mut large);
        measure_home(&homes[1], &mut small);
    }
    large.print_comparison(titles[0], &small, titles[1]);
}

fn home_with_rounds(count: usize) -> TempHome {
    let home = TempHome::new();
    home.open_in_terminal(&["play", "--seed", "0"])
        .send(&"awsd".repeat(500))
        .wait_for("Game over")
        .quit();
    let first = fs::read_dir(home.data_path("rounds")).unwrap().next().unwrap().unwrap().path();
    let mut round: Value = serde_json::from_slice(&fs::read(first).unwrap()).unwrap();
    let moves = round["moves"].as_str().unwrap().to_owned();
    round["ended"] = true.into();
    for number in 2..=count {
        // Truncate each copy at a different step, so that the scores need sorting.
        round["moves"] = moves[..=number * 7 % moves.len()].into();
        round["sittings"][0]["id"] = number.into();
        round["round"] = number.into();
        home.write_data_file(&format!("rounds/{number:06}-{number:016x}.json"), round.to_string());
    }

    assert_eq!(home.stored_rounds().len(), count);
    home
}

/// Times opening each list. The game restarts for each one, so that nothing is cached in memory.
fn measure_lists_and_moves(home: &TempHome, samples: &mut Samples) {
    let lists = [
        ("open the high scores, ms", "", "h", "O order"),
        ("open the history, ms", "h", "\t", "Round  "),
        ("open the statistics, ms", "h\t", "\t", "Average"),
    ];
    for (name, keys_before, key, expected_text) in lists {
        let (mut game, start) = time_launch(|| Terminal::spawn(home.game_command(&[])));
        samples.add_time("start to the menu, ms", start);
        time_key_press(&mut game, keys_before);
        samples.add_time(name, time_key_press(&mut game, key).unwrap().time_to_last_byte);
        game.wait_for(expected_text).quit();
    }
    let (mut game, _) = time_launch(|| {
        Terminal::spawn(home.game_command(&["play", "--seed", "0", "--no-animation"]))
    });
    for key in [LEFT, DOWN, RIGHT, UP] {
        samples.add_time("a move, ms", time_key_press(&mut game, key).unwrap().time_to_first_byte);
    }
    game.wait_for_number("Steps", 4).quit();
}

fn home_with_game_of_length(steps: usize) -> TempHome {
    let home = TempHome::new();
    let mut game =
        home.open_in_terminal(&["play", "--size", "8", "--seed", "1", "--target", "1048576"]);
    game.send(&CLOCKWISE_KEYS.concat().repeat(steps / 4))
        .wait_for_number("Steps", steps as u64)
        .quit();
    home
}

fn measure_play_and_seek(home: &TempHome, samples: &mut Samples) {
    let (mut game, start) =
        time_launch(|| Terminal::spawn(home.game_command(&["play", "--no-animation"])));
    samples.add_time("start and resume, ms", start);
    let steps = game.number_after("Steps").unwrap();
    for key in CLOCKWISE_KEYS {
        samples.add_time("a move, ms", time_key_press(&mut game, key).unwrap().time_to_first_byte);
    }
    for _ in CLOCKWISE_KEYS {
        samples.add_time("an undo, ms", time_key_press(&mut game, "u").unwrap().time_to_first_byte);
    }
    game.wait_for_number("Steps", steps).quit();

    let (mut viewer, _) = time_launch(|| Terminal::spawn(home.game_command(&["replay", "1"])));
    let (end, page_up, home) = ("\x1b[F", "\x1b[5~", "\x1b[H");
    for key in [end, page_up, LEFT, home] {
        samples.add_time(
            "a seek in the replay, ms",
            time_key_press(&mut viewer, key).unwrap().time_to_first_byte,
        );
    }
    viewer.wait_for(&format!("0 of {steps}")).quit();
}

fn measure_import() {
    let [mut large, mut small] = <[Samples; 2]>::default();
    for _ in 0..3 {
        for (count, samples) in [("600", &mut large), ("60", &mut small)] {
            let home = TempHome::new();
            let games = home.run(&[
                "bot",
                "--games",
                count,
                "--level",
                "fast",
                "--max-steps",
                "50",
                "--json",
            ]);
            let mut import = home.game_command(&["import"]);
            for (nth, game) in games.stdout.lines().enumerate() {
                fs::write(home.root().join(nth.to_string()), game).unwrap();
                import.arg(nth.to_string());
            }
            let start = Instant::now();
            assert!(import.output().unwrap().status.success());
            samples.add_time("import, ms", start.elapsed());
        }
    }
    large.print_comparison("600 files", &small, "60 files");
}

/// Measures the peak memory of `scores --json`. Requires GNU `time`.
fn measure_scores_json_memory() {
    let (home, mut samples) = (home_with_rounds(100_000), Samples::default());
    for name in ["peak memory with the cache, MB", "peak memory with no cache, MB"] {
        let mut command = home.command_for_program("/usr/bin/time");
        command
            .args(["-f", "%M", crate::support::BINARY_PATH, "scores", "--json"])
            .stdout(std::process::Stdio::null());
        let Ok(output) = command.output() else { return };
        let kibibytes: f64 = String::from_utf8_lossy(&output.stderr).trim().parse().unwrap();
        samples.add(name, kibibytes * 1024.0 / 1e6);
        fs::remove_dir_all(home.data_path("cache")).unwrap();
    }
    samples.print_median_and_worst("scores --json, 100,000 rounds");
}
