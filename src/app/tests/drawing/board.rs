//! The board: its size, its numbers and its motion.

use std::collections::HashSet;

use ratatui::layout::Rect;

use super::{frame, text};
use crate::app::testing::Rig;
use crate::game::{Board, Size, Tile};
use crate::notation::{Notation, read_board};
use crate::settings::{Animation, Setting};
use crate::widgets::BoardPage;

const THEMES: [&str; 2] = ["dark", "mono"];

fn full_of(size: Size, rank: u8) -> Rig {
    let board =
        (0..size.area()).fold(Board::empty(size), |b, cell| b.with(cell, Tile::of_rank(rank)));
    Rig::on_board(&board.to_string())
}

/// How many tiles show this number. The figures below the board are not tiles.
fn tiles_reading(rig: &Rig, number: &str) -> usize {
    text(rig)
        .lines()
        .take_while(|line| !line.contains("Score"))
        .map(|line| line.matches(number).count())
        .sum()
}

#[test]
fn every_size_shows_six_digit_tiles_at_80x24_and_4x4_fits_40x12() {
    let cases = (2..=8).map(|side| (Size::square(side), 80, 24)).chain([(Size::CLASSIC, 40, 12)]);
    for ((size, columns, rows), theme) in cases.flat_map(|case| THEMES.map(|theme| (case, theme))) {
        let mut rig = full_of(size, 17);
        rig.resize(columns, rows).app.cx.set(Setting::Theme(theme.into()));
        assert_eq!(tiles_reading(&rig, "131072"), size.area(), "{theme}:\n{}", text(&rig));
    }
}

#[test]
fn a_longer_number_is_shortened() {
    assert_eq!(tiles_reading(&full_of(Size::square(8), 24), "16M"), 64);
}

#[test]
fn the_board_grows_with_the_window_and_gets_block_digits() {
    let mut rig = full_of(Size::CLASSIC, 7);
    let area = |rig: &Rig| {
        let background = rig.app.cx.palette.background;
        frame(rig).0.content.iter().filter(|cell| cell.bg != background).count()
    };
    let usual = area(&rig);
    for (columns, rows, growth) in [(160, 45, 3), (200, 60, 4)] {
        assert!(area(rig.resize(columns, rows)) > growth * usual);
        assert!(text(&rig).matches('▄').count() > 16 * 10, "{}", text(&rig));
    }
}

#[test]
fn one_board_has_one_style_of_digit_with_a_margin() {
    let mut rig = Rig::on_board("2 64 512 2048/16384 65536 0 0/0 0 0 0/0 0 0 0");
    for (columns, rows) in
        (40..=200).step_by(8).flat_map(|c| (12..=60).step_by(3).map(move |r| (c, r)))
    {
        let buffer = frame(rig.resize(columns, rows)).0;
        let palette = &rig.app.cx.palette;
        let page = BoardPage::new(buffer.area, Size::CLASSIC, palette);
        let styles = (0..6).map(|cell| {
            let cells = page.grid.tile(page.board, cell).cells();
            let (face, ink) = palette.tile(rig.round().game.board().tiles()[cell]);
            let is_bare = |column: Rect| {
                column.positions().all(|at| buffer[at].symbol() == " " && buffer[at].bg == face)
            };
            let edges = [cells.columns().next(), cells.columns().next_back()];
            assert!(edges.into_iter().flatten().all(is_bare), "{columns}x{rows}:\n{}", text(&rig));
            cells.positions().any(|at| buffer[at].bg == ink)
        });
        assert_eq!(styles.collect::<HashSet<_>>().len(), 1, "{columns}x{rows}:\n{}", text(&rig));
        assert!(!text(&rig).contains('*'));
    }
}

#[test]
fn a_tile_slides_down_in_half_cells_and_comes_to_rest() {
    let mut rig = Rig::on_board("64 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    let face = rig.app.cx.palette.tile(Tile::of_rank(6)).0;
    let top_in_half_rows = |rig: &Rig| {
        let buffer = frame(rig).0;
        let place = buffer
            .area
            .positions()
            .find(|&p| buffer[p].bg == face || buffer[p].fg == face)
            .unwrap();
        2 * place.y + u16::from(buffer[place].bg != face)
    };
    let mut tops = vec![top_in_half_rows(&rig)];
    rig.press("down");
    while rig.app.deadline().is_some() {
        tops.push(top_in_half_rows(&rig));
        rig.pass(17);
    }
    assert!(tops.is_sorted() && tops.iter().any(|top| top % 2 == 1), "{tops:?}");
    assert!(tops.iter().collect::<HashSet<_>>().len() >= 6, "{tops:?}");
    assert_eq!(tops.last(), Some(&top_in_half_rows(&rig)));
}

#[test]
fn the_points_gained_show_until_the_next_move() {
    let mut rig = Rig::on_board("8 8 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    assert!(text(rig.press("left").pass(60_000)).contains("Score 16 +16"));
    assert!(!text(rig.press("down")).contains('+'));
}

#[test]
fn with_animation_off_the_new_tile_is_marked() {
    for (theme, (columns, rows)) in THEMES.into_iter().flat_map(|t| [(t, (80, 24)), (t, (40, 12))])
    {
        let mut rig = Rig::dealt(0);
        rig.app.cx.set(Setting::Animation(Animation::Off));
        rig.resize(columns, rows).app.cx.set(Setting::Theme(theme.into()));
        assert_eq!(text(rig.press("left")).matches('•').count(), 1);
        assert_eq!(rig.app.deadline(), None);
    }
}

#[test]
fn no_figure_is_cut_or_touches_the_next_at_any_width() {
    for (tile, doubled) in [(1024_u64, "2048"), (1 << 30, "2147483648")] {
        let mut rig = Rig::on_board(&format!("{tile} {tile} 0 0/0 0 0 0/0 0 0 0/0 0 0 0"));
        rig.press("left y").pass(2000);
        for columns in 40..80 {
            let shown = text(rig.resize(columns, 20));
            let line = shown.lines().find(|line| line.contains("Score")).unwrap();
            let numbers = line.split_whitespace().filter(|word| word.contains('2'));
            let whole = [doubled, &format!("+{doubled}"), "2147M", "2G"].map(str::to_owned);
            assert!(numbers.clone().count() >= 2 && line.contains("  Steps 1  "), "{line}");
            assert!(numbers.into_iter().all(|number| whole.contains(&number.to_owned())), "{line}");
        }
    }
}

#[test]
fn every_shape_fits_80x24_and_a_copy_of_the_screen_reads_back() {
    for (rows, columns) in
        Size::SIDES.flat_map(|rows| Size::SIDES.map(move |columns| (rows, columns)))
    {
        let size = Size::new(rows, columns).unwrap();
        let tile = |cell: usize| Tile::of_rank([0, 1, 11, 0, 7, 3, 0][cell % 7]);
        let board =
            (0..size.area()).fold(Board::empty(size), |board, cell| board.with(cell, tile(cell)));
        let mut rig = Rig::on_board(&board.to_string());
        for (theme, width, height) in
            [("dark", 80, 24), ("mono", 80, 24), ("light", 120, 35), ("dark", 200, 60)]
        {
            rig.resize(width, height).app.cx.set(Setting::Theme(theme.into()));
            assert_eq!(
                read_board(&text(&rig), Notation::FaceValues),
                Ok(board),
                "{theme}:\n{}",
                text(&rig)
            );
        }
    }
}
