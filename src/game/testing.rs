//! Boards, games and seeded randomness for tests.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::{Board, Direction, Game, Setup, Size, Tile};

/// Returns a proptest configuration with a fixed seed, so failures recur without a regression file.
pub fn seeded_proptest_config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2048);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

pub fn any_size() -> impl Strategy<Value = Size> {
    (Size::SIDE_LENGTH_RANGE, Size::SIDE_LENGTH_RANGE)
        .prop_map(|(rows, columns)| Size::new(rows, columns).unwrap())
}

pub fn any_direction() -> impl Strategy<Value = Direction> {
    select(&Direction::ALL[..])
}

/// Generates boards of mostly empty cells and small tiles, so that merges are common.
pub fn any_board_of_size(size: Size, top_rank: u8) -> impl Strategy<Value = Board> {
    let ranks = prop::collection::vec(prop_oneof![0..3_u8, 0..=top_rank], size.area());
    ranks.prop_map(move |ranks| {
        let cells = ranks.into_iter().map(Tile::from_rank).enumerate();
        cells.fold(Board::empty(size), |board, (cell, tile)| board.with_tile(cell, tile))
    })
}

pub fn any_board() -> impl Strategy<Value = Board> {
    any_size().prop_flat_map(|size| any_board_of_size(size, 30))
}

pub fn any_game() -> impl Strategy<Value = Game> {
    let moves = prop::collection::vec(any_direction(), 0..300);
    (any_size(), any::<u64>(), moves).prop_map(|(size, seed, moves)| {
        let mut game = Game::new(Setup::with_random_start(size, Setup::default_target(size), seed));
        moves.into_iter().for_each(|direction| _ = game.play(direction));
        game
    })
}

/// Returns a game of `steps` moves. The board is 8x8, so the game does not end early.
pub fn long_game(steps: usize) -> Game {
    let mut game = Game::new(Setup::with_random_start(Size::square(8), Tile::from_rank(30), 1));
    let mut directions = Direction::ALL.into_iter().cycle();
    while game.steps() < steps {
        game.play(directions.next().unwrap());
    }
    game
}
