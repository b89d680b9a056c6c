//! Describes boards and moves in sentences, for `--plain`, the mode for screen readers.

use std::collections::BTreeSet;

use super::{Texts, tr};
use crate::game::{Board, Step, Tile};

pub fn describe_step(step: &Step, after: &Board, texts: &Texts) -> Vec<String> {
    let columns = after.size().columns();
    let describe_cell = |id, cell: usize| {
        let (row, column) = (cell / columns + 1, cell % columns + 1);
        tr!(texts, id, tile = after.tiles()[cell], row = row, column = column)
    };
    let direction = texts.capitalized_direction(step.direction);
    let mut sentences = vec![tr!(texts, "line-moved", direction = direction)];
    let movements = step.before.tile_movements(step.direction);
    let merges = movements.iter().filter(|movement| movement.merged_tile.is_some());
    sentences.extend(merges.map(|merge| describe_cell("line-merged", merge.to)));
    sentences.push(describe_cell("line-spawned", step.spawned));
    sentences
}

/// Names the cells that the screen would mark, such as `Marked: 16 at row 3, column 3`.
pub fn describe_cells(board: &Board, cells: &[usize], texts: &Texts) -> Option<String> {
    let columns = board.size().columns();
    let describe = |&cell: &usize| {
        let (tile, row, column) =
            (list_tiles(&[board.tiles()[cell]], texts), cell / columns + 1, cell % columns + 1);
        tr!(texts, "line-cell", tile = tile, row = row, column = column)
    };
    let list = Vec::from_iter(BTreeSet::from_iter(cells).into_iter().map(describe)).join("; ");
    (!list.is_empty()).then(|| texts.prefix_with_label(&texts.get("line-marked"), &list))
}

pub fn describe_board(board: &Board, texts: &Texts) -> Vec<String> {
    (1..).map_while(|number| describe_row(board, number, texts)).collect()
}

/// Describes row `number`, counted from 1, if the board has it.
pub fn describe_row(board: &Board, number: usize, texts: &Texts) -> Option<String> {
    let tiles = board.tiles().chunks(board.size().columns()).nth(number.checked_sub(1)?)?;
    Some(tr!(texts, "line-row", number = number, cells = list_tiles(tiles, texts)))
}

/// Describes column `number`, counted from 1, if the board has it.
pub fn describe_column(board: &Board, number: usize, texts: &Texts) -> Option<String> {
    let (rows, index) = (board.tiles().chunks(board.size().columns()), number.checked_sub(1)?);
    let tiles: Option<Vec<_>> = rows.map(|row| row.get(index).copied()).collect();
    Some(tr!(texts, "line-column", number = number, cells = list_tiles(&tiles?, texts)))
}

fn list_tiles(tiles: &[Tile], texts: &Texts) -> String {
    let empty = texts.get("line-empty");
    if tiles.iter().all(|tile| tile.is_empty()) {
        return empty;
    }
    let word = |tile: &Tile| if tile.is_empty() { empty.clone() } else { tile.to_string() };
    Vec::from_iter(tiles.iter().map(word)).join(", ")
}
