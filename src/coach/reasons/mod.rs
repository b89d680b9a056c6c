//! Finds the reason why one move is better than another. A reason is a visible fact that holds
//! after one move but not after the other. Some pairs of moves have no such reason.

mod pair;
mod wording;

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use super::advice::advise_quickly;
use super::chain::{MAX_CHAIN_MOVES, fewest_moves_to_make, find_merge_chain};
use super::patterns::{
    MIN_LARGE_TILE, MIN_NOTABLE_MERGE_TILE, can_largest_reach_corner, cells_after_move,
    cells_before_move, cells_holding, is_largest_in_corner, is_largest_out_of_corner,
    merge_and_partner_cells,
};
use super::recovery::CornerRecovery;
use super::{Advice, CancelFlag, Variation, current_goal_tile};
use crate::game::{Board, Direction, Step, Tile};
use pair::MoveComparison;

/// The category of a reason. The serialised names appear in the output of `review --json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ReasonKind {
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

/// The fact that makes one move better than another, with the values needed to describe it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    MissedGoal(Tile),
    /// The better move makes the goal for certain in this many moves.
    SureWin(Tile, u8),
    /// The risk of losing soon after the worse move, and then after the better move.
    Risk(f32, f32),
    LeavesCorner(Tile),
    LeavesWall(Tile),
    MissedCorner(Tile),
    /// The worse move puts another tile into the corner that this one could have taken.
    FilledCorner(Tile),
    /// The better move prepares to move away the tile that blocks the corner.
    CornerRecovery(Tile, CornerRecovery),
    /// After the better move, the largest tile can reach a corner in one or two more moves.
    BlockedCorner(Tile),
    /// The worse move risks a new tile that forces the largest tile out of its corner.
    ForcedMove(Tile),
    /// The worse move leaves the row or column along this wall free to slide.
    LooseRow(Direction),
    /// The better move makes this tile at once.
    MissedMerge(Tile),
    /// The better move makes a tile next to one that is equal or twice as large.
    MergeBesidePartner(Tile),
    MissedChain(Tile),
    BuriedTile(Tile),
    /// The worse move cuts this tile off from the path of adjacent tiles that descends in value
    /// from the largest tile.
    BrokenChain(Tile),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    pub finding: Finding,
    /// The cells to highlight before the move. The next two fields hold the cells to highlight
    /// after the worse move and after the better move.
    pub cells_before: Vec<usize>,
    pub cells_after_worse: Vec<usize>,
    pub cells_after_better: Vec<usize>,
}

impl Reason {
    pub fn kind(&self) -> ReasonKind {
        match self.finding {
            Finding::MissedGoal(_) | Finding::SureWin(..) => ReasonKind::MissedGoal,
            Finding::Risk(..) => ReasonKind::NoRoom,
            Finding::LeavesCorner(_) | Finding::LeavesWall(_) => ReasonKind::LeavesCorner,
            Finding::MissedCorner(_)
            | Finding::FilledCorner(..)
            | Finding::CornerRecovery(..)
            | Finding::BlockedCorner(_) => ReasonKind::MissedCorner,
            Finding::ForcedMove(..) => ReasonKind::ForcedMove,
            Finding::LooseRow(..) => ReasonKind::LooseRow,
            Finding::MissedMerge(_) | Finding::MergeBesidePartner(..) | Finding::MissedChain(_) => {
                ReasonKind::MissedChain
            }
            Finding::BuriedTile(_) => ReasonKind::BuriedTile,
            Finding::BrokenChain(_) => ReasonKind::BrokenChain,
        }
    }
}

impl Advice {
    /// Returns why a move is worse than the best, or `None` for a good move. This is computed on
    /// demand, since it is too slow to run for every move.
    pub fn reason_against(&self, direction: Direction, cancel: &CancelFlag) -> Option<Reason> {
        MoveExplainer::new(
            self,
            self.best_direction().filter(|_| !self.is_good(direction))?,
            cancel,
        )
        .reason_against(direction)
    }
}

/// Explains one move: what it achieves, and why it beats each of the others.
pub struct MoveExplainer<'a> {
    pub advice: &'a Advice,
    pub direction: Direction,
    pub cancel: &'a CancelFlag,
    max_chain_moves: usize,
    /// Caches the result of [`Self::best_merge_chain`], whose search is slow.
    cached_merge_chain: OnceCell<Option<Variation>>,
}

impl<'a> MoveExplainer<'a> {
    pub fn new(advice: &'a Advice, direction: Direction, cancel: &'a CancelFlag) -> Self {
        Self {
            advice,
            direction,
            cancel,
            max_chain_moves: MAX_CHAIN_MOVES,
            cached_merge_chain: OnceCell::new(),
        }
    }

    pub fn with_max_chain_moves(self, max_chain_moves: usize) -> Self {
        Self { max_chain_moves, ..self }
    }

    pub fn reason_against(&self, worse: Direction) -> Option<Reason> {
        MoveComparison::new(self, worse)?.most_important_reason()
    }

    /// Returns the best chain of merges that starts with this move and continues with good moves.
    pub fn best_merge_chain(&self) -> Option<&Variation> {
        let is_good = |(step, _): &(Step, Board)| {
            let advice = advise_quickly(
                &step.before,
                current_goal_tile(&step.before, self.advice.goal),
                self.cancel,
            );
            advice.is_some_and(|advice| advice.is_good(step.direction))
        };
        let find = || {
            find_merge_chain(&self.advice.board, self.direction, self.max_chain_moves, |line| {
                line.steps[1..].iter().all(is_good)
            })
        };
        self.cached_merge_chain.get_or_init(find).as_ref()
    }

    /// Returns what the move achieves in itself, rather than compared with one other move.
    pub fn standalone_reason(&self) -> Option<Reason> {
        let plain_merge =
            || {
                let made = Some(self.advice.board.largest_merge(self.direction));
                let made = made.filter(|&made| made >= MIN_NOTABLE_MERGE_TILE)?;
                Some(self.reason_about_tile(
                    Finding::MissedMerge(made),
                    Tile::from_rank(made.rank() - 1),
                ))
            };
        (self.certain_win_reason())
            .or_else(|| self.major_merge_reason())
            .or_else(|| self.corner_return_reason())
            .or_else(|| self.merge_beside_partner_reason())
            .or_else(plain_merge)
    }

    /// Returns a reason if the move makes one of the largest tiles, or starts a chain that does.
    fn major_merge_reason(&self) -> Option<Reason> {
        let (Advice { board, goal, .. }, chain) = (self.advice, self.best_merge_chain()?);
        let made = chain.tile_made().filter(|&made| made >= self.min_major_tile())?;
        // Do not praise these merges if another move makes the same tile sooner, unless that tile
        // is the goal.
        let is_sooner = |other| {
            fewest_moves_to_make(board, other, made).is_some_and(|moves| moves < chain.steps.len())
        };
        if made < *goal && self.advice.ranked_directions().any(is_sooner) {
            return None;
        }
        let is_at_once = chain.steps.len() == 1;
        let finding =
            if is_at_once { Finding::MissedMerge(made) } else { Finding::MissedChain(made) };
        Some(self.reason_tracking_tiles(finding, chain.merge_source_cells()))
    }

    pub fn certain_win_reason(&self) -> Option<Reason> {
        let Advice { board, goal, .. } = self.advice;
        let moves = self.advice.moves_to_certain_win(self.direction)?;
        if moves > 1 {
            let parts =
                self.best_merge_chain().map(Variation::merge_source_cells).unwrap_or_default();
            return Some(self.reason_tracking_tiles(Finding::SureWin(*goal, moves), parts));
        }
        let made = cells_holding(&board.slide(self.direction)?.0, |tile| tile >= *goal);
        Some(self.reason_tracking_tiles(
            Finding::MissedGoal(*goal),
            cells_before_move(board, self.direction, &made),
        ))
    }

    /// Returns a reason if the move takes the largest tile back to a corner, or prepares to.
    pub fn corner_return_reason(&self) -> Option<Reason> {
        let board = Some(&self.advice.board).filter(|board| is_largest_out_of_corner(board))?;
        let (after, _) = board.slide(self.direction)?;
        let largest = after.max_tile();
        let finding = if is_largest_in_corner(&after) {
            Finding::MissedCorner(largest)
        } else if can_largest_reach_corner(&after, 1) && !can_largest_reach_corner(board, 1) {
            Finding::BlockedCorner(largest)
        } else {
            Finding::CornerRecovery(largest, CornerRecovery::find(&after)?)
        };
        Some(self.reason_about_tile(finding, board.max_tile()))
    }

    fn merge_beside_partner_reason(&self) -> Option<Reason> {
        let board = &self.advice.board;
        let (cells, (after, _)) =
            (merge_and_partner_cells(board, self.direction)?, board.slide(self.direction)?);

        Some(self.reason_tracking_tiles(
            Finding::MergeBesidePartner(after.tiles()[cells[0]]),
            cells_before_move(board, self.direction, &cells),
        ))
    }

    fn reason_about_tile(&self, finding: Finding, tile: Tile) -> Reason {
        self.reason_tracking_tiles(
            finding,
            cells_holding(&self.advice.board, |other| other == tile),
        )
    }

    /// Returns the smallest tile that is more important to make than keeping the small tiles tidy.
    pub fn min_major_tile(&self) -> Tile {
        Tile::from_rank(
            self.advice.board.max_tile().rank().saturating_sub(2).max(MIN_LARGE_TILE.rank() + 2),
        )
    }

    /// Builds a reason that highlights the tiles in `cells_before`, before and after the move.
    pub fn reason_tracking_tiles(&self, finding: Finding, cells_before: Vec<usize>) -> Reason {
        let cells_after_better =
            cells_after_move(&self.advice.board, self.direction, &cells_before);
        Reason { finding, cells_before, cells_after_worse: Vec::new(), cells_after_better }
    }
}
