//! Compares the cost of a long history and a long game with that of short ones.

use std::fs;
use std::time::Instant;

use serde_json::Value;

use crate::samples::Samples;
use crate::support::Home;
use crate::support::terminal::*;
use crate::timing::{launch, press};

const TURNS: usize = 9;
/// On an 8x8 board with seed 1, repeating these keys never gives a blocked move.
const CIRCLE: [&str; 4] = [LEFT, UP, RIGHT, DOWN];

pub fn measure() {
    compare(["10,000 rounds", "10 rounds"], [10_000, 10].map(with_rounds), browse);
    compare(["Step 100,000", "step 12"], [100_000, 12].map(with_steps), play_and_seek);
    import_files();
    list_in_json();
}

fn compare(titles: [&str; 2], homes: [Home; 2], visit: fn(&Home, &mut Samples)) {
    let [mut large, mut small] = <[Samples; 2]>::default();
    for _ in 0..TURNS {
        visit(&homes[0], &mut large);
        visit(&homes[1], &mut small);
    }
    large.compare(titles[0], &small, titles[1]);
}

fn with_rounds(count: usize) -> Home {
    let home = Home::new();
    home.open(&["play", "--seed", "0"]).send(&"awsd".repeat(500)).wait_for("Game over").quit();
    let first = fs::read_dir(home.file("rounds")).unwrap().next().unwrap().unwrap().path();
    let mut round: Value = serde_json::from_slice(&fs::read(first).unwrap()).unwrap();
    let moves = round["moves"].as_str().unwrap().to_owned();
    round["ended"] = true.into();
    for number in 2..=count {
        // Truncate each copy at a different step, so that the scores need sorting.
        round["moves"] = moves[..=number * 7 % moves.len()].into();
        round["sittings"][0]["id"] = number.into();
        round["round"] = number.into();
        home.write(&format!("rounds/{number:06}-{number:016x}.json"), round.to_string());
    }

    assert_eq!(home.rounds().len(), count);
    home
}

/// Times opening each list. The game restarts for each one, so that nothing is cached in memory.
fn browse(home: &Home, samples: &mut Samples) {
    let lists = [
        ("open the high scores, ms", "", "h", "O order"),
        ("open the history, ms", "h", "\t", "Round  "),
        ("open the statistics, ms", "h\t", "\t", "Average"),
    ];
    for (name, keys_before, key, proof) in lists {
        let (mut game, start) = launch(|| Terminal::spawn(home.command(&[])));
        samples.add_time("start to the menu, ms", start);
        press(&mut game, keys_before);
        samples.add_time(name, press(&mut game, key).unwrap().last_byte);
        game.wait_for(proof).quit();
    }
    let (mut game, _) =
        launch(|| Terminal::spawn(home.command(&["play", "--seed", "0", "--no-animation"])));
    for key in [LEFT, DOWN, RIGHT, UP] {
        samples.add_time("a move, ms", press(&mut game, key).unwrap().first_byte);
    }
    game.wait_for_figure("Steps", 4).quit();
}

fn with_steps(steps: usize) -> Home {
    let home = Home::new();
    let mut game = home.open(&["play", "--size", "8", "--seed", "1", "--target", "1048576"]);
    game.send(&CIRCLE.concat().repeat(steps / 4)).wait_for_figure("Steps", steps as u64).quit();
    home
}

fn play_and_seek(home: &Home, samples: &mut Samples) {
    let (mut game, start) = launch(|| Terminal::spawn(home.command(&["play", "--no-animation"])));
    samples.add_time("start and resume, ms", start);
    let steps = game.figure("Steps").unwrap();
    for key in CIRCLE {
        samples.add_time("a move, ms", press(&mut game, key).unwrap().first_byte);
    }
    for _ in CIRCLE {
        samples.add_time("an undo, ms", press(&mut game, "u").unwrap().first_byte);
    }
    game.wait_for_figure("Steps", steps).quit();

    let (mut viewer, _) = launch(|| Terminal::spawn(home.command(&["replay", "1"])));
    let (end, page_up, home) = ("\x1b[F", "\x1b[5~", "\x1b[H");
    for key in [end, page_up, LEFT, home] {
        samples.add_time("a seek in the replay, ms", press(&mut viewer, key).unwrap().first_byte);
    }
    viewer.wait_for(&format!("0 of {steps}")).quit();
}

fn import_files() {
    let [mut large, mut small] = <[Samples; 2]>::default();
    for _ in 0..3 {
        for (count, samples) in [("600", &mut large), ("60", &mut small)] {
            let home = Home::new();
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
            let mut import = home.command(&["import"]);
            for (nth, game) in games.stdout.lines().enumerate() {
                fs::write(home.root().join(nth.to_string()), game).unwrap();
                import.arg(nth.to_string());
            }
            let start = Instant::now();
            assert!(import.output().unwrap().status.success());
            samples.add_time("import, ms", start.elapsed());
        }
    }
    large.compare("600 files", &small, "60 files");
}

/// Measures the peak memory of `scores --json`. Requires GNU `time`.
fn list_in_json() {
    let (home, mut samples) = (with_rounds(100_000), Samples::default());
    for name in ["peak memory with the cache, MB", "peak memory with no cache, MB"] {
        let mut command = home.program("/usr/bin/time");
        command
            .args(["-f", "%M", crate::support::BINARY, "scores", "--json"])
            .stdout(std::process::Stdio::null());
        let Ok(output) = command.output() else { return };
        let kibibytes: f64 = String::from_utf8_lossy(&output.stderr).trim().parse().unwrap();
        samples.add(name, kibibytes * 1024.0 / 1e6);
        fs::remove_dir_all(home.file("cache")).unwrap();
    }
    samples.print_with_worst("scores --json, 100,000 rounds");
}
