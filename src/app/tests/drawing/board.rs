//! Tests for drawing the board: its size, its numbers and its animation.

use std::collections::{BTreeSet, HashSet};

use ratatui::symbols::pixel::QUADRANTS;

use super::{render_frame, screen_text};
use crate::app::Event;
use crate::app::testing::{MERGE_CHAIN_BOARD, Rig};
use crate::game::{Board, Size, Tile};
use crate::notation::{TileNotation, read_board};
use crate::settings::{Animation, Setting};
use crate::store::Reply;
use crate::theme::TileStyle;
use crate::widgets::BoardPageLayout;

const THEMES: [&str; 2] = ["dark", "mono"];

fn rig_with_uniform_board(size: Size, rank: u8) -> Rig {
    let board = (0..size.area())
        .fold(Board::empty(size), |b, cell| b.with_tile(cell, Tile::from_rank(rank)));
    Rig::with_board(&board.to_string())
}

/// Counts the tiles that show `number`, ignoring the "Max tile" label.
fn count_tiles_showing(rig: &Rig, number: &str) -> usize {
    screen_text(rig).replace(&format!("Max tile {number}"), "").matches(number).count()
}

#[test]
fn every_size_shows_six_digit_tiles_at_80x24_and_4x4_fits_40x12() {
    let cases = (2..=8).map(|side| (Size::square(side), 80, 24)).chain([(Size::CLASSIC, 40, 12)]);
    for ((size, columns, rows), theme) in cases.flat_map(|case| THEMES.map(|theme| (case, theme))) {
        let mut rig = rig_with_uniform_board(size, 17);
        rig.resize(columns, rows).app.cx.prefs.apply(Setting::Theme(theme.into()));
        assert_eq!(
            count_tiles_showing(&rig, "131072"),
            size.area(),
            "{theme}:\n{}",
            screen_text(&rig)
        );
    }
}

#[test]
fn a_longer_number_is_shortened() {
    assert_eq!(count_tiles_showing(&rig_with_uniform_board(Size::square(8), 24), "16M"), 64);
}

/// Returns the positions of the pixels that draw a tile's number, where each terminal cell holds
/// 2x2 pixels. Asserts that the number leaves a margin on the tile's left and right.
fn digit_pixel_positions(rig: &Rig, cell: usize) -> Vec<(u16, u16)> {
    let (buffer, palette) = (render_frame(rig).0, rig.app.cx.prefs.palette());
    let page = BoardPageLayout::new(buffer.area, Size::CLASSIC, palette);
    let (_, digit_color) = palette.tile_colors(rig.round().game.board().tiles()[cell]);
    let area = page.grid.tile_rect(page.board, cell).fully_covered_cells();
    let mut dots = Vec::new();
    for position in area.positions() {
        let cell = &buffer[position];
        let shape = QUADRANTS.iter().position(|&c| cell.symbol().starts_with(c)).unwrap_or(0);
        let is_lit =
            |nth: &u16| digit_color == if shape >> nth & 1 == 1 { cell.fg } else { cell.bg };
        dots.extend(
            (0..4).filter(is_lit).map(|n| (2 * position.x + n % 2, 2 * position.y + n / 2)),
        );
    }
    let inner = 2 * area.x + 1..2 * area.right() - 1;
    assert!(dots.iter().all(|(x, _)| inner.contains(x)), "{}", screen_text(rig));
    dots
}

#[test]
fn from_80x24_up_all_digits_are_blocks_with_a_gap_between_them() {
    let mut rig = Rig::with_board("2 64 256 2048/65536 0 0 0/0 0 0 0/0 0 0 0");
    for (columns, rows) in
        (80..=240).step_by(20).flat_map(|c| (24..=70).step_by(3).map(move |r| (c, r)))
    {
        rig.resize(columns, rows);
        let page = BoardPageLayout::new(
            rig.app.cx.window_size.into(),
            Size::CLASSIC,
            rig.app.cx.prefs.palette(),
        );
        for digits in 1..=5 {
            let dots = digit_pixel_positions(&rig, digits - 1);
            let lit = Vec::from_iter(BTreeSet::from_iter(dots.iter().map(|dot| dot.0)));
            let gaps = Vec::from_iter(
                lit.windows(2).map(|pair| pair[1] - pair[0] - 1).filter(|&gap| gap > 0),
            );
            // Digits must be a full column apart, unless even the thinnest digits would not fit.
            let min_gap = if (3 * digits as i32) < page.grid.horizontal.tile { 2 } else { 1 };
            let height = BTreeSet::from_iter(dots.iter().map(|dot| dot.1)).len() as i32;
            let is_tall = 3 * height >= page.grid.vertical.tile || digits == 5;
            let is_clear = gaps.len() == digits - 1 && gaps.iter().all(|&gap| gap >= min_gap);
            assert!(
                is_clear && is_tall,
                "{digits} digits at {columns}x{rows}:\n{}",
                screen_text(&rig)
            );
        }
    }
}

#[test]
fn text_is_for_small_windows_and_whoever_prefers_it() {
    let mut rig = rig_with_uniform_board(Size::CLASSIC, 7);
    let tile_style = |rig: &Rig| {
        BoardPageLayout::new(
            rig.app.cx.window_size.into(),
            Size::CLASSIC,
            rig.app.cx.prefs.palette(),
        )
        .grid
        .tile_style
    };
    assert_eq!(
        [24, 23, 22].map(|rows| tile_style(rig.resize(80, rows))),
        [TileStyle::Blocks, TileStyle::Blocks, TileStyle::Text]
    );
    rig.resize(200, 60).app.cx.prefs.apply(Setting::Tiles(Some(TileStyle::Text)));
    assert_eq!(tile_style(&rig), TileStyle::Text);
}

#[test]
fn the_board_stays_put_for_a_hint_a_notice_a_question_and_autoplay() {
    let rows_of_tiles = |rig: &Rig| {
        // A hint's marks are drawn with half blocks between the tiles.
        let columns = |line: &str| String::from_iter(line.chars().take(50)).replace('▄', " ");
        Vec::from_iter(
            screen_text(rig)
                .lines()
                .skip(1)
                .take(20)
                .map(|line| columns(line).trim_end().to_owned()),
        )
    };
    let mut rig = Rig::with_board(MERGE_CHAIN_BOARD);
    let at_rest = rows_of_tiles(&rig);
    rig.send(Event::Store(Reply::SaveError(Some("full".into()))));
    for (keys, words) in [("t", "show me"), ("r", "(Y/N)"), ("n p", "Autoplay")] {
        let shown = screen_text(if keys == "t" {
            rig.press(keys).run_pending_coach_job()
        } else {
            rig.press(keys)
        });
        assert!(shown.contains(words) && shown.contains("Not saving"), "{shown}");
        assert_eq!(rows_of_tiles(&rig), at_rest, "{shown}");
    }
}

#[test]
fn a_blocked_move_nudges_the_tiles_and_back_or_else_is_named() {
    let mut rig = Rig::with_board("2 4 2 0/4 2 4 0/8 16 8 0/16 32 64 0");
    let at_rest = render_frame(&rig).0;
    for key in ["left", "up", "down"] {
        assert_ne!(render_frame(rig.press(key)).0, at_rest);
        assert!(!screen_text(&rig).contains("blocked"));
        assert_eq!(
            (render_frame(rig.advance_ms(200)).0, rig.app.next_tick_time()),
            (at_rest.clone(), None)
        );
    }
    assert!(screen_text(rig.resize(40, 12).press("up")).contains("Up is blocked"));
    rig.resize(80, 24).app.cx.prefs.apply(Setting::Animation(Animation::Off));
    assert!(screen_text(rig.press("left")).contains("Left is blocked"));
    assert!(!screen_text(rig.press("right")).contains("blocked"));
}

#[test]
fn a_new_largest_tile_above_the_target_gets_a_moment_that_takes_no_key() {
    let mut rig = Rig::with_board("2048 2048 0 0/2 0 0 0/0 0 0 0/0 0 0 0");
    assert!(screen_text(rig.press("left")).contains("You made 4096"));
    assert!(screen_text(rig.press("down").advance_ms(500)).contains("You made 4096"));
    assert_eq!(rig.round().game.steps(), 2);
    assert!(
        !screen_text(rig.advance_ms(2000)).contains("You made")
            && rig.app.next_tick_time().is_none()
    );
    let mut second = Rig::with_board("2048 2048 4096 0/2 0 0 0/0 0 0 0/0 0 0 0");
    assert!(!screen_text(second.press("left")).contains("You made"));
}

#[test]
fn a_tile_slides_down_in_half_cells_and_comes_to_rest() {
    let mut rig = Rig::with_board("64 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    let tile_color = rig.app.cx.prefs.palette().tile_colors(Tile::from_rank(6)).0;
    let top_in_half_rows = |rig: &Rig| {
        let buffer = render_frame(rig).0;
        let position = buffer
            .area
            .positions()
            .find(|&p| buffer[p].bg == tile_color || buffer[p].fg == tile_color)
            .unwrap();
        2 * position.y + u16::from(buffer[position].bg != tile_color)
    };
    let mut tops = vec![top_in_half_rows(&rig)];
    rig.press("down");
    while rig.app.next_tick_time().is_some() {
        tops.push(top_in_half_rows(&rig));
        rig.advance_ms(17);
    }
    assert!(tops.is_sorted() && tops.iter().any(|top| top % 2 == 1), "{tops:?}");
    assert!(tops.iter().collect::<HashSet<_>>().len() >= 6, "{tops:?}");
    assert_eq!(tops.last(), Some(&top_in_half_rows(&rig)));
}

#[test]
fn the_points_gained_show_until_the_next_move() {
    let mut rig = Rig::with_board("8 8 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    assert!(screen_text(rig.press("left").advance_ms(60_000)).contains("+16"));
    assert!(!screen_text(rig.press("down")).contains('+'));
}

#[test]
fn with_animation_off_the_new_tile_is_marked() {
    for (theme, (columns, rows)) in THEMES.into_iter().flat_map(|t| [(t, (80, 24)), (t, (40, 12))])
    {
        let mut rig = Rig::with_seed(0);
        rig.app.cx.prefs.apply(Setting::Animation(Animation::Off));
        rig.resize(columns, rows).app.cx.prefs.apply(Setting::Theme(theme.into()));
        assert_eq!(screen_text(rig.press("left")).matches('•').count(), 1);
        assert_eq!(rig.app.next_tick_time(), None);
    }
}

#[test]
fn no_figure_is_cut_or_touches_the_next_at_any_width() {
    for (tile, doubled) in [(1024_u64, "2048"), (1 << 30, "2147483648")] {
        let mut rig = Rig::with_board(&format!("{tile} {tile} 0 0/0 0 0 0/0 0 0 0/0 0 0 0"));
        rig.press("left y").advance_ms(2000);
        for columns in 40..80 {
            let shown = screen_text(rig.resize(columns, 20));
            let figures = ["Score", "Max tile"].map(|label| shown.split_once(label).unwrap().1);
            let rows = figures.map(|rest| rest.lines().next().unwrap());
            let words = rows.iter().flat_map(|row| row.split_whitespace());
            let numbers = Vec::from_iter(words.filter(|word| word.contains('2')));
            let whole = [doubled, &format!("+{doubled}"), "2147M", "2G"].map(str::to_owned);
            assert!(numbers.len() >= 2, "{shown}");
            assert!(
                numbers.into_iter().all(|number| whole.contains(&number.to_owned())),
                "{shown}"
            );
        }
    }
}

#[test]
fn every_shape_fits_80x24_and_a_copy_of_the_screen_reads_back() {
    for (rows, columns) in Size::SIDE_LENGTH_RANGE
        .flat_map(|rows| Size::SIDE_LENGTH_RANGE.map(move |columns| (rows, columns)))
    {
        let size = Size::new(rows, columns).unwrap();
        let tile = |cell: usize| Tile::from_rank([0, 1, 11, 0, 7, 3, 0][cell % 7]);
        let board = (0..size.area())
            .fold(Board::empty(size), |board, cell| board.with_tile(cell, tile(cell)));
        let mut rig = Rig::with_board(&board.to_string());
        for (theme, width, height) in
            [("dark", 80, 24), ("mono", 80, 24), ("light", 120, 35), ("dark", 200, 60)]
        {
            rig.resize(width, height).app.cx.prefs.apply(Setting::Theme(theme.into()));
            assert_eq!(
                read_board(&screen_text(&rig), TileNotation::FaceValues),
                Ok(board),
                "{theme}:\n{}",
                screen_text(&rig)
            );
        }
    }
}
