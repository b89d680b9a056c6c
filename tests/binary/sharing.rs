//! The card: the `share` command, the clipboard, and the command that a card carries.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use crate::losing_keys;
use crate::support::TempHome;
use crate::support::terminal::*;

/// Loses a game on a system whose only clipboard command runs `script`.
fn lose_with_clipboard_command(home: &TempHome, script: &str) -> Terminal {
    for name in ["xclip", "pbcopy"] {
        let path = home.root().join(name);
        fs::write(&path, format!("#!/bin/sh\nPATH=/bin:/usr/bin\n{script}\n")).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut command = home.game_command(&["play", "--seed", "0"]);
    command.env("PATH", home.root()).env("DISPLAY", "unused");
    let mut game = Terminal::spawn(command);
    game.wait_for("Round 1").send(&losing_keys()).wait_for("Game over");
    game
}

#[test]
fn the_card_goes_to_the_systems_command_and_to_the_terminal() {
    let home = TempHome::new();
    let mut game = lose_with_clipboard_command(&home, "cat > clipboard");
    // Ctrl-L clears the screen before the next frame, which must not cancel the copy.
    game.send("c\x0c").wait_for("Copied");
    let card = fs::read_to_string(home.root().join("clipboard")).unwrap();
    assert_eq!(game.count_in_output(&format!("\x1b]52;c;{}\x07", BASE64.encode(&card))), 1);
    game.quit();
    assert_eq!(home.run(&["share"]).stdout, card + "\n");
}

#[test]
fn a_failing_or_stuck_command_shows_the_card_and_delays_no_key() {
    for script in ["exit 1", "while [ -e xclip ]; do sleep 1; done"] {
        let home = TempHome::new();
        let mut game = lose_with_clipboard_command(&home, script);
        game.send("c").wait_for("play --seed 0").send(ESC).wait_for("Game over");
        assert_eq!(game.count_in_output("Copied"), 0);
    }
}

#[test]
fn the_command_on_a_card_opens_the_same_game() {
    let kinds: [&[&str]; 7] = [
        &["--daily"],
        &["--size", "4"],
        &["--size", "3x5", "--target", "512"],
        &["--size", "10"],
        &["--sprint", "8", "--size", "3"],
        &["--board", "2 0 0/0 64 0/0 0 4"],
        &["--board", "2048 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2", "--target", "8192"],
    ];
    let moves = "left\ndown\nright\nup\n".repeat(5);
    for options in kinds {
        let [sender, friend] = [TempHome::new(), TempHome::new()];
        sender.run_with_input(&[&["--plain", "play"], options].concat(), moves.as_bytes());
        let card = sender.run(&["share", "--ascii"]).stdout;
        assert!(card.is_ascii() && card.lines().count() <= 9, "{card}");
        // A shell splits the command at spaces, except between quotes.
        let parts = card.lines().last().unwrap().strip_prefix("tui-2048").unwrap().split('"');
        let arguments = parts.enumerate().flat_map(|(nth, part)| match nth % 2 {
            0 => part.split_whitespace().collect(),
            _ => vec![part],
        });
        friend.run_with_input(&Vec::from_iter(arguments.chain(["--plain"])), moves.as_bytes());
        assert_eq!(friend.run_json(&["export"]), sender.run_json(&["export"]), "{card}");
        assert_eq!(friend.run(&["share", "--ascii"]).stdout, card);
    }
}

#[test]
fn a_game_with_recorded_tiles_has_no_command() {
    let home = TempHome::new();
    home.run(&["import", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/made-4x4.vrs")]);
    let card = home.run(&["share", "1"]).stdout;
    assert!(card.contains("Imported") && !card.contains("play --"), "{card}");
}
