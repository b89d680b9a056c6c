//! Tests the full-screen game on Windows. These tests have run only under Wine, so they are ignored
//! by default and do not block a release. `.ci/other-systems` runs them.

use std::process::Stdio;

use crate::support::console::*;
use crate::support::{TempHome, run_to_end};

#[test]
#[ignore = "made for Wine"]
fn from_the_menu_through_a_round_to_the_high_scores() {
    in_own_console(|| {
        let home = TempHome::new();
        home.write_data_file("settings.json", r#"{"mouse": true}"#);
        let mut game = Console::spawn(home.game_command(&[]));
        game.wait_for("Start a new round? (Y/N)");
        game.send("y").wait_for("Steps 0");
        assert!(!game.wait_for("Round 1").wait_for("←↑↓→ move").is_restored());
        game.press_virtual_keys(&ARROW_KEY_CODES.repeat(500))
            .wait_for("Game over")
            .wait_for("Rank 1 of 1");
        let table = game.send("\t").wait_for("O order").screen_text();
        assert!(game.send("q").wait_for_exit().success() && game.is_restored());

        let round = &home.stored_rounds()[0];
        let row = table.lines().find(|line| line.contains("today")).unwrap();
        for figure in ["score", "steps"].map(|field| round[field].as_u64().unwrap()) {
            assert!(
                row.split_whitespace().any(|cell| cell.parse().ok() == Some(figure)),
                "{table}"
            );
        }
    });
}

#[test]
#[ignore = "made for Wine"]
fn every_kind_of_key_counts_once_and_ctrl_c_saves_the_round() {
    in_own_console(|| {
        let home = TempHome::new();
        let mut game = Console::spawn(home.game_command(&["play", "--seed", "0"]));
        game.wait_for("Steps 0")
            .send("d\x1b[B")
            .press_virtual_keys(&ARROW_KEY_CODES[..1])
            .send("ｗ")
            .wait_for("Steps 4");
        game.send("\x1b").wait_for("Continue round 1?");
        assert!(game.send("\x03").wait_for_exit().success() && game.is_restored());
        assert_eq!(home.run_json(&["export"])["moves"], "RDLU");
    });
}

#[test]
#[ignore = "made for Wine"]
fn an_interrupt_saves_the_round_and_restores_the_console() {
    in_own_console(|| {
        let home = TempHome::new();
        let mut game = Console::spawn(home.game_command(&["play", "--seed", "0"]));
        game.wait_for("Steps 0").send("d").wait_for("Steps 1");
        interrupt_console();
        assert!(game.wait_for_exit().success() && game.is_restored());
        assert_eq!(home.run_json(&["export"])["moves"], "R");
    });
}

#[test]
#[ignore = "made for Wine"]
fn a_new_size_is_noticed_with_no_key() {
    in_own_console(|| {
        let home = TempHome::new();
        let mut game = Console::spawn(home.game_command(&["play"]));
        game.wait_for("Steps 0").shrink_to_size(30, 10).wait_for("Need 40x12");
    });
}

#[test]
#[ignore = "made for Wine"]
fn git_bash_with_no_pseudo_console_is_told_what_to_do() {
    // Git Bash gives its programs a hidden console that never receives keys, so imitate that here.
    in_own_console(|| {
        let home = TempHome::new();
        let record = home.root().join("record.json");
        std::fs::write(&record, r#"{"seed": 0, "moves": "LDR"}"#).unwrap();
        let (_keyboard, keys) = git_bash_pipe("from-master");
        let record = std::fs::File::open(record).unwrap();
        for (arguments, stdin) in [(&["play"][..], keys), (&["replay", "-"], record)] {
            let (_screen, stdout) = git_bash_pipe("to-master");
            let mut game = home.game_command(arguments);
            let outcome = run_to_end(game.stdin(stdin).stdout(stdout).stderr(Stdio::piped()), b"");
            let names_both =
                ["winpty", "--plain"].iter().all(|remedy| outcome.stderr.contains(remedy));
            assert!(outcome.status == Some(1) && names_both, "{outcome:?}");
        }
    });
}
