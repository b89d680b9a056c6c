use std::collections::HashMap;

use proptest::prelude::*;

use super::bitboard::Bitboard;
use super::*;
use crate::coach::tests::scripted::TUNING_PLAYERS;
use crate::game::testing::{any_board_of_size, board, seeded_proptest_config};
use crate::game::{Direction, Game, Setup, Tile};

fn best_move(board: &Board, depth: SearchDepth) -> Option<Direction> {
    let values = evaluate_moves(board, depth, &CancelFlag::default()).unwrap().relative_values;
    Direction::ALL.into_iter().find(|&direction| values[direction as usize] == Some(1.0))
}

fn game_played_by_solver(size: Size, seed: u64, depth: SearchDepth, steps: usize) -> Game {
    let mut game = Game::new(Setup::with_random_start(size, Setup::default_target(size), seed));
    while game.steps() < steps
        && let Some(direction) = best_move(game.board(), depth)
    {
        game.play(direction).unwrap();
    }
    game
}

#[test]
fn the_book_has_every_opening_and_the_same_moves_in_every_corner() {
    let game = game_played_by_solver(Size::THREE_BY_THREE, 2, SearchDepth::Fast, 100);
    for (board, played) in game.boards_and_moves_played() {
        for symmetry in 0..8 {
            let perfect = book::perfect_moves(Bitboard::pack(&board.transformed(symmetry)));
            assert!(perfect.unwrap()[played.transformed(symmetry) as usize], "{board} {symmetry}");
        }
    }
    assert_eq!(game.steps(), 100);
    assert_eq!(book::perfect_moves(Bitboard::pack(&board("1024 0 0/0 2 0/0 0 0"))), None);
}

#[test]
fn the_network_sees_the_large_tiles_by_their_order_alone() {
    let rest = "/2 4 0 1024/0 0 0 0/0 0 0 0";
    for (row, seen, large_tiles) in [
        ("512 64 0 0", "512 64 0 0", 0),
        ("65536 8 0 0", "2048 8 0 0", 1),
        ("32768 4096 4096 256", "4096 2048 2048 256", 2),
        ("32768 16384 8192 2048", "16384 8192 4096 2048", 4),
    ] {
        let expected = (
            Bitboard::pack(&board(&format!("{seen}{rest}"))),
            GamePhase::new(large_tiles).unwrap(),
        );
        assert_eq!(GamePhase::relabel_board(&board(&format!("{row}{rest}"))), Some(expected));
    }
    let no_gap = "32768 16384 8192 4096/256 512 1024 2048/128 64 32 16/0 0 4 8";
    assert_eq!(GamePhase::relabel_board(&board(no_gap)), None);
    assert!(best_move(&board(no_gap), SearchDepth::Fast).is_some());
}

/// Returns each move's expected points, from an unoptimised search to the end of the game. Returns
/// `None` once the search has visited `max_boards` boards.
fn reference_expected_points(
    board: &Board,
    seen: &mut HashMap<Board, f64>,
    max_boards: usize,
) -> Option<PerMove<f64>> {
    let mut values = [None; 4];
    for direction in Direction::ALL {
        let Some((after, points)) = board.slide(direction) else { continue };
        if !seen.contains_key(&after) {
            // Insert a placeholder now, so that this board counts towards `max_boards`. The 0.0 is
            // never read, because a board cannot occur twice in one game.
            seen.insert(after, 0.0);
            (seen.len() < max_boards).then_some(())?;
            let (empty_cells, mut total) = (Vec::from_iter(after.empty_cells()), 0.0);
            for (cell, tile, chance) in empty_cells
                .iter()
                .flat_map(|&cell| [(cell, Tile::TWO, 0.9), (cell, Tile::FOUR, 0.1)])
            {
                total += chance
                    * reference_expected_points(&after.with_tile(cell, tile), seen, max_boards)?
                        .into_iter()
                        .flatten()
                        .fold(0.0, f64::max);
            }
            seen.insert(after, total / empty_cells.len() as f64);
        }
        values[direction as usize] = Some(points as f64 + seen[&after]);
    }
    Some(values)
}

/// Checks only the last boards of each game, whose search trees are small enough to explore fully.
#[test]
fn the_books_moves_are_those_of_a_plain_exact_search() {
    let mut choices = 0;
    for seed in 0..300 {
        let game = game_played_by_solver(Size::THREE_BY_THREE, seed, SearchDepth::Fast, usize::MAX);
        for (board, _) in game.boards_and_moves_played().skip(game.steps() - 6) {
            let Some(perfect) = book::perfect_moves(Bitboard::pack(&board)) else { continue };
            let Some(values) = reference_expected_points(&board, &mut HashMap::new(), 200) else {
                continue;
            };
            let best = values.into_iter().flatten().fold(0.0, f64::max);
            let is_best = values.map(|value| value.is_some_and(|value| value > best - 1e-3));
            assert!((0..4).all(|nth| !perfect[nth] || is_best[nth]), "{board}: {values:?}");
            choices += usize::from(values.into_iter().flatten().any(|value| value < best - 1e-3));
        }
    }
    assert!(choices >= 30, "only {choices} boards had a wrong move");
}

#[test]
fn the_exact_values_are_those_of_a_plain_search_either_way_up() {
    for text in
        ["2 0/0 4", "2 0 0/0 4 8", "8 2/2 0/16 4", "2 64 4 128/256 8 8 32", "256 4/8 64/4 2/128 2"]
    {
        let expected =
            reference_expected_points(&board(text), &mut HashMap::new(), usize::MAX).unwrap();
        for (found, expected) in
            exact::expected_points_per_move(&board(text)).into_iter().zip(expected)
        {
            assert!(
                (f64::from(found.unwrap_or(-1.0)) - expected.unwrap_or(-1.0)).abs() < 0.01,
                "{text}"
            );
        }
    }
}

/// Computes the risk directly from its definition, without caching or pruning.
fn reference_loss_risk(after: &Board, spawns: u32) -> f32 {
    let empty_cells: Vec<_> = after.empty_cells().collect();
    let outcomes =
        empty_cells.iter().flat_map(|&cell| [(cell, Tile::TWO, 0.9), (cell, Tile::FOUR, 0.1)]);
    let min_risk = |board: Board| {
        let results = Direction::ALL.into_iter().filter_map(|direction| board.slide(direction));
        results.map(|(next, _)| reference_loss_risk(&next, spawns - 1)).fold(1.0, f32::min)
    };
    if empty_cells.len() > spawns as usize {
        return 0.0;
    }
    outcomes.map(|(cell, tile, chance)| chance * min_risk(after.with_tile(cell, tile))).sum::<f32>()
        / empty_cells.len() as f32
}

#[test]
fn risks_match_a_plain_search_on_any_size_and_with_any_tiles() {
    for text in [
        "2 8 32/64 16 4/4 2 2",
        "65536 8 0 2/8 32 16 8/32 128 32 16/256 2048 256 128",
        "2 8 32 8 2/64 16 128 16 64/8 256 32 256 8/64 16 128 16 64/4 8 32 8 0",
    ] {
        let expected = Direction::ALL
            .map(|direction| board(text).slide(direction).map(|s| reference_loss_risk(&s.0, 6)));
        for (found, expected) in loss_risk_per_move(&board(text), &CancelFlag::default())
            .unwrap()
            .into_iter()
            .zip(expected)
        {
            assert!((found.unwrap_or(-1.0) - expected.unwrap_or(-1.0)).abs() < 1e-5, "{text}");
        }
        assert!(expected.into_iter().flatten().any(|risk| risk > 0.01 && risk < 0.999), "{text}");
    }
}

/// Measures how often the solver reaches 8192 when it takes over a scripted player's game. From
/// each game it takes one board, the middle one of those that have 4096 as the largest tile, at
/// least four empty cells and a risk-free move.
#[test]
#[ignore = "a measurement"]
#[allow(clippy::print_stdout)]
fn takes_over_from_a_corner_player_who_has_4096() {
    let is_safe = |board: &Board| {
        board.max_tile().value() == 4096
            && board.empty_cells().count() >= 4
            && loss_risk_per_move(board, &CancelFlag::default()).unwrap().contains(&Some(0.0))
    };
    let starts = (0..).filter_map(|seed| {
        let safe: Vec<_> = TUNING_PLAYERS[0]
            .with_symmetry(seed as u8 % 8)
            .play_until_lost(seed)
            .boards_and_moves_played()
            .map(|turn| turn.0)
            .filter(is_safe)
            .collect();
        safe.get(safe.len() / 2).copied()
    });
    let makes_8192 = |&(seed, start): &(u64, Board)| {
        let mut game =
            Game::new(Setup::new(None, Some(Tile::from_rank(13)), seed, Some(start)).unwrap());
        while !game.has_won()
            && let Some(direction) = best_move(game.board(), SearchDepth::Normal)
        {
            game.play(direction).unwrap();
        }
        game.has_won()
    };
    let made = (1..=200).zip(starts).filter(makes_8192).count();
    println!("8192 in {made} of 200 games");
    assert!(made >= 190);
}

fn any_small_board() -> impl Strategy<Value = Board> {
    (2..=4_u8, 2..=4_u8)
        .prop_flat_map(|(rows, columns)| any_board_of_size(Size::rectangle(rows, columns), 14))
}

proptest! {
    #![proptest_config(seeded_proptest_config(300))]

    #[test]
    fn a_bitboard_follows_the_plain_rules(board in any_small_board()) {
        let (packed, size) = (Bitboard::pack(&board), board.size());
        let unpack = |(after, points): (Bitboard, f32)| (after.unpack(size), points as u64);
        let fast = packed.slide_results(size).map(|slide| slide.map(unpack));
        prop_assert_eq!(fast, Direction::ALL.map(|direction| board.slide(direction)));
        let empty = search::set_bit_indexes(packed.empty_cell_mask(size).into());
        let spawns = empty.map(|bit| packed.with_tile(bit, Tile::TWO).unpack(size));
        prop_assert!(spawns.eq(board.empty_cells().map(|cell| board.with_tile(cell, Tile::TWO))));
    }

    #[test]
    fn a_bitboard_reaches_every_rank_up_to_its_largest(board in any_small_board()) {
        for rank in 0..64 {
            prop_assert_eq!(Bitboard::pack(&board).reaches_rank(rank), board.max_tile().rank() >= rank);
        }
    }

    #[test]
    fn a_board_on_its_side_gets_the_same_opinion(board in any_board_of_size(Size::rectangle(3, 4), 10)) {
        let values = |board: &Board| evaluate_moves(board, SearchDepth::Fast, &CancelFlag::default()).unwrap().relative_values;
        let (landscape, portrait) = (values(&board), values(&board.transformed(4)));
        for direction in Direction::ALL {
            let (a, b) = (landscape[direction as usize], portrait[direction.transformed(4) as usize]);
            prop_assert!((a.unwrap_or(-1.0) - b.unwrap_or(-1.0)).abs() < 1e-4);
        }
    }

    #[test]
    fn a_memo_changes_no_value(board in any_board_of_size(Size::CLASSIC, 14)) {
        let ((packed, phase), cancel) = (GamePhase::relabel_board(&board).unwrap(), CancelFlag::default());
        let limits = SearchLimits { plies: 1..=3, spawn_budget: 500, prune_margin: 0.2, inner_prune_margin: 0.03 };
        let cached = search::rate_moves(&cache::EvalCache::new(&SafetyEvaluator(phase)), packed, &limits, &cancel);
        prop_assert_eq!(cached, search::rate_moves(&SafetyEvaluator(phase), packed, &limits, &cancel));
    }



    #[test]
    fn renaming_the_large_tiles_keeps_the_same_moves_legal(board in any_board_of_size(Size::CLASSIC, 17)) {
        if let Some((packed, _)) = GamePhase::relabel_board(&board) {
            let legal = Direction::ALL.map(|direction| board.slide(direction).is_some());
            prop_assert_eq!(packed.slide_results(Size::CLASSIC).map(|slide| slide.is_some()), legal);
        }
    }
}
