//! Things that a player can see on one board.

use super::Home;
use crate::game::{Board, Direction, Tile};

/// Smaller tiles are too easily made again to be worth a reason.
pub const LARGE: Tile = Tile::of_rank(4);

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
pub fn chain(board: &Board) -> Vec<usize> {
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

pub fn sum_of(board: &Board, cells: &[usize]) -> u64 {
    cells.iter().map(|&cell| board.tiles()[cell].value()).sum()
}

/// The largest tile that `first` and up to `more` further moves can make without giving up the
/// corner, if no new tile gets in the way.
pub fn largest_merge(board: &Board, first: Direction, more: u8, home: &Home) -> Tile {
    let mut made = Tile::EMPTY;
    let slide =
        board.slide_watching(first, |travel| made = made.max(travel.makes.unwrap_or_default()));
    match slide {
        Some((after, _)) if home.is_held_on(&after) || !home.is_held_on(board) => {
            let further = Direction::ALL.into_iter().filter(|_| more > 0);
            further.map(|way| largest_merge(&after, way, more - 1, home)).fold(made, Tile::max)
        }
        _ => Tile::EMPTY,
    }
}

pub fn cells_holding(board: &Board, is_wanted: impl Fn(Tile) -> bool) -> Vec<usize> {
    (0..board.size().area()).filter(|&cell| is_wanted(board.tiles()[cell])).collect()
}

/// Whether the largest tile is in any corner.
pub fn is_cornered(board: &Board) -> bool {
    let cells = cells_holding(board, |tile| tile == board.max_tile());
    cells.into_iter().any(|cell| board.size().neighbours(cell).count() == 2)
}

/// How many cells apart the nearest two of this tile are. `None` unless there are two.
pub fn distance_between_twins(board: &Board, tile: Tile) -> Option<usize> {
    let (cells, columns) = (cells_holding(board, |other| other == tile), board.size().columns());
    let pairs =
        cells.iter().flat_map(|&a| cells.iter().filter(move |&&b| b > a).map(move |&b| (a, b)));
    pairs.map(|(a, b)| (b / columns - a / columns) + (b % columns).abs_diff(a % columns)).min()
}
