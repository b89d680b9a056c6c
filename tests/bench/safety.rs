//! Measures the timing guarantees: a move is saved within 200 ms, closing the window ends the
//! process within a second, and quitting takes at most two seconds.

use std::fs;
use std::time::{Duration, Instant};

use crate::samples::Samples;
use crate::support::TempHome;
use crate::support::terminal::*;

pub fn measure() {
    let mut samples = Samples::default();
    for _ in 0..20 {
        let home = TempHome::new();
        let mut game =
            Terminal::spawn_detached(home.game_command(&["play", "--size", "8", "--seed", "1"]));
        game.wait_for("Steps 0");
        // Moves are saved by appending to a journal file, which is renamed after each append. A new
        // file name therefore shows that a move was saved.
        let journals = || {
            let files = fs::read_dir(home.data_path("open")).into_iter().flatten().flatten();
            Vec::from_iter(
                files
                    .map(|file| file.path())
                    .filter(|path| path.extension().is_some_and(|ending| ending == "journal")),
            )
        };
        for key in [LEFT, UP, RIGHT, DOWN].repeat(5) {
            let (before, began) = (journals(), Instant::now());
            game.send(key);
            while journals() == before {
                assert!(began.elapsed() < crate::support::TIMEOUT, "the move was never saved");
                game.read_output(Duration::from_micros(100));
            }
            samples.add_time("key to its move in a file, ms", began.elapsed());
        }
        let began = Instant::now();
        game.close_window().wait_for_exit();
        samples.add_time("closed window to exit, no SIGHUP, ms", began.elapsed());
        assert_eq!(home.stored_rounds()[0]["steps"], 20);
    }
    for _ in 0..5 {
        let home = TempHome::new();
        let _lock = home.hold_lock("writing.lock");
        let mut game = home.open_in_terminal(&["play", "--seed", "0"]);
        let began = Instant::now();
        game.send("a").quit();
        samples.add_time("quit with the folder locked, ms", began.elapsed());
    }
    samples.print_median_and_worst("Safety");
}
