//! Compares the time to review 1,000 steps with the time for the `normal` bot to play 10,000.

use std::time::Instant;

use crate::samples::Samples;
use crate::support::TempHome;

/// A game by the `fast` bot with one random move in ten, so the review finds many mistakes.
const SLOPPY_GAME: &str = include_str!("sloppy-game.json");

pub fn measure() {
    let home = TempHome::new();
    let [mut reviewing, mut playing] = <[Samples; 2]>::default();
    for _ in 0..9 {
        let began = Instant::now();
        let review =
            home.run_with_input(&["review", "-", "--json"], SLOPPY_GAME.as_bytes()).stdout_json();
        reviewing.add_time("whole command, ms", began.elapsed());
        assert_eq!(review["steps"], 1_000);
        assert!(review["mistakes"][0].is_object());

        let began = Instant::now();
        let game = home.run_json(&["bot", "--games", "1", "--max-steps", "10000", "--json"]);
        playing.add_time("whole command, ms", began.elapsed());
        assert_eq!(game["steps"], 10_000);
    }
    reviewing.print_comparison("Review of 1,000 steps", &playing, "bot 10,000");
}
