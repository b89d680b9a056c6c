//! Tests that no key is lost, delayed or invented.

use std::time::Duration;

use crate::support::Home;
use crate::support::terminal::*;

const NEW_GAME: [&str; 3] = ["play", "--seed", "0"];

fn moves_after(keys: &str) -> serde_json::Value {
    let home = Home::new();
    home.open(&NEW_GAME).send(keys).quit();
    home.json(&["export"])["moves"].take()
}

#[test]
fn three_thousand_arrows_in_one_write_all_count_in_few_frames() {
    let home = Home::new();
    let mut game = home.open(&["play", "--size", "8", "--seed", "1", "--target", "65536"]);
    // With this seed, none of these moves is blocked.
    game.send(&[LEFT, UP, RIGHT, DOWN].concat().repeat(750)).wait_for_figure("Steps", 3000);
    assert!(game.count(BEGIN_FRAME) < 300, "{}", game.count(BEGIN_FRAME));
}

/// Split arrow sequences are covered by the decoder's tests, since a busy machine could stretch the
/// gap past the timeout.
#[test]
fn both_forms_of_an_arrow_move_and_a_lone_esc_is_the_key() {
    let home = Home::new();
    let mut game = home.open(&NEW_GAME);
    game.send(&["d", DOWN, LEFT, "\x1bOA"].concat()).wait_for_figure("Steps", 4);
    game.send(ESC).wait_for("Continue round 1?").quit();
    assert_eq!(home.json(&["export"])["moves"], "RDLU");
}

#[test]
fn caps_lock_and_an_input_method_change_nothing() {
    for keys in ["asdw", "ASDW", "HJLK", "ａｓＤＷ"] {
        assert_eq!(moves_after(keys), "LDRU", "{keys}");
    }
}

#[test]
fn a_paste_backspace_and_a_line_feed_are_not_played() {
    assert_eq!(moves_after("a\x1b[200~wasd q\x1b[A\x1b[201~\x08\ns"), "LD");
}

#[test]
fn any_size_is_safe_and_too_small_a_window_takes_no_moves() {
    let home = Home::new();
    let mut game = home.open(&NEW_GAME);
    game.send("a").wait_for_figure("Steps", 1);
    for (columns, rows) in [(0, 0), (1, 1), (0, 50), (300, 100)] {
        let frames = game.count(END_FRAME);
        game.resize(columns, rows).wait_until("a frame", |game| game.count(END_FRAME) > frames);
    }
    game.wait_for_figure("Steps", 1).resize(30, 10).wait_for("Need 40x12");
    assert!(game.send("sdq").wait_for_exit().success());
    assert_eq!(home.json(&["export"])["moves"], "L");
}

/// Returns a mouse report. Button 0 is the left button, 32 is a left drag, and 65 is wheel down.
fn mouse(button: u8, (x, y): (usize, usize)) -> String {
    format!("\x1b[<{button};{};{}M", x + 1, y + 1)
}

fn click(game: &mut Terminal, label: &str) {
    let text = game.wait_for(label).text();
    let place = text
        .lines()
        .enumerate()
        .find_map(|(y, line)| Some((line[..line.find(label)?].chars().count(), y)));
    game.send(&mouse(0, place.unwrap()));
}

#[test]
fn the_mouse_is_off_until_asked_for_and_then_clicks_drags_and_scrolls() {
    let home = Home::new();
    assert_eq!(home.open(&[]).screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    home.write("settings.json", r#"{"mouse": true}"#);
    let mut game = home.open(&NEW_GAME);
    assert_eq!(game.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::ButtonMotion);
    let drag = [mouse(0, (40, 8)), mouse(32, (34, 8)), mouse(32, (20, 8))].concat();
    game.send(&drag).wait_for_figure("Steps", 1);
    click(&mut game, "Esc menu");
    click(&mut game, "Settings");
    game.wait_for("Add your own").send(&mouse(65, (40, 8))).wait_for("Try fewer").quit();
    assert_eq!(home.json(&["export"])["moves"], "L");
}

#[test]
fn the_wheel_is_reported_only_while_a_board_takes_moves_and_plays_none() {
    let home = Home::new();
    let mut game = home.open(&NEW_GAME);
    let is_reported =
        |game: &mut Terminal| game.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    assert!(is_reported(&mut game));
    let drag = [mouse(0, (40, 8)), mouse(32, (20, 8))].concat();
    game.send(&[mouse(64, (40, 8)), mouse(65, (40, 8)), drag].concat().repeat(3));
    assert!(!is_reported(game.send("d?").wait_for("How to play")));
    assert!(is_reported(game.send("?").wait_for("Steps 1")));
    game.quit();
    assert!(game.is_restored() && game.count("1007") == 0);
    assert_eq!(home.json(&["export"])["moves"], "R");
}

#[test]
fn a_flood_of_escapes_or_an_endless_paste_traps_nobody() {
    for bytes in [ESC.repeat(40_000), "\x1b[200~abc".into(), "\x1b[<0;5".into()] {
        let home = Home::new();
        let mut game = home.open(&NEW_GAME);
        // Keep sending `?`, since the first may be consumed as part of the unfinished input.
        game.send(&bytes).wait_until("the help", |game| {
            let is_shown = game.text().contains("How to play");
            if !is_shown && !game.read(Duration::from_millis(600)) {
                game.send("?");
            }
            is_shown
        });
        game.quit();
        assert!(game.is_restored());
    }
}

#[test]
fn over_ssh_an_arrow_that_is_split_by_200_ms_still_moves() {
    let home = Home::new();
    let mut command = home.command(&NEW_GAME);
    command.env("SSH_CONNECTION", "192.0.2.1 50000 192.0.2.2 22");
    let mut game = Terminal::spawn(command);
    game.wait_for("Steps").send(ESC);
    // This sleep is deliberate: it simulates the network splitting the sequence.
    std::thread::sleep(Duration::from_millis(200));
    game.send("[D").wait_for_figure("Steps", 1);
}
