//! Tests for the win and game-over screens, on every board size and window size.

use std::collections::BTreeSet;

use super::{render_frame, screen_text};
use crate::app::Launch;
use crate::app::testing::{ONE_MOVE_FROM_A_WIN, Rig};
use crate::coach::{AdviceLevel, CancelFlag, best_move};
use crate::game::{Board, Setup, Size, Tile};
use crate::notation::{TileNotation, read_board};
use crate::rounds::testing::lost_round;

const WINDOW_SIZES: [(u16, u16); 6] =
    [(40, 12), (51, 15), (60, 20), (80, 24), (120, 30), (200, 60)];

/// Returns a rig whose round was just won by making a 16 at the left end of `row`.
fn rig_won_in_row(size: Size, row: usize) -> Rig {
    let (eight, first) = (Tile::from_rank(3), row * size.columns());
    let board = Board::empty(size).with_tile(first, eight).with_tile(first + 1, eight);
    let mut rig = Rig::new(
        Launch::NewRound(Setup::new(None, Some(Tile::from_rank(4)), 1, Some(board)).unwrap()),
        [],
    );
    rig.press("left").advance_ms(2000);
    rig
}

fn board_sizes() -> impl Iterator<Item = Size> {
    ["2", "3", "4", "5", "10", "2x10", "10x2", "3x4"]
        .into_iter()
        .map(|shape| shape.parse().unwrap())
}

#[test]
fn the_whole_winning_board_is_in_view_with_the_question() {
    for (size, row) in board_sizes().flat_map(|size| (0..size.rows()).map(move |row| (size, row))) {
        let mut rig = rig_won_in_row(size, row);
        for (columns, rows) in WINDOW_SIZES {
            let shown = screen_text(rig.resize(columns, rows));
            if shown.contains("too small") {
                continue;
            }
            let is_complete = ["You win", "(Y/N)", "Round 1", "Score 16", "Steps 1"]
                .iter()
                .all(|words| shown.contains(words));
            let (buffer, tile_color) = (
                render_frame(&rig).0,
                rig.app.cx.prefs.palette().tile_colors(Tile::from_rank(4)).0,
            );
            let symbols_on_tile = buffer
                .content
                .iter()
                .filter(|cell| cell.bg == tile_color)
                .map(|cell| cell.symbol());
            assert!(
                is_complete && symbols_on_tile.collect::<String>().contains("16"),
                "{size}:\n{shown}"
            );
            assert_eq!(read_board(&shown, TileNotation::FaceValues), Ok(*rig.round().game.board()));
        }
    }
}

#[test]
fn a_round_ended_with_a_win_has_its_figures_and_its_board() {
    for size in board_sizes() {
        let mut rig = rig_won_in_row(size, 0);
        rig.press("n");
        for (columns, rows) in WINDOW_SIZES {
            let shown = screen_text(rig.resize(columns, rows));
            if shown.contains("too small") {
                continue;
            }
            for words in ["You win", "(Y/N)", "Round 1", "Score 16", "Steps 1", "Max tile 16"] {
                assert!(shown.contains(words), "{size} lacks {words}:\n{shown}");
            }
            assert_eq!(read_board(&shown, TileNotation::FaceValues), Ok(*rig.round().game.board()));
        }
    }
}

#[test]
fn game_over_shows_the_round_among_its_neighbours() {
    let mut rig =
        Rig::new(Launch::NewRound(Setup::classic(55)), (1..=20).map(|n| lost_round(n, n)));
    let shown = screen_text(rig.lose());
    let scores = rig.open_store().load_scores();
    let table = scores.high_scores(Size::CLASSIC);
    let place = table.iter().position(|round| round.round == 21).unwrap();
    assert!(shown.contains(&format!("Rank {} of 21", place + 1)), "{shown}");
    let words = shown.split_whitespace().collect::<Vec<_>>().join(" ");
    for (nth, round) in table.iter().enumerate().skip(place.saturating_sub(2).min(16)).take(5) {
        assert!(
            words.contains(&format!("{} {} {} today", nth + 1, round.score, round.max_tile)),
            "{shown}"
        );
    }
}

#[test]
fn the_winning_tile_pulses_and_then_rests_in_its_ring() {
    let mut rig = Rig::with_board(ONE_MOVE_FROM_A_WIN);
    let tile_color = rig.app.cx.prefs.palette().tile_colors(Tile::from_rank(11)).0;
    let mut sizes = BTreeSet::new();
    rig.press("left").advance_ms(300);
    while rig.app.next_tick_time().is_some() {
        sizes.insert(
            render_frame(rig.advance_ms(40))
                .0
                .content
                .iter()
                .filter(|cell| cell.bg == tile_color)
                .count(),
        );
    }
    assert!(sizes.len() > 1, "{sizes:?}");
    assert_eq!(render_frame(&rig).0[(1, 3)].bg, rig.app.cx.prefs.palette().text);
}

#[test]
fn a_round_chases_the_average_then_the_top_ten_then_the_best() {
    assert!(!screen_text(Rig::with_seed(0).play_steps(20)).contains(" to your"));
    let earlier = Vec::from_iter((1..=40).map(|n| lost_round(n, n)));
    let mut scores = Vec::from_iter(earlier.iter().map(|round| round.score()));
    scores.sort_unstable();
    let average = scores.iter().sum::<u64>() / 40;
    let mut rig = Rig::new(Launch::NewRound(Setup::classic(5)), earlier);
    // Pressing Esc for the menu adds the unfinished round to the high scores. After resuming, the
    // chase must leave that entry out.
    rig.play_steps(20).press("esc y");
    let goals = [
        (average, "to your average"),
        (scores[30], "to the top ten"),
        (scores[39], "to your best"),
    ];
    for (goal, words) in goals {
        let shown = screen_text(&rig);
        assert!(shown.contains(&format!("{} {words}", goal - rig.round().score())), "{shown}");
        assert_eq!(shown.contains("Rank"), goal == scores[39], "{shown}");
        while rig.round().score() <= goal {
            let board = *rig.round().game.board();
            let best =
                best_move(&board, Tile::from_rank(11), AdviceLevel::Fast, &CancelFlag::default());
            rig.press(best.flatten().unwrap().name());
        }
    }
    assert!(screen_text(&rig).contains("A new best!"));
    assert!(screen_text(rig.press("u")).contains("Assisted"));
}
