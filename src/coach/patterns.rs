//! Detects patterns that a player can see on a single board.

use crate::game::{Board, Direction, Tile};

/// The smallest tile that counts as large. Smaller tiles are too easily replaced to mention.
pub const MIN_LARGE_TILE: Tile = Tile::from_rank(4);
/// A hint always mentions a merge that makes this tile or a larger one.
pub const MIN_NOTABLE_MERGE_TILE: Tile = Tile::from_rank(6);

/// Finds the buried tiles, which are those whose neighbours are all at least four times as large.
/// Returns each one's cell and its smallest neighbouring tile.
pub fn buried_tiles(board: &Board) -> impl Iterator<Item = (usize, Tile)> {
    let tiles = board.tiles();
    (0..tiles.len()).filter_map(move |cell| {
        let smallest_neighbour = board.size().neighbours(cell).map(|other| tiles[other]).min()?;
        (!tiles[cell].is_empty() && smallest_neighbour.rank() >= tiles[cell].rank() + 2)
            .then_some((cell, smallest_neighbour))
    })
}

/// Returns the cells of a path of large tiles that starts at the largest and never steps up to a
/// larger tile. Tiles in this order are easy to merge, one after another, into the largest.
pub fn descending_chain_cells(board: &Board) -> Vec<usize> {
    let tiles = board.tiles();
    let mut chain: Vec<_> =
        (0..tiles.len()).filter(|&cell| tiles[cell] == board.max_tile()).take(1).collect();
    // Extends the path to the largest unvisited neighbour that is no larger than the last tile.
    while let Some(&last) = chain.last()
        && let Some(next) = (board.size().neighbours(last))
            .filter(|cell| {
                !chain.contains(cell) && (MIN_LARGE_TILE..=tiles[last]).contains(&tiles[*cell])
            })
            .max_by_key(|&cell| tiles[cell])
    {
        chain.push(next);
    }
    chain
}

/// Returns the cell of the largest tile that the move makes, and the cell of a neighbour that is
/// equal or twice as large, which sets up a further merge. Ignores merges that make less than
/// [`MIN_NOTABLE_MERGE_TILE`].
pub fn merge_and_partner_cells(board: &Board, direction: Direction) -> Option<[usize; 2]> {
    let made =
        Some(board.largest_merge(direction)).filter(|&made| made >= MIN_NOTABLE_MERGE_TILE)?;
    let cell = board
        .tile_movements(direction)
        .into_iter()
        .find(|movement| movement.merged_tile == Some(made))?
        .to;
    let (after, _) = board.slide(direction)?;
    let partners = board
        .size()
        .neighbours(cell)
        .filter(|&other| (made.rank()..=made.rank() + 1).contains(&after.tiles()[other].rank()));
    Some([cell, partners.min_by_key(|&other| after.tiles()[other])?])
}

pub fn cells_holding(board: &Board, is_wanted: impl Fn(Tile) -> bool) -> Vec<usize> {
    (0..board.size().area()).filter(|&cell| is_wanted(board.tiles()[cell])).collect()
}

/// Returns whether the largest tile is in any corner.
pub fn is_largest_in_corner(board: &Board) -> bool {
    let cells = cells_holding(board, |tile| tile == board.max_tile());
    cells.into_iter().any(|cell| board.size().neighbours(cell).count() == 2)
}

/// Returns whether the largest tile is in no corner, and is large enough for that to matter.
pub fn is_largest_out_of_corner(board: &Board) -> bool {
    board.max_tile() >= MIN_NOTABLE_MERGE_TILE && !is_largest_in_corner(board)
}

/// Returns whether the largest tile can reach a corner within `moves` moves, ignoring new tiles.
pub fn can_largest_reach_corner(board: &Board, moves: u8) -> bool {
    let mut next = Direction::ALL.into_iter().filter_map(|direction| board.slide(direction));
    is_largest_in_corner(board)
        || moves > 0 && next.any(|(after, _)| can_largest_reach_corner(&after, moves - 1))
}

/// Returns the starting cells of the tiles that the move takes to `cells`.
pub fn cells_before_move(board: &Board, direction: Direction, cells: &[usize]) -> Vec<usize> {
    let movements = board.tile_movements(direction).into_iter();
    movements
        .filter(|movement| cells.contains(&movement.to))
        .map(|movement| movement.from)
        .collect()
}

/// Returns the cells to which the move takes the tiles in `cells`.
pub fn cells_after_move(board: &Board, direction: Direction, cells: &[usize]) -> Vec<usize> {
    let movements = board.tile_movements(direction).into_iter();
    movements
        .filter(|movement| cells.contains(&movement.from))
        .map(|movement| movement.to)
        .collect()
}
