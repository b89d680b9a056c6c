use proptest::prelude::*;

use super::bitboard::Bitboard;
use super::*;
use crate::game::testing::{board, board_of, seeded};
use crate::game::{Direction, Game, Setup, Tile};

fn best(board: &Board, depth: Depth) -> Option<Direction> {
    let shares = opinion(board, depth, &Cancel::default()).unwrap().shares;
    Direction::ALL.into_iter().find(|&way| shares[way as usize] == Some(1.0))
}

fn solved(size: Size, seed: u64, depth: Depth, steps: usize) -> Game {
    let mut game = Game::new(Setup::dealt(size, Setup::default_target(size), seed));
    while game.steps() < steps
        && let Some(direction) = best(game.board(), depth)
    {
        game.play(direction).unwrap();
    }
    game
}

#[test]
fn the_book_has_every_opening_and_the_same_moves_in_every_corner() {
    let game = solved(Size::SMALL, 2, Depth::Fast, 100);
    for (board, played) in game.turns() {
        for symmetry in 0..8 {
            let perfect = book::perfect_moves(Bitboard::pack(&board.turned(symmetry)));
            assert!(perfect.unwrap()[played.turned(symmetry) as usize], "{board} {symmetry}");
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
        let expected =
            (Bitboard::pack(&board(&format!("{seen}{rest}"))), Tier::new(large_tiles).unwrap());
        assert_eq!(Tier::view(&board(&format!("{row}{rest}"))), Some(expected));
    }
    let no_gap = "32768 16384 8192 4096/256 512 1024 2048/128 64 32 16/0 0 4 8";
    assert_eq!(Tier::view(&board(no_gap)), None);
    assert!(best(&board(no_gap), Depth::Fast).is_some());
}

/// The definition, with no memory and no short cuts.
fn plain_risk(after: &Board, spawns: u32) -> f32 {
    let gaps: Vec<_> = after.empty_cells().collect();
    let outcomes = gaps.iter().flat_map(|&cell| [(cell, Tile::TWO, 0.9), (cell, Tile::FOUR, 0.1)]);
    let least = |board: Board| {
        let results = Direction::ALL.into_iter().filter_map(|way| board.slide(way));
        results.map(|(next, _)| plain_risk(&next, spawns - 1)).fold(1.0, f32::min)
    };
    if gaps.len() > spawns as usize {
        return 0.0;
    }
    outcomes.map(|(cell, tile, chance)| chance * least(after.with(cell, tile))).sum::<f32>()
        / gaps.len() as f32
}

#[test]
fn risks_match_a_plain_search_on_any_size_and_with_any_tiles() {
    for text in [
        "2 8 32/64 16 4/4 2 2",
        "65536 8 0 2/8 32 16 8/32 128 32 16/256 2048 256 128",
        "2 8 32 8 2/64 16 128 16 64/8 256 32 256 8/64 16 128 16 64/4 8 32 8 0",
    ] {
        let expected =
            Direction::ALL.map(|way| board(text).slide(way).map(|s| plain_risk(&s.0, 6)));
        for (found, expected) in
            risks(&board(text), &Cancel::default()).unwrap().into_iter().zip(expected)
        {
            assert!((found.unwrap_or(-1.0) - expected.unwrap_or(-1.0)).abs() < 1e-5, "{text}");
        }
        assert!(expected.into_iter().flatten().any(|risk| risk > 0.01 && risk < 0.999), "{text}");
    }
}

fn any_small_board() -> impl Strategy<Value = Board> {
    prop_oneof![board_of(Size::SMALL, 14), board_of(Size::CLASSIC, 14)]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_bitboard_follows_the_plain_rules(board in any_small_board()) {
        let (packed, size) = (Bitboard::pack(&board), board.size());
        let unpack = |(after, points): (Bitboard, f32)| (after.unpack(size), points as u64);
        let fast = packed.slides(size).map(|slide| slide.map(unpack));
        prop_assert_eq!(fast, Direction::ALL.map(|direction| board.slide(direction)));
        let empty = search::bits(packed.empty_cells(size).into());
        let spawns = empty.map(|bit| packed.with(bit, Tile::TWO).unpack(size));
        prop_assert!(spawns.eq(board.empty_cells().map(|cell| board.with(cell, Tile::TWO))));
    }

    #[test]
    fn a_memo_changes_no_value(board in board_of(Size::CLASSIC, 14)) {
        let ((view, tier), cancel) = (Tier::view(&board).unwrap(), Cancel::default());
        let effort = Effort { plies: 1..=3, spawns: 500, margin: 0.2, later_margin: 0.03 };
        let remembered = search::rate_moves(&memo::Memo::new(&Safety(tier)), view, &effort, &cancel);
        prop_assert_eq!(remembered, search::rate_moves(&Safety(tier), view, &effort, &cancel));
    }

    #[test]
    fn faster_instructions_select_the_same_weights(bits: u64, large_tiles in 0..5_u8) {
        let (board, tier) = (Bitboard(bits), Tier::new(large_tiles).unwrap());
        for shape in [&shape::STRONG_4X4, &shape::STRONG_3X3] {
            let selection = shape.select(board, tier);
            prop_assert_eq!(selection, shape.select_portably(board, tier));
            prop_assert!(selection.as_flattened().iter().all(|&index| (index as usize) < shape.weight_count));
        }
    }

    #[test]
    fn renaming_the_large_tiles_keeps_the_same_moves_legal(board in board_of(Size::CLASSIC, 17)) {
        if let Some((view, _)) = Tier::view(&board) {
            let legal = Direction::ALL.map(|way| board.slide(way).is_some());
            prop_assert_eq!(view.slides(Size::CLASSIC).map(|slide| slide.is_some()), legal);
        }
    }
}
