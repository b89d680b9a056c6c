//! Things that a player can see on one board.

use crate::game::{Board, Direction, Tile};

/// Smaller tiles are too easily made again to be worth a reason.
pub const LARGE: Tile = Tile::of_rank(4);
/// A hint always says so if its move makes this tile or a larger one.
pub const NOTABLE_MERGE: Tile = Tile::of_rank(6);

/// The small tiles that larger ones shut in on every side, each with the least of its neighbours.
pub fn buried(board: &Board) -> impl Iterator<Item = (usize, Tile)> {
    let tiles = board.tiles();
    (0..tiles.len()).filter_map(move |cell| {
        let lid = board.size().neighbours(cell).map(|other| tiles[other]).min()?;
        (!tiles[cell].is_empty() && lid.rank() >= tiles[cell].rank() + 2).then_some((cell, lid))
    })
}

/// The large tiles that can be reached from the largest without ever stepping up to a larger one.
/// Only those can merge their way into it.
pub fn links(board: &Board) -> Vec<usize> {
    let tiles = board.tiles();
    let mut chain: Vec<_> =
        (0..tiles.len()).filter(|&cell| tiles[cell] == board.max_tile()).take(1).collect();
    // Each link is the largest neighbour of the last that is no larger than it.
    while let Some(&last) = chain.last()
        && let Some(next) = (board.size().neighbours(last))
            .filter(|cell| !chain.contains(cell) && (LARGE..=tiles[last]).contains(&tiles[*cell]))
            .max_by_key(|&cell| tiles[cell])
    {
        chain.push(next);
    }
    chain
}

/// The cell of a notable tile that a move makes, and that of an equal or twice as large tile right
/// next to it. Such a tile is ready for its own merge.
pub fn placed_merge(board: &Board, direction: Direction) -> Option<[usize; 2]> {
    let made = Some(board.largest_merge(direction)).filter(|&made| made >= NOTABLE_MERGE)?;
    let cell = board.travels(direction).into_iter().find(|travel| travel.makes == Some(made))?.to;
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

/// Whether the largest tile is in any corner.
pub fn is_cornered(board: &Board) -> bool {
    let cells = cells_holding(board, |tile| tile == board.max_tile());
    cells.into_iter().any(|cell| board.size().neighbours(cell).count() == 2)
}

/// Early in a game it does not matter where the largest tile is.
pub fn is_out_of_its_corner(board: &Board) -> bool {
    board.max_tile() >= NOTABLE_MERGE && !is_cornered(board)
}

/// Whether so many moves can put the largest tile in a corner, if no new tile gets in the way.
pub fn can_corner(board: &Board, moves: u8) -> bool {
    let mut next = Direction::ALL.into_iter().filter_map(|direction| board.slide(direction));
    is_cornered(board) || moves > 0 && next.any(|(after, _)| can_corner(&after, moves - 1))
}

/// Where the tiles that end in `cells` stood before the move.
pub fn origins(board: &Board, direction: Direction, cells: &[usize]) -> Vec<usize> {
    let travels = board.travels(direction).into_iter();
    travels.filter(|travel| cells.contains(&travel.to)).map(|travel| travel.from).collect()
}

/// Where the tiles in `cells` end after the move.
pub fn destinations(board: &Board, direction: Direction, cells: &[usize]) -> Vec<usize> {
    let travels = board.travels(direction).into_iter();
    travels.filter(|travel| cells.contains(&travel.from)).map(|travel| travel.to).collect()
}
