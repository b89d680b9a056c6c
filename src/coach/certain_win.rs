//! Finds wins that no new tile can prevent.

use crate::game::{Board, Direction, Tile};

/// The search depth. A deeper search would slow the hint, and a player could not check its result.
const MAX_CERTAIN_WIN_MOVES: u8 = 3;

/// Returns the number of moves, starting with `direction`, that make `goal` whatever new tiles
/// appear. Returns `None` if there is no such win within [`MAX_CERTAIN_WIN_MOVES`].
pub fn moves_to_certain_win(board: &Board, direction: Direction, goal: Tile) -> Option<u8> {
    let (after, _) = board.slide(direction).filter(|_| board.max_tile() < goal)?;
    (1..=MAX_CERTAIN_WIN_MOVES).find(|&moves| is_win_certain(&after, goal, moves - 1))
}

/// Returns whether `goal` is certain within `moves_left` more moves. `after` is the board after a
/// move, before its new tile appears.
fn is_win_certain(after: &Board, goal: Tile, moves_left: u8) -> bool {
    if after.max_tile() >= goal {
        return true;
    }
    let has_winning_move = |board: Board| {
        let mut results = Direction::ALL.into_iter().filter_map(|direction| board.slide(direction));
        results.any(|(next, _)| is_win_certain(&next, goal, moves_left - 1))
    };
    let survives_any_tile = |cell| {
        [Tile::TWO, Tile::FOUR]
            .into_iter()
            .all(|tile| has_winning_move(after.with_tile(cell, tile)))
    };
    has_enough_tiles(after, goal, moves_left) && after.empty_cells().all(survives_any_tile)
}

/// Returns whether the tiles add up to `goal`, counting only those large enough to reach it within
/// `moves` moves. Each move can at most double a tile.
fn has_enough_tiles(board: &Board, goal: Tile, moves: u8) -> bool {
    let usable = board.tiles().iter().filter(|tile| tile.rank() + moves >= goal.rank());
    moves > 0 && usable.map(|tile| tile.value()).sum::<u64>() >= goal.value()
}
