//! Describes boards and moves in sentences, for the line mode.

use super::{Texts, tr};
use crate::game::{Board, Direction, Step, Tile};

pub fn describe(step: &Step, after: &Board, texts: &Texts) -> Vec<String> {
    let columns = after.size().columns();
    let place = |id, cell: usize| {
        tr!(
            texts,
            id,
            tile = after.tiles()[cell],
            row = cell / columns + 1,
            column = cell % columns + 1
        )
    };
    let merges = step
        .before
        .tile_movements(step.direction)
        .into_iter()
        .filter(|travel| travel.makes.is_some());
    let mut sentences =
        vec![tr!(texts, "line-moved", direction = texts.capitalized_direction(step.direction))];
    sentences.extend(merges.map(|merge| place("line-merged", merge.to)));
    sentences.push(place("line-spawned", step.spawned));
    sentences
}

pub fn read_board(board: &Board, texts: &Texts) -> Vec<String> {
    (1..)
        .map_while(|number| describe_row_or_column(board, Direction::Right, number, texts))
        .collect()
}

/// Describes row `number` (from 1) if `direction` is right, or else that column, if it exists.
pub fn describe_row_or_column(
    board: &Board,
    direction: Direction,
    number: usize,
    texts: &Texts,
) -> Option<String> {
    let (id, wall) = if direction == Direction::Right {
        ("line-row", Direction::Left)
    } else {
        ("line-column", Direction::Up)
    };
    let first = *board.size().edge(wall).get(number.checked_sub(1)?)?;
    let word =
        |tile: Tile| if tile.is_empty() { texts.get("line-empty") } else { tile.to_string() };
    let cells = std::iter::successors(Some(first), |&cell| board.size().next_cell(cell, direction));
    let mut tiles: Vec<_> = cells.map(|cell| board.tiles()[cell]).collect();
    if tiles.iter().all(|tile| tile.is_empty()) {
        tiles.truncate(1);
    }
    let cells: Vec<_> = tiles.into_iter().map(word).collect();
    Some(tr!(texts, id, number = number, cells = cells.join(", ")))
}
