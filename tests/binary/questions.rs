//! Tests the queries that the game sends to the terminal, and how it handles the answers.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::support::Home;
use crate::support::terminal::*;

const CURSOR_POSITION_QUERY: &str = "\x1b[6n";

/// Starts a game in a terminal that answers no queries, so that the test can send the answers.
fn unanswered(home: &Home, options: &[&str]) -> Terminal {
    let mut game = Terminal::spawn(home.command(&[&["play", "--seed", "0"], options].concat()));
    game.background = None;
    game.wait_for("Steps 0");
    game
}

#[test]
fn blocks_of_double_width_are_noticed_even_late_and_narrow_ones_are_kept() {
    for (column, is_ascii) in [(7, true), (4, false)] {
        let home = Home::new();
        let mut game = unanswered(&home, &[]);
        assert!(game.count(CURSOR_POSITION_QUERY) == 1 && !game.text().is_ascii());
        game.send(&format!("\x1b[2;{column}Ra")).wait_for("Steps 1");
        assert_eq!(game.text().is_ascii(), is_ascii);
    }
    assert_eq!(unanswered(&Home::new(), &["--ascii"]).count(CURSOR_POSITION_QUERY), 0);
}

#[test]
fn a_quick_quit_takes_the_first_answers_before_the_shell_can() {
    let home = Home::new();
    let mut command = home.program("sh");
    let game = home.command(&["play"]);
    command.args(["-c", r#""$@"; echo prompt; read -r line; echo "got [$line]""#, "sh"]);
    command.arg(game.get_program()).args(game.get_args());
    let mut shell = Terminal::spawn(command);
    shell.background = None;
    shell.wait_for("Steps 0").send("q");
    // This pause is deliberate: it simulates a slow link with the answers still in transit.
    shell.read(Duration::from_millis(100));
    shell.background = Some("rgb:1c1c/1c1c/1c1c");
    shell.wait_for("prompt").send("ls\n").wait_for("got [ls]");
}

#[test]
fn kittys_keyboard_protocol_is_turned_off_and_put_back() {
    let home = Home::new();
    let mut game = home.open(&[]);
    game.quit();
    let order =
        ["\x1b[?1049h", "\x1b[>0u", "\x1b[<u", "\x1b[?1049l"].map(|code| game.last(code).unwrap());
    assert!(order.is_sorted(), "{order:?}");
}

#[test]
fn answers_that_are_lost_late_or_split_stop_neither_the_frames_nor_the_way_out() {
    let answer = "\x1b[?62;22c";
    for seed in 0..4 {
        let (home, mut random) = (Home::new(), Xoshiro256PlusPlus::seed_from_u64(seed));
        let mut game = unanswered(&home, &["--no-animation"]);
        let (mut dealt_with, mut owed) = (0, 0);
        for (key, steps) in ["a", "s", "d", "w", "a", "s"].into_iter().zip(1..) {
            let asked = game.count(DEVICE_ATTRIBUTES);
            // Drop one answer in three. The others may be delayed until a later key.
            owed += (dealt_with..asked).filter(|_| random.random_ratio(2, 3)).count();
            dealt_with = asked;
            while owed > 0 && random.random_ratio(3, 4) {
                let (first, rest) = answer.split_at(random.random_range(3..answer.len()));
                // This pause is deliberate: it splits the answer across two reads.
                game.send(first).read(Duration::from_millis(random.random_range(0..150)));
                game.send(rest);
                owed -= 1;
            }
            game.send(key).wait_for_figure("Steps", steps);
        }
        game.quit();
        assert!(game.is_restored());
        assert_eq!(home.json(&["export"])["moves"], "LDRULD", "seed {seed}");
    }
}
