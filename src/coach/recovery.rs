//! Detects the usual way to get the largest tile back into a corner that another tile blocks: fill
//! the largest tile's column so that it cannot move, move the blocker away, and slide into the
//! corner. If the largest tile is on the left or right wall, its row is filled instead.

use super::patterns::is_largest_in_corner;
use crate::game::{Board, Direction, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CornerRecovery {
    /// The move that takes the blocking tile out of the corner, away from the largest tile's wall.
    pub unblocking_move: Direction,
    /// Whether the largest tile's column is already full. If not, it has one empty cell.
    pub is_column_full: bool,
}

impl CornerRecovery {
    /// Returns a way to get the largest tile back into a corner, if it is next to a blocked corner
    /// and its column is full or nearly full.
    pub fn find(board: &Board) -> Option<Self> {
        if is_largest_in_corner(board) {
            return None;
        }
        let ends = Direction::ALL.into_iter().flat_map(|wall| {
            let edge = board.size().edge_cells(wall);
            let last = edge.len() - 1;
            [(wall, edge[0], edge[1]), (wall, edge[last], edge[last - 1])]
        });
        let found = ends
            .filter_map(|(wall, corner, beside)| Self::find_at_corner(board, wall, corner, beside));
        found.max_by_key(|recovery| recovery.is_column_full)
    }

    fn find_at_corner(
        board: &Board,
        wall: Direction,
        corner: usize,
        beside: usize,
    ) -> Option<Self> {
        let unblocking_move = wall.opposite();
        if board.tiles()[beside] != board.max_tile() || board.tiles()[corner].is_empty() {
            return None;
        }
        let works = |board: &Board| {
            board.slide(unblocking_move).is_some_and(|(after, _)| {
                after.tiles()[corner].is_empty() && after.tiles()[beside] == board.max_tile()
            })
        };
        let spawned_boards = board.empty_cells().map(|cell| board.with_tile(cell, Tile::TWO));
        let (working, failing): (Vec<_>, Vec<_>) = spawned_boards.partition(works);
        let is_column_full = works(board);
        // The next new tile matters. If the column is full, most new tiles must leave the blocker
        // free to move. Otherwise, at least one must fill the column's last gap.
        let is_likely =
            if is_column_full { working.len() > failing.len() } else { !working.is_empty() };
        is_likely.then_some(Self { unblocking_move, is_column_full })
    }
}
