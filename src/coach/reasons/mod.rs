//! Why one move is better than another. Each reason is something that holds on the board after the
//! one move and not after the other. Where there is no such thing, there is no reason.

mod pair;
mod words;

use serde::{Deserialize, Serialize};

use super::Advice;
use super::chain::{chain, soonest};
use super::patterns::{LARGE, cells_holding, origins};
use crate::game::{Board, Direction, Tile};
use pair::Pair;

/// The names are those of `review --json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    MissedGoal,
    NoRoom,
    LeavesCorner,
    MissedCorner,
    ForcedMove,
    LooseRow,
    MissedChain,
    BuriedTile,
    BrokenChain,
    #[serde(other)]
    Other,
}

/// A reason's kind, with the figures that its words need.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    MissedGoal(Tile),
    /// The risks of the worse move and of the better one.
    Risk(f32, f32),
    /// The cells that each leaves free.
    Cramped(usize, usize),
    LeavesCorner(Tile),
    MissedCorner(Tile),
    /// After the better move, one more can slide the largest tile into a corner.
    BlockedCorner(Tile),
    /// The chance that the next tile forces the largest one out of its corner.
    ForcedMove(Tile, f32),
    /// The wall of the line that is left free to slide, and whether it was full before the move.
    LooseRow(Direction, bool),
    /// The better move makes this tile at once.
    MissedMerge(Tile),
    MissedChain(Tile),
    /// Both moves can lead to this tile, but the better one does so sooner.
    SlowChain(Tile),
    /// The only two of these touch after the better move, and not after the worse.
    PartedPair(Tile),
    BuriedTile(Tile),
    /// The largest tile that drops out of the chain.
    BrokenChain(Tile),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    pub finding: Finding,
    /// Whether the better move merges nothing, and only puts tiles in place.
    pub lines_up: bool,
    /// The cells to mark: before the move, after the worse move and after the better one.
    pub before: Vec<usize>,
    pub after_worse: Vec<usize>,
    pub after_better: Vec<usize>,
}

impl Reason {
    pub fn kind(&self) -> Kind {
        match self.finding {
            Finding::MissedGoal(_) => Kind::MissedGoal,
            Finding::Risk(..) | Finding::Cramped(..) => Kind::NoRoom,
            Finding::LeavesCorner(_) => Kind::LeavesCorner,
            Finding::MissedCorner(_) | Finding::BlockedCorner(_) => Kind::MissedCorner,
            Finding::ForcedMove(..) => Kind::ForcedMove,
            Finding::LooseRow(..) => Kind::LooseRow,
            Finding::MissedMerge(_) | Finding::MissedChain(_) | Finding::SlowChain(_) => {
                Kind::MissedChain
            }
            Finding::BuriedTile(_) => Kind::BuriedTile,
            Finding::BrokenChain(_) | Finding::PartedPair(_) => Kind::BrokenChain,
        }
    }

    pub fn between(advice: &Advice, worse: Direction, better: Direction) -> Option<Self> {
        Pair::new(advice, worse, better)?.reason(advice.goal)
    }

    /// For a move that makes one of the largest tiles or leads to it, whatever the others do.
    pub(super) fn great_merge(advice: &Advice, way: Direction) -> Option<Self> {
        let board = &advice.board;
        if advice.makes_goal(way) {
            return Some(Self::making(board, way, advice.goal));
        }
        let chain = chain(board, way)?;
        let made = chain.makes().filter(|&made| made >= Self::great_tile(board))?;
        // Short of the goal, a chain that another move finishes sooner is not this move's point.
        let is_sooner = |other: &Direction| {
            soonest(board, *other, made).is_some_and(|moves| moves < chain.steps.len())
        };
        if made < advice.goal && Direction::ALL.iter().filter(|&&other| other != way).any(is_sooner)
        {
            return None;
        }
        let finding = if chain.steps.len() == 1 {
            Finding::MissedMerge(made)
        } else {
            Finding::MissedChain(made)
        };
        Some(Self {
            finding,
            lines_up: board.largest_merge(way).is_empty(),
            before: chain.parts(),
            after_worse: Vec::new(),
            after_better: Vec::new(),
        })
    }

    /// A merge into this tile or a larger one matters more than the order of the small tiles.
    fn great_tile(board: &Board) -> Tile {
        Tile::of_rank(board.max_tile().rank().saturating_sub(2).max(LARGE.rank() + 2))
    }

    fn making(board: &Board, direction: Direction, goal: Tile) -> Self {
        let after_better =
            board.slide(direction).map(|(after, _)| cells_holding(&after, |tile| tile >= goal));
        let after_better = after_better.unwrap_or_default();
        let before = origins(board, direction, &after_better);
        Self {
            finding: Finding::MissedGoal(goal),
            lines_up: false,
            before,
            after_worse: Vec::new(),
            after_better,
        }
    }
}
