//! Compares two moves on the same board, checking each possible reason in turn.

use super::{Finding, MoveExplainer, Reason};
use crate::coach::chain::fewest_moves_to_make;
use crate::coach::home::HomeLine;
use crate::coach::patterns::{
    MIN_LARGE_TILE, buried_tiles, can_largest_reach_corner, cells_after_move, cells_before_move,
    cells_holding, descending_chain_cells, is_largest_in_corner, merge_and_partner_cells,
};
use crate::coach::recovery::CornerRecovery;
use crate::coach::verdict::ADDED_RISK_THRESHOLDS;
use crate::coach::{Advice, RatedMove};
use crate::game::{Board, Direction, Tile};

/// The risk of the largest tile being forced out of its corner is given as a reason against a move
/// only if the move raises that risk by at least this much.
const MIN_FORCED_OUT_CHANCE: f32 = 0.1;
/// A series of merges that makes only a small tile is given as a reason for a move only if it takes
/// at most this many moves.
const MAX_SMALL_TILE_CHAIN_MOVES: usize = 4;

struct ComparedMove {
    rated: RatedMove,
    after: Board,
}

/// A worse move and a better move on the same board.
pub struct MoveComparison<'a> {
    explainer: &'a MoveExplainer<'a>,
    board: &'a Board,
    home: &'a HomeLine,
    worse: ComparedMove,
    better: ComparedMove,
}

impl<'a> MoveComparison<'a> {
    pub fn new(explainer: &'a MoveExplainer, worse: Direction) -> Option<Self> {
        let Advice { board, home, .. } = explainer.advice;
        let side = |direction| {
            Some(ComparedMove {
                rated: *explainer.advice.rating(direction)?,
                after: board.slide(direction)?.0,
            })
        };
        Some(Self {
            explainer,
            board,
            home,
            worse: side(worse)?,
            better: side(explainer.direction)?,
        })
    }

    /// Returns the most important reason that applies.
    pub fn most_important_reason(&self) -> Option<Reason> {
        let [worse, better] = [&self.worse, &self.better]
            .map(|side| side.rated.moves_to_certain_win.unwrap_or(u8::MAX));
        (self.explainer.certain_win_reason().filter(|_| better < worse))
            .or_else(|| self.added_risk_reason(ADDED_RISK_THRESHOLDS[1]))
            .or_else(|| self.corner_reason())
            .or_else(|| {
                self.leaves_wall_reason(self.board.max_tile().min(self.explainer.min_major_tile()))
            })
            .or_else(|| self.merge_chain_reason(self.explainer.min_major_tile()))
            .or_else(|| self.forced_move_reason())
            .or_else(|| self.unlocked_row_reason())
            .or_else(|| self.leaves_wall_reason(MIN_LARGE_TILE))
            .or_else(|| self.merge_chain_reason(Tile::from_rank(MIN_LARGE_TILE.rank() + 1)))
            .or_else(|| self.merge_beside_partner_reason())
            .or_else(|| self.quicker_corner_return_reason())
            .or_else(|| self.buried_tile_reason())
            .or_else(|| self.broken_chain_reason())
            .or_else(|| self.added_risk_reason(ADDED_RISK_THRESHOLDS[0]))
            .or_else(|| self.merge_chain_reason(MIN_LARGE_TILE))
    }

    /// Builds a reason that highlights the cells that `cells` selects, on the board before the move
    /// and on the board after each of the two moves.
    fn reason_highlighting(
        &self,
        finding: Finding,
        cells: impl Fn(&Board) -> Vec<usize>,
    ) -> Reason {
        let [before, cells_after_worse, cells_after_better] =
            [self.board, &self.worse.after, &self.better.after].map(cells);
        Reason {
            cells_after_worse,
            cells_after_better,
            ..self.explainer.reason_tracking_tiles(finding, before)
        }
    }

    fn reason_highlighting_largest(&self, finding: Finding) -> Reason {
        self.reason_highlighting(finding, |board| {
            cells_holding(board, |tile| tile == board.max_tile())
        })
    }

    fn added_risk_reason(&self, min_added_risk: f32) -> Option<Reason> {
        let (worse, better) = (self.worse.rated.risk, self.better.rated.risk);
        let movements = self.board.tile_movements(self.explainer.direction).into_iter();
        let mut reason = self.reason_highlighting(Finding::Risk(worse, better), |board| {
            board.empty_cells().collect()
        });
        reason.cells_before.extend(movements.filter(|t| t.merged_tile.is_some()).map(|t| t.from));
        (worse - better >= min_added_risk).then_some(reason)
    }

    fn corner_reason(&self) -> Option<Reason> {
        let largest = self.board.max_tile();
        if !is_largest_in_corner(self.board) {
            let is_missed = is_largest_in_corner(&self.better.after)
                && !is_largest_in_corner(&self.worse.after);
            return is_missed.then(|| self.missed_corner_reason());
        }
        let holds = |side: &ComparedMove| side.after.tiles()[self.home.corner_cell()] >= largest;
        let is_pulled = self.home.has_largest_in_corner(self.board)
            && holds(&self.better)
            && !holds(&self.worse);
        is_pulled.then(|| self.reason_highlighting_largest(Finding::LeavesCorner(largest)))
    }

    fn missed_corner_reason(&self) -> Reason {
        let largest = self.better.after.max_tile();
        let is_filled = |&cell: &usize| {
            self.board.tiles()[cell].is_empty() && !self.worse.after.tiles()[cell].is_empty()
        };
        let corners = cells_holding(&self.better.after, |tile| tile == largest);
        let Some(corner) = corners.into_iter().find(is_filled) else {
            return self.reason_highlighting_largest(Finding::MissedCorner(largest));
        };
        let finding = Finding::FilledCorner(largest);
        Reason { cells_after_worse: vec![corner], ..self.reason_highlighting_largest(finding) }
    }

    fn merge_beside_partner_reason(&self) -> Option<Reason> {
        let direction = self.worse.rated.direction;
        let is_as_good = merge_and_partner_cells(self.board, direction).is_some()
            || self.board.largest_merge(direction)
                > self.board.largest_merge(self.explainer.direction);
        let reason = self.explainer.merge_beside_partner_reason().filter(|_| !is_as_good)?;
        Some(self.reason_tracking_tiles(reason.finding, reason.cells_before))
    }

    fn leaves_wall_reason(&self, min_tile: Tile) -> Option<Reason> {
        let tile = self
            .home
            .tile_lifted_off_wall(self.board, self.worse.rated.direction)
            .filter(|&tile| tile >= min_tile)?;
        let cells =
            self.home.cells.iter().copied().filter(|&cell| self.board.tiles()[cell] == tile);
        Some(self.reason_tracking_tiles(Finding::LeavesWall(tile), cells.collect()))
    }

    fn quicker_corner_return_reason(&self) -> Option<Reason> {
        let [worse, better] = [&self.worse, &self.better].map(|side| &side.after);
        let is_sooner = |moves| {
            can_largest_reach_corner(better, moves) && !can_largest_reach_corner(worse, moves)
        };
        let recovery = CornerRecovery::find(better).filter(|recovery| recovery.is_column_full);
        let finding = match recovery.filter(|_| !can_largest_reach_corner(better, 1)) {
            Some(recovery) => Finding::CornerRecovery(better.max_tile(), recovery),
            None => Finding::BlockedCorner(better.max_tile()),
        };
        (1..=2).any(is_sooner).then(|| self.reason_highlighting_largest(finding))
    }

    fn forced_move_reason(&self) -> Option<Reason> {
        let [worse, better] =
            [&self.worse, &self.better].map(|s| self.home.chance_of_being_forced_out(&s.after));
        let finding = Finding::ForcedMove(self.worse.after.max_tile());
        (self.home.has_largest_in_corner(&self.worse.after)
            && self.home.has_largest_in_corner(&self.better.after)
            && worse - better >= MIN_FORCED_OUT_CHANCE)
            .then(|| self.reason_highlighting_largest(finding))
    }

    fn unlocked_row_reason(&self) -> Option<Reason> {
        let [worse, better] =
            [&self.worse, &self.better].map(|side| self.home.is_locked(&side.after));
        let after = &self.better.after;
        let holds_largest = self.home.cells.iter().any(|&at| after.tiles()[at] == after.max_tile());
        (holds_largest && better && !worse).then(|| {
            let finding = Finding::LooseRow(self.home.wall);
            self.reason_highlighting(finding, |_| self.home.cells.clone())
        })
    }

    /// Returns a reason if the better move starts a series of merges that makes `least` or a larger
    /// tile, and the worse move cannot make that tile as quickly.
    fn merge_chain_reason(&self, least: Tile) -> Option<Reason> {
        let chain = self.explainer.best_merge_chain()?;
        let made = chain.tile_made().filter(|&made| made >= least)?;
        if chain.steps.len() > MAX_SMALL_TILE_CHAIN_MOVES && made < self.explainer.min_major_tile()
        {
            return None;
        }
        let finding = match (
            fewest_moves_to_make(self.board, self.worse.rated.direction, made),
            chain.steps.len(),
        ) {
            (Some(worse), better) if worse <= better => return None,
            (_, 1) => Finding::MissedMerge(made),
            _ => Finding::MissedChain(made),
        };
        Some(self.reason_tracking_tiles(finding, chain.merge_source_cells()))
    }

    fn buried_tile_reason(&self) -> Option<Reason> {
        let depth = |board| {
            buried_tiles(board)
                .map(|(_, smallest_neighbour)| smallest_neighbour.value())
                .sum::<u64>()
        };
        let already = |&(cell, _): &(usize, Tile)| {
            let tile = self.worse.after.tiles()[cell];
            buried_tiles(&self.better.after)
                .any(|(other, _)| self.better.after.tiles()[other] == tile)
        };
        let (cell, _) = buried_tiles(&self.worse.after)
            .filter(|found| !already(found))
            .max_by_key(|found| found.1)?;
        (depth(&self.worse.after) > depth(&self.better.after)).then(|| {
            self.reason_tracking_tiles(
                Finding::BuriedTile(self.worse.after.tiles()[cell]),
                cells_before_move(self.board, self.worse.rated.direction, &[cell]),
            )
        })
    }

    fn broken_chain_reason(&self) -> Option<Reason> {
        let (worse, better) = (&self.worse.after, &self.better.after);
        let (short, long) = (descending_chain_cells(worse), descending_chain_cells(better));
        let tiles = |board: &Board, cells: &[usize]| {
            Vec::from_iter(cells.iter().map(|&cell| board.tiles()[cell]))
        };
        let sum = |tiles: Vec<Tile>| tiles.into_iter().map(Tile::value).sum::<u64>();
        let kept = tiles(worse, &short);
        let dropped = tiles(better, &long)
            .into_iter()
            .find(|tile| !kept.contains(tile) && worse.tiles().contains(tile))?;
        (sum(kept) < sum(tiles(better, &long))).then(|| Reason {
            cells_after_better: long,
            ..self.reason_highlighting(Finding::BrokenChain(dropped), |board| {
                cells_holding(board, |tile| tile == dropped)
            })
        })
    }

    /// Builds a reason that highlights the tiles in `before`, and follows them through both moves.
    fn reason_tracking_tiles(&self, finding: Finding, before: Vec<usize>) -> Reason {
        let cells_after_worse = cells_after_move(self.board, self.worse.rated.direction, &before);
        Reason { cells_after_worse, ..self.explainer.reason_tracking_tiles(finding, before) }
    }
}
