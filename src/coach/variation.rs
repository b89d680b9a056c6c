//! A variation, or line, is a few example moves played on a copy of the board. Its new tiles do not
//! come from the round's random generator, so it reveals nothing about the tiles to come.

use super::home::HomeLine;
use super::patterns::{
    buried_tiles, cells_before_move, cells_holding, descending_chain_cells, is_largest_in_corner,
};
use crate::game::{Board, Direction, Position, Spawn, Step, Tile};
use crate::text::{Texts, tr};

/// The base seed for the new tiles in example moves. It is far from the small seeds that people
/// type, so that no real round gets the same tiles.
const BASE_SEED: u64 = 0x9e37_79b9_7f4a_7c15;

/// The outcome that an example sequence of moves demonstrates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VariationEnding {
    MakesTile(Tile),
    /// A crowded board has room again.
    RegainsRoom,
    /// The game is not lost after six moves, which is as far ahead as the coach measures risk.
    Survives,
    LargestInCorner,
    /// The largest tile is in its corner, and its row is full with nothing to merge.
    HomeLineLocked,
    /// No tile of this value is surrounded by much larger tiles.
    NotBuried(Tile),
    /// This tile is on the path of adjacent tiles that descends in value from the largest tile.
    OnDescendingChain(Tile),
    Lost,
    /// A smaller tile has taken the largest one's corner.
    CornerTaken,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Variation {
    pub start: Board,
    /// Each step, and the board after its new tile.
    pub steps: Vec<(Step, Board)>,
    pub ending: VariationEnding,
    /// Selects which random sequence of new tiles appears after the moves.
    spawn_sample: u64,
}

impl Variation {
    /// Creates an empty sequence of example moves from the board `start`.
    pub fn new(start: Board, ending: VariationEnding, spawn_sample: u64) -> Self {
        Self { start, steps: Vec::new(), ending, spawn_sample }
    }

    /// Adds a move and its new tile. Returns `None` if the move is not legal.
    pub fn play(&mut self, direction: Direction) -> Option<()> {
        let seed = BASE_SEED + (self.spawn_sample << 8) + self.steps.len() as u64;
        let mut position = Position::from_board(*self.final_board(), seed);
        self.steps.push((position.apply(direction, None)?, position.board));
        Some(())
    }

    /// Returns whether the moves so far have produced the intended outcome, a [`VariationEnding`].
    pub fn has_reached_ending(&self) -> bool {
        let board = self.final_board();
        match self.ending {
            VariationEnding::MakesTile(tile) => self.largest_merge() >= tile,
            VariationEnding::RegainsRoom => {
                board.empty_cells().count() >= self.empty_cells_needed()
            }
            VariationEnding::Survives => self.steps.len() >= 6 && !board.is_stuck(),
            VariationEnding::LargestInCorner => is_largest_in_corner(board),
            VariationEnding::HomeLineLocked => {
                let home = HomeLine::infer_from(&self.start);
                home.has_largest_in_corner(board) && home.is_locked(board)
            }
            VariationEnding::Lost => board.is_stuck(),
            VariationEnding::CornerTaken => {
                !is_largest_in_corner(board)
                    && !board.tiles()[HomeLine::infer_from(&self.start).corner_cell()].is_empty()
            }
            VariationEnding::OnDescendingChain(_) => !self.highlighted_cells().is_empty(),
            VariationEnding::NotBuried(tile) => {
                buried_tiles(board).all(|(cell, _)| board.tiles()[cell] != tile)
            }
        }
    }

    /// Returns the number of empty cells needed to reach [`VariationEnding::RegainsRoom`].
    pub fn empty_cells_needed(&self) -> usize {
        (self.start.size().area() / 5).max(self.start.empty_cells().count() + 1).max(2)
    }

    pub fn final_board(&self) -> &Board {
        self.board_after(self.steps.len())
    }

    pub fn board_after(&self, steps: usize) -> &Board {
        steps.checked_sub(1).map_or(&self.start, |nth| &self.steps[nth].1)
    }

    pub fn moves(&self) -> Vec<Direction> {
        self.steps.iter().map(|(step, _)| step.direction).collect()
    }

    pub fn spawns(&self) -> impl Iterator<Item = Spawn> {
        let steps = self.steps.iter();
        steps.map(|(step, board)| Spawn { cell: step.spawned, tile: board.tiles()[step.spawned] })
    }

    /// Returns the largest tile made, if the ending is [`VariationEnding::MakesTile`].
    pub fn tile_made(&self) -> Option<Tile> {
        matches!(self.ending, VariationEnding::MakesTile(_)).then(|| self.largest_merge())
    }

    fn largest_merge(&self) -> Tile {
        let merges = self.steps.iter().map(|(step, _)| step.before.largest_merge(step.direction));
        merges.max().unwrap_or_default()
    }

    /// Returns the cells of the starting board whose tiles end up in the largest merge.
    pub fn merge_source_cells(&self) -> Vec<usize> {
        let (made, mut cells) = (self.largest_merge(), Vec::new());
        for (step, _) in self.steps.iter().rev() {
            if cells.is_empty() {
                let movements = step.before.tile_movements(step.direction).into_iter();
                cells.extend(movements.filter(|t| t.merged_tile == Some(made)).map(|t| t.to));
            }
            cells = cells_before_move(&step.before, step.direction, &cells);
        }
        cells
    }

    /// Returns the cells to highlight on the final board, to show the outcome of the moves.
    pub fn highlighted_cells(&self) -> Vec<usize> {
        let board = self.final_board();
        match self.ending {
            VariationEnding::MakesTile(_) => {
                cells_holding(board, |tile| tile == self.largest_merge())
            }
            VariationEnding::RegainsRoom => board.empty_cells().collect(),
            VariationEnding::LargestInCorner => {
                cells_holding(board, |tile| tile == board.max_tile())
            }
            VariationEnding::HomeLineLocked => HomeLine::infer_from(&self.start).cells,
            VariationEnding::CornerTaken => vec![HomeLine::infer_from(&self.start).corner_cell()],
            VariationEnding::OnDescendingChain(tile) => descending_chain_cells(board)
                .into_iter()
                .filter(|&at| board.tiles()[at] == tile)
                .collect(),
            VariationEnding::Survives | VariationEnding::Lost | VariationEnding::NotBuried(_) => {
                Vec::new()
            }
        }
    }

    /// Describes the outcome of the moves, such as `That makes 512`.
    pub fn describe_ending(&self, texts: &Texts) -> String {
        let (largest, cells) =
            (self.final_board().max_tile(), self.final_board().empty_cells().count());
        match self.ending {
            VariationEnding::MakesTile(_) => {
                tr!(texts, "ending-makes", tile = self.largest_merge())
            }
            VariationEnding::RegainsRoom => tr!(texts, "ending-room", cells = cells),
            VariationEnding::LargestInCorner => tr!(texts, "ending-cornered", tile = largest),
            VariationEnding::HomeLineLocked => tr!(texts, "ending-settled", tile = largest),
            VariationEnding::NotBuried(tile) => tr!(texts, "ending-free", tile = tile),
            VariationEnding::OnDescendingChain(tile) => tr!(texts, "ending-linked", tile = tile),
            VariationEnding::Survives => texts.get("ending-lasts"),
            VariationEnding::Lost => texts.get("tip-no-move"),
            VariationEnding::CornerTaken => tr!(texts, "ending-taken", tile = largest),
        }
    }

    /// Describes the moves and their outcome, such as
    /// `For example: right, down, left. That makes 512`.
    pub fn describe(&self, texts: &Texts) -> String {
        let moves = Vec::from_iter(
            self.moves().into_iter().map(|direction| texts.direction_name(direction)),
        )
        .join(", ");
        texts.join_sentences([
            texts.prefix_with_label(&texts.get("review-example"), &moves),
            self.describe_ending(texts),
        ])
    }
}
