//! Tests picture tiles: which terminals get them, that they match the board, and that none is left
//! behind.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use ratatui::layout::{Position, Rect};
use rustix::process::Signal;
use serde_json::Value;

use crate::graphics_model::Model;
use crate::support::Home;
use crate::support::terminal::*;

const GRAPHICS: &str = "\x1b_G";
const PLACEMENT: &str = "\x1b_Ga=p";
const NEW_GAME: [&str; 3] = ["play", "--seed", "0"];

fn kitty(home: &Home, arguments: &[&str]) -> Terminal {
    let mut game = Terminal::kitty(home.command(arguments));
    game.wait_until("pictures", |game| game.count(PLACEMENT) > 0 && game.is_between_frames());
    game
}

/// Returns the dark theme's tile colours by rank, starting with the colour of an empty cell.
fn faces() -> Vec<[u8; 3]> {
    let theme: Value = serde_json::from_str(include_str!("../../assets/themes/dark.json")).unwrap();
    let colors =
        [&theme["colors"]["empty"]].into_iter().chain(theme["colors"]["tiles"].as_array().unwrap());
    let rgb = |hex: &str| [1, 3, 5].map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap());
    colors.map(|color| rgb(color.as_str().unwrap())).collect()
}

/// Returns the rank of each tile, identified by the colour of a pixel just above its digits.
fn ranks_in_pictures(model: &Model, side: u16) -> Option<Vec<usize>> {
    let (board, faces) = (model.board()?, faces());
    let pitch = f32::from(board.width) / (f32::from(side) + 0.12);
    let along = |nth: u16, share: f32| (pitch * (f32::from(nth) + share)) as u16;
    let rank = |cell: u16| {
        let pixel =
            Position::new(board.x + along(cell % side, 0.56), board.y + along(cell / side, 0.28));
        faces.iter().position(|&face| Some(face) == model.color_at(pixel))
    };
    (0..side * side).map(rank).collect()
}

/// Returns the rank of each tile, parsed from the hidden text under the board's picture.
fn ranks_in_text(model: &Model, game: &mut Terminal) -> Vec<usize> {
    let (board, (width, height)) = (model.board().unwrap_or_default(), game.cell);
    let screen = game.screen();
    let cells = Rect::new(
        board.x / width,
        board.y / height,
        board.width / width + 1,
        board.height / height + 1,
    );
    let hidden_text = |Position { x, y }| {
        let cell = screen.cell(y, x).filter(|cell| cell.fgcolor() == cell.bgcolor());
        cell.map_or("", |cell| cell.contents()).chars().next().unwrap_or(' ')
    };
    let text: String = cells.positions().map(hidden_text).collect();
    let rank = |word: &str| word.parse::<u64>().map_or(0, |value| value.ilog2() as usize);
    text.split_whitespace().map(rank).collect()
}

/// Returns whether any picture overlaps a visible character.
fn covers_text(model: &Model, game: &mut Terminal) -> bool {
    let (width, height) = game.cell;
    let screen = game.screen();
    let (rows, columns) = screen.size();
    Rect::new(0, 0, columns, rows).positions().any(|Position { x, y }| {
        let cell = screen.cell(y, x).unwrap();
        let pixels = Rect::new(x * width, y * height, width, height);
        !cell.contents().trim().is_empty()
            && cell.fgcolor() != cell.bgcolor()
            && model.placements.values().any(|placed| placed.area.intersects(pixels))
    })
}

#[test]
fn after_random_keys_and_resizes_the_pictures_are_exactly_the_visible_board() {
    let keys = [LEFT, UP, DOWN, RIGHT, LEFT, DOWN, RIGHT, "u", "t", "\x0c", "??", "rn", "?", "r"];
    let windows = [(80, 24), (120, 30), (200, 60), (64, 19), (90, 40)];
    let cells = [(9, 18), (8, 17), (11, 20), (16, 34)];
    let (home, mut random) = (Home::new(), Xoshiro256PlusPlus::seed_from_u64(1));
    home.write("settings.json", r#"{"animation": "fast"}"#);
    let (mut game, mut model) = (kitty(&home, &NEW_GAME), Model::default());
    let (mut boards_seen, mut has_hint, mut steps_at_hint) = (0, false, None);
    for _ in 0..120 {
        let key = *keys.choose(&mut random).unwrap();
        let frames = game.count(END_FRAME);
        if random.random_ratio(1, 6) {
            // Process the output so far with the old cell size, before changing the size.
            model.follow(&game.output, game.cell);
            game.cell = *cells.choose(&mut random).unwrap();
            let (columns, rows) = *windows.choose(&mut random).unwrap();
            game.resize(columns, rows).signal(Signal::WINCH);
            game.wait_until("a frame", |game| game.count(END_FRAME) > frames);
        }
        has_hint = key == "t" || has_hint && game.figure("Steps") == steps_at_hint;
        steps_at_hint = game.figure("Steps");
        game.send(key).wait_until("pictures that match the screen", |game| {
            if game.read(Duration::from_millis(30)) || !game.is_between_frames() {
                return false;
            }
            let model = model.follow(&game.output, game.cell);
            let Some(board) = model.board() else { return game.figure("Steps").is_none() };
            let expected = ranks_in_text(model, game);
            let tiles = expected.iter().filter(|&&rank| rank > 0).count();
            let on_board =
                model.placements.values().filter(|placed| placed.area.intersects(board)).count();
            // Expect 1 board, 16 cells and the tiles. A hint may add a highlighted wall or rings.
            let extras = on_board.checked_sub(17 + tiles);
            // A short window shows the score as text, so it may have no digit pictures.
            let digits = game.figure("Score").map(|score| score.to_string().len());
            ranks_in_pictures(model, 4) == Some(expected)
                && extras.is_some_and(|extras| extras == 0 || has_hint)
                && [Some(0), digits].contains(&Some(model.placements.len() - on_board))
                && !covers_text(model, game)
        });
        boards_seen += usize::from(!model.placements.is_empty());
        if game.text().contains("Everywhere") || game.text().contains("(Y/N)") {
            game.send(ESC).wait_for("U undo");
        }
    }
    assert!(boards_seen > 90, "{boards_seen}");
    game.quit();
    assert!(model.follow(&game.output, game.cell).images.is_empty());
}

#[test]
fn a_tile_is_uploaded_once_and_slides_by_the_pixel() {
    let home = Home::new();
    home.write("settings.json", r#"{"animation": "slow"}"#);
    let mut game =
        kitty(&home, &["play", "--seed", "0", "--board", "64 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0"]);
    game.wait_until("a place within a cell", |game| {
        let before = game.output.len();
        game.send("du")
            .settle(Duration::from_millis(50))
            .send("d")
            .settle(Duration::from_millis(50));
        let frames = String::from_utf8_lossy(&game.output[before..]).into_owned();
        let offsets = frames.split(",X=").skip(1).map(|rest| rest.as_bytes()[0]);
        game.send("u");
        std::collections::BTreeSet::from_iter(offsets).len() >= 4
    });
    // The uploads are the board, an empty cell, the 64, a new tile in five sizes, and the score's
    // 0.
    assert!(Model::default().follow(&game.output, game.cell).uploads <= 9);
}

#[test]
fn the_question_at_the_win_is_not_covered_and_the_winning_tile_is_in_view() {
    let home = Home::new();
    let mut game = kitty(&home, &["play", "--board", "4 0 0 0/0 0 0 0/2 16 4 0/1024 1024 4 2"]);
    game.send(LEFT).wait_for("Keep going? (Y/N)");
    let mut model = Model::default();
    game.wait_until("the whole winning board", |game| {
        let ranks = game
            .is_between_frames()
            .then(|| ranks_in_pictures(model.follow(&game.output, game.cell), 4));
        ranks.flatten().is_some_and(|ranks| ranks[12] == 11)
    });
    assert!(!covers_text(&model, &mut game));
}

#[test]
fn each_digit_of_a_running_clock_is_uploaded_once() {
    let home = Home::new();
    let mut game = kitty(&home, &["play", "--sprint", "--seed", "0", "--no-animation"]);
    let uploads = |game: &Terminal| game.count("\x1b_Ga=t");
    let before = uploads(&game);
    game.send(LEFT).wait_until("three seconds", |game| game.text().contains("Time 0:03"));
    // At most 11 uploads: the digits 1 to 9, the dot on the new tile, and that tile if it is a 4.
    assert!((1..=11).contains(&(uploads(&game) - before)));
}

#[test]
fn none_is_left_after_a_signal_or_while_the_game_is_stopped() {
    for signal in [Signal::TERM, Signal::TSTP] {
        let home = Home::new();
        let mut game = kitty(&home, &NEW_GAME);
        game.signal(signal).wait_until("the shell's modes", Terminal::is_restored);
        assert!(Model::default().follow(&game.output, game.cell).images.is_empty());
    }
}

#[test]
fn only_a_known_terminal_gets_a_graphics_code_unless_the_player_chose_pictures() {
    let cases = [
        (Some("Konsole 22.12.3"), &[][..], true),
        (Some("ghostty 1.1.0"), &[], true),
        (Some("WezTerm 20240203"), &[], false),
        (Some("tmux 3.3a"), &[], false),
        (None, &[], false),
        (Some("kitty(0.26.5)"), &["--tiles", "blocks"], false),
        (Some("kitty(0.26.5)"), &["--theme", "mono"], false),
        (Some("kitty(0.26.5)"), &["--ascii"], false),
        (Some("WezTerm 20240203"), &["--tiles", "pictures"], true),
    ];
    for (name, options, gets_codes) in cases {
        let home = Home::new();
        let mut game = Terminal::kitty(home.command(&[&NEW_GAME, options].concat()));
        game.name = name;
        game.wait_for("Steps 0").send("a").wait_for("Steps 1").quit();
        assert_eq!(game.count(GRAPHICS) > 0, gets_codes, "{name:?} {options:?}");
    }
}

#[test]
fn chosen_pictures_come_once_the_terminal_says_ok_and_until_then_there_are_blocks() {
    let home = Home::new();
    let mut game = home.open(&["play", "--tiles", "pictures"]);
    game.wait_until("blocks", |game| game.text().contains('▄'));
    assert_eq!((game.count("\x1b_Ga=q"), game.count(PLACEMENT)), (1, 0));
    game.send("\x1b_Gi=1;OK\x1b\\\x1b[?62c")
        .wait_until("pictures", |game| game.count(PLACEMENT) > 0);
}

#[test]
fn the_first_frame_comes_with_no_answer_and_nothing_moves_when_one_does() {
    for term in ["xterm-kitty", "xterm-256color"] {
        let home = Home::new();
        let mut command = home.command(&NEW_GAME);
        command.env("TERM", term);
        let mut game = Terminal::spawn(command);
        let background = game.background.take();
        let words = |game: &mut Terminal| game.text().replace(|c| ('▀'..='▟').contains(&c), " ");
        let trimmed =
            |text: String| Vec::from_iter(text.lines().map(|row| row.trim_end().to_owned()));
        let before = trimmed(words(game.wait_for("Steps 0")));
        (game.background, game.name) = (background, Some("kitty(0.26.5)"));
        game.wait_until("pictures", |game| game.count(PLACEMENT) > 0 && game.is_between_frames());
        assert_eq!(trimmed(words(&mut game)), before, "{term}");
    }
}

#[test]
fn a_resize_uploads_only_the_pictures_that_changed() {
    let (home, mut model) = (Home::new(), Model::default());
    let mut game = kitty(&home, &NEW_GAME);
    let (uploads, placements) =
        (model.follow(&game.output, game.cell).uploads, game.count(PLACEMENT));
    game.resize(81, 24).signal(Signal::WINCH);
    game.wait_until("a frame", |game| {
        game.count(PLACEMENT) > placements && game.is_between_frames()
    });
    assert_eq!(model.follow(&game.output, game.cell).uploads, uploads);
    assert!(model.board().is_some());
}

#[test]
fn quitting_does_not_wait_for_a_large_frame_on_a_slow_link() {
    let home = Home::new();
    let mut game =
        kitty(&home, &["play", "--board", "2 4 8 16/32 64 128 256/512 1024 0 0/0 0 0 0"]);
    let before = game.output.len();
    game.resize(400, 120).signal(Signal::WINCH);
    game.read_slowly(|game| game.output.len() < before + 100).send("q");
    // At this speed, sending the whole frame would exceed the test's timeout.
    game.read_slowly(|game| !game.has_exited());
    assert!(game.wait_for_exit().success() && game.is_restored());
}
