//! Tests the terminal output: whole frames, the right colour depth, and nothing while idle.

use crate::support::TempHome;
use crate::support::terminal::*;

/// Returns the output from the first frame to the last, without the device attributes queries.
fn frame_output(game: &Terminal) -> String {
    let output = String::from_utf8_lossy(&game.output);
    output[output.find(BEGIN_FRAME).unwrap()..output.rfind(END_FRAME).unwrap() + END_FRAME.len()]
        .replace(DEVICE_ATTRIBUTES_QUERY, "")
}

fn frame_output_with(variables: &[(&str, &str)], options: &[&str]) -> String {
    let home = TempHome::new();
    let mut command = home.game_command(&["play", "--seed", "0"]);
    command.args(options).envs(variables.iter().copied());
    frame_output(Terminal::spawn(command).wait_for("Steps 0").send("a").wait_for("Steps 1"))
}

#[test]
fn play_is_synchronized_frames_with_one_clear_at_the_start() {
    let home = TempHome::new();
    let mut game = home.open_in_terminal(&["play", "--seed", "0"]);
    game.send("a").wait_for("Steps 1").send(&crate::losing_keys()).wait_for("Game over");
    game.send("\t").wait_for("High scores");
    assert_eq!(game.count_in_output(CLEAR_SCREEN), 1);
    let frames = frame_output(&game);
    assert!(frames.split_inclusive(END_FRAME).all(|frame| frame.rfind(BEGIN_FRAME) == Some(0)));
    game.send("\x0c")
        .wait_until("Ctrl-L to redraw", |game| game.count_in_output(CLEAR_SCREEN) == 2)
        .wait_for("High scores");
}

#[test]
#[cfg(target_os = "linux")]
fn an_idle_game_writes_nothing_and_never_wakes() {
    let home = TempHome::new();
    let mut game = home.open_in_terminal(&["play", "--seed", "0"]);
    game.send("at")
        .wait_for("corner")
        .wait_until("sleep with no timeout", |game| game.is_blocked_indefinitely());
}

#[test]
fn the_colours_suit_the_terminal_unless_told_otherwise() {
    let color_depths_used = |frames: String| [frames.contains("8;2;"), frames.contains("8;5;")];
    assert_eq!(color_depths_used(frame_output_with(&[], &[])), [true, false]);
    assert_eq!(color_depths_used(frame_output_with(&[("COLORTERM", "")], &[])), [false, true]);
    assert_eq!(
        color_depths_used(frame_output_with(&[("COLORTERM", ""), ("TERM", "linux")], &[])),
        [false, false]
    );
    assert_eq!(color_depths_used(frame_output_with(&[], &["--colors", "256"])), [false, true]);
}

#[test]
fn on_the_linux_console_no_plain_text_is_left_bold_by_a_bright_colour() {
    let frames = frame_output_with(&[("COLORTERM", ""), ("TERM", "linux")], &[]);
    // On the Linux console, the bright colour codes 90 to 97 also turn bold on.
    let mut is_bold = false;
    let mut bold_labels = Vec::<&&str>::new();
    for sequence in frames.split("\x1b[") {
        let codes = sequence.split_once('m').map_or("", |(codes, _)| codes).split(';');
        for code in codes.filter_map(|code| code.parse().ok()) {
            is_bold = matches!(code, 1 | 90..=97) || is_bold && !matches!(code, 0 | 22);
        }
        bold_labels.extend(
            ["Steps", "Round", "·"].iter().filter(|&label| is_bold && sequence.contains(label)),
        );
    }
    assert_eq!(bold_labels, [&""; 0]);
    assert!(frames.contains("Steps") && frames.contains("97"));
}

#[test]
fn no_color_gives_outlines_and_ascii_gives_ascii() {
    let colorless = frame_output_with(&[("NO_COLOR", "1")], &[]);
    assert!(colorless.contains('╭') && !colorless.contains("38;") && !colorless.contains("48;"));
    assert!(frame_output_with(&[], &["--ascii"]).is_ascii());
}

#[test]
fn a_players_own_theme_is_used() {
    let home = TempHome::new();
    home.write_data_file(
        "themes/sea.json",
        include_str!("../../assets/themes/dark.json").replace("#1a1816", "#001122"),
    );
    assert!(home.open_in_terminal(&["--theme", "sea"]).count_in_output("48;2;0;17;34") > 0);
}

#[test]
fn text_from_a_file_never_arrives_as_control_codes() {
    let home = TempHome::new();
    home.write_data_file(
        "settings.json",
        r#"{"name": "a\u001b]0;x\u0007b", "keys": {"\u001b]0;y": "z"}}"#,
    );
    let mut game = home.open_in_terminal(&["play", "--seed", "0"]);
    game.wait_for("keys.]0;y")
        .send(&crate::losing_keys())
        .wait_for("Game over")
        .send("n")
        .wait_for("Start a new round?")
        .send(&[UP, ENTER].concat())
        .wait_for("a]0;xb");
    assert_eq!(game.count_in_output("\x1b]0") + game.count_in_output("\x07"), 0);
}

#[test]
fn bot_shows_progress_on_a_terminal_and_wipes_it() {
    let home = TempHome::new();
    let mut bot = Terminal::spawn(home.game_command(&["bot", "--games", "2", "--max-steps", "5"]));
    assert!(bot.wait_for_exit().success() && bot.count_in_output("] 0%") > 0);
    assert_eq!(bot.screen_text().lines().next().unwrap().trim_end(), "Games 2");
}

#[test]
fn the_theme_follows_the_terminal_even_if_it_answers_late() {
    let (light, white) = ("48;2;250;248;239", "rgb:ffff/ffff/ffff");
    let home = TempHome::new();
    let mut game = Terminal::spawn(home.game_command(&["play", "--seed", "0"]));
    game.reported_background = None;
    assert_eq!(game.wait_for("Steps 0").count_in_output(light), 0);
    game.reported_background = Some(white);
    game.wait_until("the light theme", |game| game.count_in_output(light) > 0).quit();
    assert!(home.stored_rounds().is_empty(), "the answer was taken for keys");
}

#[test]
fn a_choice_of_colours_beats_no_color_and_the_c_locale_gets_ascii() {
    assert!(frame_output_with(&[("NO_COLOR", "1")], &["--colors", "256"]).contains("48;5;"));
    assert!(frame_output_with(&[("LANG", "C")], &[]).is_ascii());
    let home = TempHome::new();
    home.write_data_file("settings.json", r#"{"theme": "dark"}"#);
    let mut command = home.game_command(&["play"]);
    command.env("NO_COLOR", "1");
    assert!(Terminal::spawn(command).wait_for("Steps 0").count_in_output("48;2;") > 0);
}

#[test]
fn a_terminal_that_is_behind_gets_the_newest_frame_and_no_queue() {
    let home = TempHome::new();
    let mut game = home.open_in_terminal(&["play", "--seed", "1", "--target", "65536"]);
    game.send("p").wait_for("(Y/N)").send("y+++++").wait_for("flat out");
    // Stop answering the game's queries, as if the terminal were far behind on a slow connection.
    // The game must keep playing but stop drawing.
    game.reported_background = None;
    game.wait_for_silence(std::time::Duration::from_millis(300));
    let steps = game.number_after("Steps").unwrap();
    let saved_steps = || home.stored_rounds().first().and_then(|round| round["steps"].as_u64());
    game.wait_until("more steps than were drawn", |_| saved_steps() >= Some(steps + 200));
    game.reported_background = Some("rgb:1c1c/1c1c/1c1c");
    game.wait_until("the newest frame", |game| game.number_after("Steps") >= Some(steps + 200))
        .quit();
}

#[test]
fn apples_terminal_gets_no_block_character() {
    let home = TempHome::new();
    let mut command = home.game_command(&[]);
    command.env("TERM_PROGRAM", "Apple_Terminal");
    let mut game = Terminal::spawn(command);
    game.wait_for("Start a new round?").send("yasd").wait_for("Steps");
    // Expect exactly one block character: the hidden one that the game prints to measure how wide
    // the terminal draws it.
    assert_eq!(
        game.count_in_output("▄") + game.count_in_output("▀") + game.count_in_output("█"),
        1
    );
}
