//! The next job on a board that has no merge worth pointing out.

use super::Advice;
use super::home::HomeLine;
use super::patterns::{
    MIN_LARGE_TILE, cells_holding, descending_chain_cells, is_largest_in_corner,
};
use crate::game::{Board, Direction, Tile};
use crate::text::{Texts, tr};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Job {
    /// No larger tile fits on the board.
    AtLimit(Tile),
    ReachCorner(Tile),
    /// Get another tile out of the corner that this one needs.
    ClearCorner(Tile),
    /// Fill the line across the largest tile's wall, so that it stays while the corner is cleared.
    PinLargest(Tile),
    /// Fill the row or column along this wall.
    FillRow(Direction),
    /// Grow a tile that stands between two larger ones in that row.
    Grow([Tile; 3]),
    JoinPair(Tile),
    MakeAnother(Tile),
}

impl Job {
    /// Returns a fault in the position of the large tiles to mend first, and its cells.
    pub fn most_urgent(advice: &Advice) -> Option<(Self, Vec<usize>)> {
        let Advice { board, goal, home, .. } = advice;
        let (largest, tile_in) = (board.max_tile(), |cell: usize| board.tiles()[cell]);

        if largest >= *goal {
            return Some((Self::AtLimit(largest), cells_holding(board, |tile| tile == largest)));
        }
        let corner = home.corner_cell();
        if !is_largest_in_corner(board) {
            return Some(match open_line_across_wall(board, home) {
                Some(line) => (Self::PinLargest(largest), line),
                None if tile_in(corner).is_empty() => (Self::ReachCorner(largest), vec![corner]),
                None => (Self::ClearCorner(largest), vec![corner]),
            });
        }
        if advice.loses_corner(advice.best_direction()?) {
            return Some((Self::ReachCorner(largest), vec![corner]));
        }
        let gaps =
            Vec::from_iter(home.cells.iter().copied().filter(|&cell| tile_in(cell).is_empty()));
        if !gaps.is_empty() {
            return Some((Self::FillRow(home.wall), gaps));
        }
        home.cells.array_windows().find_map(|cells: &[usize; 3]| {
            let tiles @ [before, small, after] = cells.map(tile_in);
            (small < before.min(after) && after >= MIN_LARGE_TILE)
                .then(|| (Self::Grow(tiles), vec![cells[1]]))
        })
    }

    /// Returns the tile that the small end of the chain needs next, and its cells.
    pub fn next_for_chain(Advice { board, home, .. }: &Advice) -> (Self, Vec<usize>) {
        let chain = descending_chain_cells(board);
        let path = if chain.starts_with(&home.cells) { &chain } else { &home.cells };
        let end = path.last().copied().unwrap_or(0);
        let tile = board.tiles()[end];
        let twins =
            cells_holding(board, |other| other == tile).into_iter().filter(|&cell| cell != end);
        let columns = board.size().columns();
        let distance = |&cell: &usize| {
            (cell / columns).abs_diff(end / columns) + (cell % columns).abs_diff(end % columns)
        };
        match twins.min_by_key(distance) {
            Some(twin) => (Self::JoinPair(tile), vec![end, twin]),
            None => (Self::MakeAnother(tile), vec![end]),
        }
    }

    pub fn describe(self, texts: &Texts) -> String {
        match self {
            Self::AtLimit(tile) => tr!(texts, "job-limit", tile = tile),
            Self::ReachCorner(tile) => tr!(texts, "job-corner", tile = tile),
            Self::ClearCorner(tile) => tr!(texts, "job-clear", tile = tile),
            Self::PinLargest(tile) => tr!(texts, "job-pin", tile = tile),
            Self::FillRow(wall) => tr!(texts, "job-row", row = texts.line_along(wall)),
            Self::Grow([before, tile, after]) => {
                tr!(texts, "job-grow", tile = tile, before = before, after = after)
            }
            Self::JoinPair(tile) => tr!(texts, "job-pair", tile = tile),
            Self::MakeAnother(tile) => tr!(texts, "job-another", tile = tile),
        }
    }
}

/// If a large tile is on its wall beside a taken corner, returns the cells behind it, unless they are
/// full. The hint marks them all, since its own move may shift the gaps.
fn open_line_across_wall(board: &Board, home: &HomeLine) -> Option<Vec<usize>> {
    let [corner, beside] = [0, 1].map(|nth| board.tiles()[home.cells[nth]]);
    let next = |&cell: &usize| board.size().next_cell(cell, home.wall.opposite());
    let line = Vec::from_iter(std::iter::successors(next(&home.cells[1]), next));
    let is_blocked = beside == board.max_tile() && beside >= MIN_LARGE_TILE && !corner.is_empty();
    (is_blocked && line.iter().any(|&cell| board.tiles()[cell].is_empty())).then_some(line)
}
