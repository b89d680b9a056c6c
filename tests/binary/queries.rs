//! Tests the queries that the game sends to the terminal, and how it handles the answers.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::support::TempHome;
use crate::support::terminal::*;

const CURSOR_POSITION_QUERY: &str = "\x1b[6n";

/// Starts a game in a terminal that answers no queries, so that the test can send the answers.
fn open_in_silent_terminal(home: &TempHome, options: &[&str]) -> Terminal {
    let mut game =
        Terminal::spawn(home.game_command(&[&["play", "--seed", "0"], options].concat()));
    game.reported_background = None;
    game.wait_for("Steps 0");
    game
}

#[test]
fn blocks_of_double_width_are_noticed_even_late_and_narrow_ones_are_kept() {
    for (column, is_ascii) in [(7, true), (4, false)] {
        let home = TempHome::new();
        let mut game = open_in_silent_terminal(&home, &[]);
        assert!(game.count_in_output(CURSOR_POSITION_QUERY) == 1 && !game.screen_text().is_ascii());
        game.send(&format!("\x1b[2;{column}Ra")).wait_for("Steps 1");
        assert_eq!(game.screen_text().is_ascii(), is_ascii);
    }
    assert_eq!(
        open_in_silent_terminal(&TempHome::new(), &["--ascii"])
            .count_in_output(CURSOR_POSITION_QUERY),
        0
    );
}

#[test]
fn a_quick_quit_takes_the_first_answers_before_the_shell_can() {
    let home = TempHome::new();
    let mut command = home.command_for_program("sh");
    let game = home.game_command(&["play"]);
    command.args(["-c", r#""$@"; echo prompt; read -r line; echo "got [$line]""#, "sh"]);
    command.arg(game.get_program()).args(game.get_args());
    let mut shell = Terminal::spawn(command);
    shell.reported_background = None;
    shell.wait_for("Steps 0").send("q");
    // This pause simulates a slow connection: the terminal answers the game's queries only after
    // the player has pressed quit.
    shell.read_output(Duration::from_millis(100));
    shell.reported_background = Some("rgb:1c1c/1c1c/1c1c");
    shell.wait_for("prompt").send("ls\n").wait_for("got [ls]");
}

#[test]
fn kittys_keyboard_protocol_is_turned_off_and_put_back() {
    let home = TempHome::new();
    let mut game = home.open_in_terminal(&[]);
    game.quit();
    let order = ["\x1b[?1049h", "\x1b[>0u", "\x1b[<u", "\x1b[?1049l"]
        .map(|code| game.last_offset_of(code).unwrap());
    assert!(order.is_sorted(), "{order:?}");
}

#[test]
fn answers_that_are_lost_late_or_split_stop_neither_the_frames_nor_the_way_out() {
    let answer = "\x1b[?62;22c";
    for seed in 0..4 {
        let (home, mut random) = (TempHome::new(), Xoshiro256PlusPlus::seed_from_u64(seed));
        let mut game = open_in_silent_terminal(&home, &["--no-animation"]);
        let (mut queries_seen, mut pending_answers) = (0, 0);
        for (key, steps) in ["a", "s", "d", "w", "a", "s"].into_iter().zip(1..) {
            let asked = game.count_in_output(DEVICE_ATTRIBUTES_QUERY);
            // Leave about a third of the game's queries unanswered. Answers to the rest may be
            // delayed until a later key press.
            pending_answers += (queries_seen..asked).filter(|_| random.random_ratio(2, 3)).count();
            queries_seen = asked;
            while pending_answers > 0 && random.random_ratio(3, 4) {
                let (first, rest) = answer.split_at(random.random_range(3..answer.len()));
                // This pause is deliberate: it splits the answer across two reads.
                game.send(first).read_output(Duration::from_millis(random.random_range(0..150)));
                game.send(rest);
                pending_answers -= 1;
            }
            game.send(key).wait_for_number("Steps", steps);
        }
        game.quit();
        assert!(game.is_restored());
        assert_eq!(home.run_json(&["export"])["moves"], "LDRULD", "seed {seed}");
    }
}
