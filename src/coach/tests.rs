use proptest::prelude::*;

use super::bitboard::Bitboard;
use super::network::{FALLIBLE_4X4, Network, STRONG_3X3, STRONG_4X4};
use super::risk::risks;
use super::*;
use crate::game::testing::{any_board, board, board_of, seeded};
use crate::game::{Board, Direction, Game, Setup, Size, Tile};
use crate::text::Language;

const NETWORKS: [&Network; 3] = [&STRONG_4X4, &STRONG_3X3, &FALLIBLE_4X4];
const TRAP: &str = "512 256 2 128/32 64 128 16/16 32 16 4/2 2 8 2";

fn best(board: &Board, level: Level) -> Option<Direction> {
    advise(board, level, &Cancel::default()).unwrap().best()
}

fn solved(size: Size, seed: u64, level: Level, steps: usize) -> Game {
    let mut game = Game::new(Setup::dealt(size, Setup::default_target(size), seed));
    while let Some(direction) = best(game.board(), level).filter(|_| game.steps() < steps) {
        game.play(direction).unwrap();
    }
    game
}

fn reviewed(game: &Game) -> Review {
    review(game, &Cancel::default(), |_| {}).unwrap()
}

fn reason_against(played: Direction, start: &str) -> String {
    let mut game = Game::new(Setup::new(None, None, 1, Some(board(start))).unwrap());
    game.play(played);
    reviewed(&game).mistakes[0].explain(&Language::ENGLISH.texts())
}

#[test]
fn the_solver_wins_on_every_kind_of_board() {
    for (size, steps) in [(Size::SMALL, 200), (Size::CLASSIC, 1200), (Size::ALL[2], 1200)] {
        assert!(solved(size, 1, Level::Fast, steps).position().won, "{size}");
    }
}

#[test]
fn a_cancelled_search_or_review_gives_no_answer() {
    let cancel = Cancel::default();
    cancel.request();
    assert_eq!(advise(&board(TRAP), Level::Deep, &cancel), None);
    assert_eq!(review(&solved(Size::CLASSIC, 1, Level::Fast, 5), &cancel, |_| {}), None);
}

#[test]
fn a_risk_is_exact_and_told_in_plain_words() {
    let [left, _, _, right] = risks(&board(TRAP));
    assert_eq!((left, right), (Some(0.0), Some(0.9)));
    let words = reason_against(Direction::Right, TRAP);
    assert_eq!(words, "Right loses within three moves 9 times in 10; left is safe.");
}

#[test]
fn a_better_move_that_is_no_safer_is_not_made_to_sound_safe() {
    let words = reason_against(Direction::Down, "2 32 4 32/64 4 16 8/4 128 32 2/2 4 16 2");
    assert!(words.starts_with("Both down and up are likely to lose"), "{words}");
}

#[test]
fn a_fatal_move_planted_in_a_good_game_is_found() {
    for size in [Size::CLASSIC, Size::SMALL] {
        let mut game = solved(size, 2, Level::Normal, 3000);
        let fatal_move = |board: &Board| {
            let risk = |way: Direction| risks(board)[way as usize];
            let is_safe = risk(best(board, Level::Normal)?) == Some(0.0);
            Direction::ALL.into_iter().find(|&way| is_safe && risk(way) > Some(0.8))
        };
        let planted = (50..game.steps()).find_map(|steps| {
            game.seek(steps);
            fatal_move(game.board())
        });
        game.play(planted.unwrap());
        let review = reviewed(&game);
        let found: Vec<_> = review.mistakes.iter().map(|m| (m.step, m.grade())).collect();
        assert_eq!(found, [(game.steps(), Grade::Blunder)]);
        assert_eq!(review.calibrated, size == Size::CLASSIC);
    }
}

#[test]
fn the_hints_own_games_show_no_mistake() {
    for (size, steps) in [(Size::CLASSIC, 1500), (Size::SMALL, 1500), (Size::ALL[2], 200)] {
        let review = reviewed(&solved(size, 3, Level::Normal, steps));
        assert_eq!((review.accuracy, review.mistakes), (100.0, vec![]));
    }
}

#[test]
fn a_careless_game_shows_a_few_mistakes_well_apart() {
    let review = reviewed(&crate::rounds::testing::lost_round(1, 1).game);
    let mistakes = &review.mistakes;
    assert!(review.accuracy < 95.0 && (1..=5).contains(&mistakes.len()), "{review:?}");
    assert!(mistakes.is_sorted_by(|a, b| a.cost >= b.cost));
    for (nth, mistake) in mistakes.iter().enumerate() {
        assert!((0.1..=1.0).contains(&mistake.cost) && mistake.played != mistake.best);
        assert!(mistakes[..nth].iter().all(|other| other.step.abs_diff(mistake.step) > 5));
    }
}

fn any_small_board() -> impl Strategy<Value = Board> {
    prop_oneof![board_of(Size::SMALL, 14), board_of(Size::CLASSIC, 14)]
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_bitboard_follows_the_plain_rules(board in any_small_board()) {
        let (packed, size) = (Bitboard::pack(&board), board.size());
        let unpack = |(after, points): (Bitboard, f32)| (after.unpack(size), points as u64);
        let fast = packed.slides(size).map(|slide| slide.map(unpack));
        prop_assert_eq!(fast, Direction::ALL.map(|direction| board.slide(direction)));
        let empty = search::bits(packed.empty_cells(size));
        let spawns = empty.map(|bit| packed.with(bit, Tile::TWO).unpack(size));
        prop_assert!(spawns.eq(board.empty_cells().map(|cell| board.with(cell, Tile::TWO))));
    }

    #[test]
    fn a_memo_changes_no_value(board in board_of(Size::CLASSIC, 14)) {
        let (view, cancel) = (Bitboard::pack(&board), Cancel::default());
        let remembered = search::rate_moves(&memo::Memo::new(&STRONG_4X4), view, 3, &cancel);
        prop_assert_eq!(remembered, search::rate_moves(&STRONG_4X4, view, 3, &cancel));
    }

    #[test]
    fn faster_instructions_select_the_same_weights(bits: u64) {
        for shape in NETWORKS.map(|network| network.shape) {
            prop_assert_eq!(shape.select(Bitboard(bits)), shape.select_portably(Bitboard(bits)));
        }
    }

    #[test]
    fn advice_ranks_exactly_the_legal_moves_whatever_the_tiles(
        board in prop_oneof![any_board(), any_small_board(), board_of(Size::CLASSIC, 17)]
    ) {
        let Advice(moves) = advise(&board, Level::Fast, &Cancel::default()).unwrap();
        for way in Direction::ALL {
            prop_assert_eq!(moves.iter().any(|m| m.0 == way), board.slide(way).is_some());
        }
        prop_assert!(moves.first().is_none_or(|best| best.1 == 1.0));
        prop_assert!(moves.is_sorted_by(|a, b| a.1 >= b.1) && moves.iter().all(|m| m.1 >= 0.0));
    }
}
