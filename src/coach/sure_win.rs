//! Finds wins that no new tile can prevent.

use crate::game::{Board, Direction, Tile};

/// A longer search would slow the hint, and a player could not check its result.
const MAX_MOVES: u8 = 3;

/// In how many moves, starting with this one, the goal is made whatever new tiles appear.
pub fn wins_in(board: &Board, direction: Direction, goal: Tile) -> Option<u8> {
    let (after, _) = board.slide(direction)?;
    (1..=MAX_MOVES).find(|&moves| is_won(&after, goal, moves - 1))
}

/// `after` is the board after a move, before its new tile.
fn is_won(after: &Board, goal: Tile, moves_left: u8) -> bool {
    if after.max_tile() >= goal {
        return true;
    }
    let has_winning_move = |board: Board| {
        let mut results = Direction::ALL.into_iter().filter_map(|direction| board.slide(direction));
        results.any(|(next, _)| is_won(&next, goal, moves_left - 1))
    };
    let survives_any_tile = |cell| {
        [Tile::TWO, Tile::FOUR].into_iter().all(|tile| has_winning_move(after.with(cell, tile)))
    };
    has_enough_tiles(after, goal, moves_left) && after.empty_cells().all(survives_any_tile)
}

/// A move at most doubles a tile, so only the larger tiles can become part of the goal in time.
fn has_enough_tiles(board: &Board, goal: Tile, moves: u8) -> bool {
    let usable = board.tiles().iter().filter(|tile| tile.rank() + moves >= goal.rank());
    moves > 0 && usable.map(|tile| tile.value()).sum::<u64>() >= goal.value()
}
