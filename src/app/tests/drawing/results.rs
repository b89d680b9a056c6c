//! The win and game over, on every shape and at every size.

use super::{frame, text};
use crate::app::Launch;
use crate::app::testing::Rig;
use crate::game::{Board, Setup, Size, Tile};
use crate::rounds::testing::lost_round;

const WINDOWS: [(u16, u16); 6] = [(40, 12), (51, 15), (60, 20), (80, 24), (120, 30), (200, 60)];

/// Has just made a 16 to win, at the left of this row.
fn won(size: Size, row: usize) -> Rig {
    let (eight, first) = (Tile::of_rank(3), row * size.columns());
    let board = Board::empty(size).with(first, eight).with(first + 1, eight);
    let mut rig = Rig::new(
        Launch::New(Setup::new(None, Some(Tile::of_rank(4)), 1, Some(board)).unwrap()),
        [],
    );
    rig.press("left").pass(2000);
    rig
}

fn shapes() -> impl Iterator<Item = Size> {
    ["2", "3", "4", "5", "10", "2x10", "10x2", "3x4"]
        .into_iter()
        .map(|shape| shape.parse().unwrap())
}

#[test]
fn the_winning_tile_is_left_bright_and_in_view_with_the_question() {
    for (size, row) in shapes().flat_map(|size| (0..size.rows()).map(move |row| (size, row))) {
        let mut rig = won(size, row);
        for (columns, rows) in WINDOWS {
            let shown = text(rig.resize(columns, rows));
            if shown.contains("too small") {
                continue;
            }
            let is_complete = ["You win", "(Y/N)", "Round 1", "Score 16", "Steps 1"]
                .iter()
                .all(|words| shown.contains(words));
            let (buffer, face) = (frame(&rig).0, rig.app.cx.palette.tile(Tile::of_rank(4)).0);
            let on_its_face =
                buffer.content.iter().filter(|cell| cell.bg == face).map(|cell| cell.symbol());
            assert!(
                is_complete && on_its_face.collect::<String>().contains("16"),
                "{size}:\n{shown}"
            );
            assert!(buffer.content.iter().all(|cell| cell.bg != rig.app.cx.palette.board));
        }
    }
}

#[test]
fn a_round_ended_with_a_win_has_its_figures_and_its_board_is_there_or_a_key_away() {
    for size in shapes() {
        let mut rig = won(size, 0);
        rig.press("n");
        for (columns, rows) in WINDOWS {
            let shown = text(rig.resize(columns, rows));
            if shown.contains("too small") {
                continue;
            }
            for words in ["You win", "(Y/N)", "Round 1", "Score 16", "Steps 1", "Max tile 16"] {
                assert!(shown.contains(words), "{size} lacks {words}:\n{shown}");
            }
            let has_board = |rig: &Rig| {
                frame(rig)
                    .0
                    .content
                    .iter()
                    .any(|cell| cell.bg == rig.app.cx.palette.tile(Tile::of_rank(4)).0)
            };
            assert_ne!(has_board(&rig), shown.contains("Space board"), "{shown}");
            assert!(has_board(rig.press("space")));
            rig.press("space");
        }
    }
}

#[test]
fn game_over_shows_the_round_among_its_neighbours() {
    let mut rig = Rig::new(Launch::New(Setup::classic(5)), (1..=20).map(|n| lost_round(n, n)));
    let shown = text(rig.lose());
    let scores = rig.store().scores();
    let table = scores.table(Size::CLASSIC);
    let place = table.iter().position(|round| round.round == 21).unwrap();
    assert!(shown.contains(&format!("Rank {} of 21", place + 1)), "{shown}");
    let words = shown.split_whitespace().collect::<Vec<_>>().join(" ");
    for (nth, round) in table.iter().enumerate().skip(place - 2).take(5) {
        assert!(
            words.contains(&format!("{} {} {} today", nth + 1, round.score, round.max_tile)),
            "{shown}"
        );
    }
}

#[test]
fn equal_largest_tiles_are_all_left_bright_at_game_over() {
    let mut rig = Rig::on_board("64 8 64/8 16 32/0 32 8");
    let (buffer, palette) = (frame(rig.press("left").pass(2000)).0, &rig.app.cx.palette);
    let [bright, faded] = [palette, &palette.faded()].map(|p| p.tile(Tile::of_rank(6)).0);
    assert!(text(&rig).contains("Game over"));
    assert!(buffer.content.iter().any(|cell| cell.bg == bright));
    assert!(buffer.content.iter().all(|cell| cell.bg != faded));
}
