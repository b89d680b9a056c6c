//! Tests that no key is lost, delayed or invented.

use std::time::Duration;

use crate::support::TempHome;
use crate::support::terminal::*;

const NEW_GAME_ARGS: [&str; 3] = ["play", "--seed", "0"];

fn moves_saved_after_keys(keys: &str) -> serde_json::Value {
    let home = TempHome::new();
    home.open_in_terminal(&NEW_GAME_ARGS).send(keys).quit();
    home.run_json(&["export"])["moves"].take()
}

#[test]
fn three_thousand_arrows_in_one_write_all_count_in_few_frames() {
    let home = TempHome::new();
    let mut game =
        home.open_in_terminal(&["play", "--size", "8", "--seed", "1", "--target", "65536"]);
    // With this seed, none of these moves is blocked.
    game.send(&[LEFT, UP, RIGHT, DOWN].concat().repeat(750)).wait_for_number("Steps", 3000);
    assert!(game.count_in_output(BEGIN_FRAME) < 300, "{}", game.count_in_output(BEGIN_FRAME));
}

#[test]
fn both_forms_of_an_arrow_move_and_a_lone_esc_is_the_key() {
    let home = TempHome::new();
    let mut game = home.open_in_terminal(&NEW_GAME_ARGS);
    game.send(&["d", DOWN, LEFT, "\x1bOA"].concat()).wait_for_number("Steps", 4);
    game.send(ESC).wait_for("Continue round 1?").quit();
    assert_eq!(home.run_json(&["export"])["moves"], "RDLU");
}

#[test]
fn caps_lock_and_an_input_method_change_nothing() {
    for keys in ["asdw", "ASDW", "HJLK", "ａｓＤＷ"] {
        assert_eq!(moves_saved_after_keys(keys), "LDRU", "{keys}");
    }
}

#[test]
fn a_paste_backspace_and_a_line_feed_are_not_played() {
    assert_eq!(moves_saved_after_keys("a\x1b[200~wasd q\x1b[A\x1b[201~\x08\ns"), "LD");
}

#[test]
fn any_size_is_safe_and_too_small_a_window_takes_no_moves() {
    let home = TempHome::new();
    let mut game = home.open_in_terminal(&NEW_GAME_ARGS);
    game.send("a").wait_for_number("Steps", 1);
    for (columns, rows) in [(0, 0), (1, 1), (0, 50), (300, 100)] {
        let frames = game.count_in_output(END_FRAME);
        game.resize(columns, rows)
            .wait_until("a frame", |game| game.count_in_output(END_FRAME) > frames);
    }
    game.wait_for_number("Steps", 1).resize(30, 10).wait_for("Need 40x12");
    assert!(game.send("sdq").wait_for_exit().success());
    assert_eq!(home.run_json(&["export"])["moves"], "L");
}

/// Returns a mouse report. Button 0 is the left button, 32 is a left drag, and 65 is wheel down.
fn mouse_report(button: u8, (x, y): (usize, usize)) -> String {
    format!("\x1b[<{button};{};{}M", x + 1, y + 1)
}

fn click_label(game: &mut Terminal, label: &str) {
    let text = game.wait_for(label).screen_text();
    let place = text
        .lines()
        .enumerate()
        .find_map(|(y, line)| Some((line[..line.find(label)?].chars().count(), y)));
    game.send(&mouse_report(0, place.unwrap()));
}

#[test]
fn the_mouse_is_off_until_asked_for_and_then_clicks_drags_and_scrolls() {
    let home = TempHome::new();
    assert_eq!(
        home.open_in_terminal(&[]).screen().mouse_protocol_mode(),
        vt100::MouseProtocolMode::None
    );
    home.write_data_file("settings.json", r#"{"mouse": true}"#);
    let mut game = home.open_in_terminal(&NEW_GAME_ARGS);
    assert_eq!(game.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::ButtonMotion);
    let drag =
        [mouse_report(0, (40, 8)), mouse_report(32, (34, 8)), mouse_report(32, (20, 8))].concat();
    game.send(&drag).wait_for_number("Steps", 1);
    click_label(&mut game, "Esc menu");
    click_label(&mut game, "Settings");
    game.wait_for("Add your own").send(&mouse_report(65, (40, 8))).wait_for("Try fewer").quit();
    assert_eq!(home.run_json(&["export"])["moves"], "L");
}

#[test]
fn the_wheel_is_reported_only_while_a_board_takes_moves_and_plays_none() {
    let home = TempHome::new();
    let mut game = home.open_in_terminal(&NEW_GAME_ARGS);
    let is_reported =
        |game: &mut Terminal| game.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    assert!(is_reported(&mut game));
    let drag = [mouse_report(0, (40, 8)), mouse_report(32, (20, 8))].concat();
    game.send(&[mouse_report(64, (40, 8)), mouse_report(65, (40, 8)), drag].concat().repeat(3));
    assert!(!is_reported(game.send("d?").wait_for("How to play")));
    assert!(is_reported(game.send("?").wait_for("Steps 1")));
    game.quit();
    assert!(game.is_restored() && game.count_in_output("1007") == 0);
    assert_eq!(home.run_json(&["export"])["moves"], "R");
}

#[test]
fn ctrl_c_quits_after_a_flood_of_escapes_or_in_an_endless_paste() {
    for bytes in [ESC.repeat(40_000), "\x1b[200~abc".into(), "\x1b[<0;5".into()] {
        let home = TempHome::new();
        let mut game = home.open_in_terminal(&NEW_GAME_ARGS);
        // An answer that followed Ctrl-C in the same read would make it look pasted.
        game.reported_background = None;
        game.send(&bytes).quit();
        assert!(game.is_restored());
    }
}

#[test]
fn option_and_left_or_right_move() {
    assert_eq!(moves_saved_after_keys("\x1bbs\x1bf"), "LDR");
}

#[test]
fn the_rest_of_a_sequence_whose_esc_opened_the_menu_does_nothing() {
    for rest in ["[D", "OD", "[200~d\x1b[201~"] {
        let home = TempHome::new();
        let mut game = home.open_in_terminal(&NEW_GAME_ARGS);
        game.send("a").wait_for_number("Steps", 1).send(ESC).wait_for("Continue round 1?");
        game.send(rest).send("ys").wait_for_number("Steps", 2).quit();
        assert_eq!(home.run_json(&["export"])["moves"], "LD", "{rest:?}");
    }
}

#[test]
fn a_stalled_arrow_moves_and_a_stalled_paste_is_not_played() {
    for (start, rest, moves) in [("\x1b[", "D", "LDL"), ("\x1b[200~w", "uud\x1b[201~", "LD")] {
        let home = TempHome::new();
        let mut game = home.open_in_terminal(&NEW_GAME_ARGS);
        game.send("as").wait_for_number("Steps", 2).send(start);
        // This sleep is deliberate: it simulates a stalled connection.
        std::thread::sleep(Duration::from_millis(800));
        game.send(rest).quit();
        assert_eq!(home.run_json(&["export"])["moves"], moves, "{start:?}");
    }
}

#[test]
fn over_ssh_an_arrow_that_is_split_by_200_ms_still_moves() {
    let home = TempHome::new();
    let mut command = home.game_command(&NEW_GAME_ARGS);
    command.env("SSH_CONNECTION", "192.0.2.1 50000 192.0.2.2 22");
    let mut game = Terminal::spawn(command);
    game.wait_for("Steps").send(ESC);
    // This sleep is deliberate: it simulates the network splitting the sequence.
    std::thread::sleep(Duration::from_millis(200));
    game.send("[D").wait_for_number("Steps", 1);
}
