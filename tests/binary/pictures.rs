//! Tests picture tiles: which terminals get them, that they match the board, and that none is left
//! behind.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use ratatui::layout::{Position, Rect};
use rustix::process::Signal;
use serde_json::Value;
use tui_2048::game::{Direction, Game, Setup};

use crate::graphics_model::KittyGraphicsModel;
use crate::support::TempHome;
use crate::support::terminal::*;

const GRAPHICS_PREFIX: &str = "\x1b_G";
const PLACEMENT_PREFIX: &str = "\x1b_Ga=p";
const NEW_GAME_ARGS: [&str; 3] = ["play", "--seed", "0"];

fn open_in_kitty(home: &TempHome, arguments: &[&str]) -> Terminal {
    let mut game = Terminal::spawn_as_kitty(home.game_command(arguments));
    game.wait_until("pictures", |game| {
        game.count_in_output(PLACEMENT_PREFIX) > 0 && game.is_between_frames()
    });
    game
}

/// Returns the dark theme's colours for an empty cell and then for the tiles 2, 4, 8 and so on.
fn tile_colors_by_rank() -> Vec<[u8; 3]> {
    let theme: Value = serde_json::from_str(include_str!("../../assets/themes/dark.json")).unwrap();
    let colors =
        [&theme["colors"]["empty"]].into_iter().chain(theme["colors"]["tiles"].as_array().unwrap());
    let rgb = |hex: &str| [1, 3, 5].map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap());
    colors.map(|color| rgb(color.as_str().unwrap())).collect()
}

/// Returns each tile's exponent (3 for an 8), found from the colour of a pixel above its digits.
fn ranks_in_pictures(model: &KittyGraphicsModel, side: u16) -> Option<Vec<usize>> {
    let (board, tile_colors) = (model.board_area()?, tile_colors_by_rank());
    let pitch = f32::from(board.width) / (f32::from(side) + 0.12);
    let pixel_offset = |nth: u16, share: f32| (pitch * (f32::from(nth) + share)) as u16;
    let rank = |cell: u16| {
        let pixel = Position::new(
            board.x + pixel_offset(cell % side, 0.56),
            board.y + pixel_offset(cell / side, 0.28),
        );
        tile_colors.iter().position(|&color| Some(color) == model.color_at(pixel))
    };
    (0..side * side).map(rank).collect()
}

/// Returns each tile's exponent (3 for an 8), read from the hidden text under the board's picture.
fn ranks_in_text(model: &KittyGraphicsModel, game: &mut Terminal) -> Vec<usize> {
    let (board, (width, height)) = (model.board_area().unwrap_or_default(), game.cell_pixels);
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
fn any_picture_covers_text(model: &KittyGraphicsModel, game: &mut Terminal) -> bool {
    let (width, height) = game.cell_pixels;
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
    let (home, mut random) = (TempHome::new(), Xoshiro256PlusPlus::seed_from_u64(1));
    home.write_data_file("settings.json", r#"{"animation": "fast"}"#);
    let (mut game, mut model) =
        (open_in_kitty(&home, &NEW_GAME_ARGS), KittyGraphicsModel::default());
    // The keys are also played here, so that the test knows which screen to wait for.
    let (mut twin, mut boards_seen, mut has_hint) = (Game::new(Setup::classic(0)), 0, false);
    for _ in 0..120 {
        let key = *keys.choose(&mut random).unwrap();
        let frames = game.count_in_output(END_FRAME);
        if random.random_ratio(1, 6) {
            // Process the output so far with the old cell size, before changing the size.
            model.process_output(&game.output, game.cell_pixels);
            game.cell_pixels = *cells.choose(&mut random).unwrap();
            let (columns, rows) = *windows.choose(&mut random).unwrap();
            game.resize(columns, rows).send_signal(Signal::WINCH);
            game.wait_until("a frame", |game| game.count_in_output(END_FRAME) > frames);
        }
        let steps_before = twin.steps();
        let arrow = Direction::ALL.into_iter().zip([LEFT, UP, DOWN, RIGHT]).find(|a| a.1 == key);
        match (arrow, key) {
            (Some((direction, _)), _) => _ = twin.play(direction),
            (_, "u") => _ = twin.undo(),
            _ => {}
        }
        has_hint = key == "t" || has_hint && twin.steps() == steps_before;
        match key {
            "?" => game.send(key).wait_for("Everywhere"),
            "r" => game.send(key).wait_for("(Y/N)"),
            _ => game.send(key).wait_for_number("Steps", twin.steps() as u64),
        };
        game.wait_until("pictures that match the screen", |game| {
            if game.read_output(Duration::from_millis(30)) || !game.is_between_frames() {
                return false;
            }
            let model = model.process_output(&game.output, game.cell_pixels);
            let Some(board) = model.board_area() else {
                return game.number_after("Steps").is_none();
            };
            let expected = ranks_in_text(model, game);
            let tiles = expected.iter().filter(|&&rank| rank > 0).count();
            let on_board =
                model.placements.values().filter(|placed| placed.area.intersects(board)).count();
            // Expect one picture for the board, 16 for its cells and one for each tile. Only a hint
            // may add more, to highlight an edge or some tiles.
            let extras = on_board.checked_sub(17 + tiles);
            // Expect a picture per score digit, or none if a short window shows the score as text.
            let digits = game.number_after("Score").map(|score| score.to_string().len());
            ranks_in_pictures(model, 4) == Some(expected)
                && extras.is_some_and(|extras| extras == 0 || has_hint)
                && [Some(0), digits].contains(&Some(model.placements.len() - on_board))
                && !any_picture_covers_text(model, game)
        });
        boards_seen += usize::from(!model.placements.is_empty());
        if matches!(key, "?" | "r") {
            game.send(ESC).wait_for("U undo");
        }
    }
    assert!(boards_seen > 90, "{boards_seen}");
    game.quit();
    assert!(model.process_output(&game.output, game.cell_pixels).images.is_empty());
}

#[test]
fn a_tile_is_uploaded_once_and_slides_by_the_pixel() {
    let home = TempHome::new();
    home.write_data_file("settings.json", r#"{"animation": "slow"}"#);
    let mut game = open_in_kitty(
        &home,
        &["play", "--seed", "0", "--board", "64 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0"],
    );
    game.wait_until("a place within a cell", |game| {
        let before = game.output.len();
        game.send("du")
            .wait_for_silence(Duration::from_millis(50))
            .send("d")
            .wait_for_silence(Duration::from_millis(50));
        let frames = String::from_utf8_lossy(&game.output[before..]).into_owned();
        let offsets = frames.split(",X=").skip(1).map(|rest| rest.as_bytes()[0]);
        game.send("u");
        std::collections::BTreeSet::from_iter(offsets).len() >= 4
    });
    // Expect at most 9 uploaded images: the board, an empty cell, the 64 tile, the new tile at five
    // sizes as it grows, and the digit 0 of the score.
    assert!(
        KittyGraphicsModel::default().process_output(&game.output, game.cell_pixels).upload_count
            <= 9
    );
}

#[test]
fn the_question_at_the_win_is_not_covered_and_the_winning_tile_is_in_view() {
    let home = TempHome::new();
    let mut game =
        open_in_kitty(&home, &["play", "--board", "4 0 0 0/0 0 0 0/2 16 4 0/1024 1024 4 2"]);
    game.send(LEFT).wait_for("Keep going? (Y/N)");
    let mut model = KittyGraphicsModel::default();
    game.wait_until("the whole winning board", |game| {
        let ranks = game
            .is_between_frames()
            .then(|| ranks_in_pictures(model.process_output(&game.output, game.cell_pixels), 4));
        ranks.flatten().is_some_and(|ranks| ranks[12] == 11)
    });
    assert!(!any_picture_covers_text(&model, &mut game));
}

#[test]
fn each_digit_of_a_running_clock_is_uploaded_once() {
    let home = TempHome::new();
    let mut game = open_in_kitty(&home, &["play", "--sprint", "--seed", "0", "--no-animation"]);
    let uploads = |game: &Terminal| game.count_in_output("\x1b_Ga=t");
    let before = uploads(&game);
    game.send(LEFT).wait_until("three seconds", |game| game.screen_text().contains("Time 0:03"));
    // Expect at most 11 uploaded images: the clock's digits 1 to 9, the dot that marks the newly
    // spawned tile, and that tile itself if it is a 4.
    assert!((1..=11).contains(&(uploads(&game) - before)));
}

#[test]
fn none_is_left_after_a_signal_or_while_the_game_is_stopped() {
    for signal in [Signal::TERM, Signal::TSTP] {
        let home = TempHome::new();
        let mut game = open_in_kitty(&home, &NEW_GAME_ARGS);
        game.send_signal(signal).wait_until("the shell's modes", Terminal::is_restored);
        assert!(
            KittyGraphicsModel::default()
                .process_output(&game.output, game.cell_pixels)
                .images
                .is_empty()
        );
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
        let home = TempHome::new();
        let mut game =
            Terminal::spawn_as_kitty(home.game_command(&[&NEW_GAME_ARGS, options].concat()));
        game.reported_name = name;
        game.wait_for("Steps 0").send("a").wait_for("Steps 1").quit();
        assert_eq!(game.count_in_output(GRAPHICS_PREFIX) > 0, gets_codes, "{name:?} {options:?}");
    }
}

#[test]
fn chosen_pictures_come_once_the_terminal_says_ok_and_until_then_there_are_blocks() {
    let home = TempHome::new();
    let mut game = home.open_in_terminal(&["play", "--tiles", "pictures"]);
    game.wait_until("blocks", |game| game.screen_text().contains('▄'));
    assert_eq!((game.count_in_output("\x1b_Ga=q"), game.count_in_output(PLACEMENT_PREFIX)), (1, 0));
    game.send("\x1b_Gi=1;OK\x1b\\\x1b[?62c")
        .wait_until("pictures", |game| game.count_in_output(PLACEMENT_PREFIX) > 0);
}

#[test]
fn the_first_frame_comes_with_no_answer_and_nothing_moves_when_one_does() {
    for term in ["xterm-kitty", "xterm-256color"] {
        let home = TempHome::new();
        let mut command = home.game_command(&NEW_GAME_ARGS);
        command.env("TERM", term);
        let mut game = Terminal::spawn(command);
        let background = game.reported_background.take();
        let text_without_blocks =
            |game: &mut Terminal| game.screen_text().replace(|c| ('▀'..='▟').contains(&c), " ");
        let trimmed =
            |text: String| Vec::from_iter(text.lines().map(|row| row.trim_end().to_owned()));
        let before = trimmed(text_without_blocks(game.wait_for("Steps 0")));
        (game.reported_background, game.reported_name) = (background, Some("kitty(0.26.5)"));
        game.wait_until("pictures", |game| {
            game.count_in_output(PLACEMENT_PREFIX) > 0 && game.is_between_frames()
        });
        assert_eq!(trimmed(text_without_blocks(&mut game)), before, "{term}");
    }
}

#[test]
fn a_resize_uploads_only_the_pictures_that_changed() {
    let (home, mut model) = (TempHome::new(), KittyGraphicsModel::default());
    let mut game = open_in_kitty(&home, &NEW_GAME_ARGS);
    let (uploads, placements) = (
        model.process_output(&game.output, game.cell_pixels).upload_count,
        game.count_in_output(PLACEMENT_PREFIX),
    );
    game.resize(81, 24).send_signal(Signal::WINCH);
    game.wait_until("a frame", |game| {
        game.count_in_output(PLACEMENT_PREFIX) > placements && game.is_between_frames()
    });
    assert_eq!(model.process_output(&game.output, game.cell_pixels).upload_count, uploads);
    assert!(model.board_area().is_some());
}

#[test]
fn quitting_does_not_wait_for_a_large_frame_on_a_slow_link() {
    let home = TempHome::new();
    let mut game =
        open_in_kitty(&home, &["play", "--board", "2 4 8 16/32 64 128 256/512 1024 0 0/0 0 0 0"]);
    let before = game.output.len();
    game.resize(400, 120).send_signal(Signal::WINCH);
    game.read_slowly_while(|game| game.output.len() < before + 100).send("q");
    // At this speed, sending the whole frame would exceed the test's timeout.
    game.read_slowly_while(|game| !game.has_exited());
    assert!(game.wait_for_exit().success() && game.is_restored());
}
