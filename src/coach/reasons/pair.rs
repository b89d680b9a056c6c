//! Compares two moves on the same board, checking each possible reason in turn.

use super::{Case, Finding, Reason};
use crate::coach::chain::soonest;
use crate::coach::home::Home;
use crate::coach::patterns::{
    LARGE, buried, can_corner, cells_holding, destinations, is_cornered, links, origins,
    placed_merge,
};
use crate::coach::recovery::Recovery;
use crate::coach::verdict::ADDED_RISK_THRESHOLDS;
use crate::coach::{Advice, RatedMove};
use crate::game::{Board, Direction, Tile};

/// A move must add this much probability of being forced out of the corner for that to be a reason.
const MIN_FORCED_OUT_CHANCE: f32 = 0.1;
/// The longest chain that counts as a reason when it makes only a small tile.
const SHORT_CHAIN: usize = 4;

struct Side {
    rated: RatedMove,
    after: Board,
}

/// A worse move and a better move on the same board.
pub struct Pair<'a> {
    case: &'a Case<'a>,
    board: &'a Board,
    home: &'a Home,
    worse: Side,
    better: Side,
}

impl<'a> Pair<'a> {
    pub fn new(case: &'a Case, worse: Direction) -> Option<Self> {
        let Advice { board, home, .. } = case.advice;
        let side = |direction| {
            Some(Side { rated: *case.advice.rating(direction)?, after: board.slide(direction)?.0 })
        };
        Some(Self { case, board, home, worse: side(worse)?, better: side(case.direction)? })
    }

    /// Returns the most important reason that applies.
    pub fn reason(&self) -> Option<Reason> {
        let [worse, better] =
            [&self.worse, &self.better].map(|side| side.rated.wins_in.unwrap_or(u8::MAX));
        (self.case.win().filter(|_| better < worse))
            .or_else(|| self.risk(ADDED_RISK_THRESHOLDS[1]))
            .or_else(|| self.corner())
            .or_else(|| self.wall(self.board.max_tile().min(self.case.major_tile())))
            .or_else(|| self.merges(self.case.major_tile()))
            .or_else(|| self.forced_move())
            .or_else(|| self.loose_row())
            .or_else(|| self.wall(LARGE))
            .or_else(|| self.merges(Tile::of_rank(LARGE.rank() + 1)))
            .or_else(|| self.placed_merge())
            .or_else(|| self.way_to_the_corner())
            .or_else(|| self.buried_tile())
            .or_else(|| self.broken_chain())
            .or_else(|| self.risk(ADDED_RISK_THRESHOLDS[0]))
            .or_else(|| self.merges(LARGE))
    }

    /// Builds a reason that highlights the cells that `cells` selects, on the board before the move
    /// and on the board after each of the two moves.
    fn marking(&self, finding: Finding, cells: impl Fn(&Board) -> Vec<usize>) -> Reason {
        let [before, after_worse, after_better] =
            [self.board, &self.worse.after, &self.better.after].map(cells);
        Reason { after_worse, after_better, ..self.case.reason(finding, before) }
    }

    fn marking_largest(&self, finding: Finding) -> Reason {
        self.marking(finding, |board| cells_holding(board, |tile| tile == board.max_tile()))
    }

    fn risk(&self, least: f32) -> Option<Reason> {
        let (worse, better) = (self.worse.rated.risk, self.better.rated.risk);
        let travels = self.board.travels(self.case.direction).into_iter();
        let mut reason =
            self.marking(Finding::Risk(worse, better), |board| board.empty_cells().collect());
        reason.before.extend(travels.filter(|t| t.makes.is_some()).map(|t| t.from));
        (worse - better >= least).then_some(reason)
    }

    fn corner(&self) -> Option<Reason> {
        let largest = self.board.max_tile();
        if !is_cornered(self.board) {
            let is_missed = is_cornered(&self.better.after) && !is_cornered(&self.worse.after);
            return is_missed.then(|| self.missed_corner());
        }
        let holds = |side: &Side| side.after.tiles()[self.home.corner()] >= largest;
        let is_pulled =
            self.home.is_held_on(self.board) && holds(&self.better) && !holds(&self.worse);
        is_pulled.then(|| self.marking_largest(Finding::LeavesCorner(largest)))
    }

    fn missed_corner(&self) -> Reason {
        let largest = self.better.after.max_tile();
        let is_filled = |&cell: &usize| {
            self.board.tiles()[cell].is_empty() && !self.worse.after.tiles()[cell].is_empty()
        };
        let corners = cells_holding(&self.better.after, |tile| tile == largest);
        let Some(corner) = corners.into_iter().find(is_filled) else {
            return self.marking_largest(Finding::MissedCorner(largest));
        };
        let finding = Finding::FilledCorner(largest, self.worse.after.tiles()[corner]);
        Reason { after_worse: vec![corner], ..self.marking_largest(finding) }
    }

    fn placed_merge(&self) -> Option<Reason> {
        let direction = self.worse.rated.direction;
        let is_as_good = placed_merge(self.board, direction).is_some()
            || self.board.largest_merge(direction) > self.board.largest_merge(self.case.direction);
        let reason = self.case.placed_merge().filter(|_| !is_as_good)?;
        Some(self.following(reason.finding, reason.before))
    }

    fn wall(&self, least: Tile) -> Option<Reason> {
        let tile = self
            .home
            .lifted_by(self.board, self.worse.rated.direction)
            .filter(|&tile| tile >= least)?;
        let cells = self.home.line.iter().copied().filter(|&cell| self.board.tiles()[cell] == tile);
        Some(self.following(Finding::LeavesWall(tile), cells.collect()))
    }

    fn way_to_the_corner(&self) -> Option<Reason> {
        let [worse, better] = [&self.worse, &self.better].map(|side| &side.after);
        let is_sooner = |moves| can_corner(better, moves) && !can_corner(worse, moves);
        let recovery = Recovery::on(better).filter(|recovery| recovery.is_full);
        let finding = match recovery.filter(|_| !can_corner(better, 1)) {
            Some(recovery) => Finding::Recovery(better.max_tile(), recovery),
            None => Finding::BlockedCorner(better.max_tile()),
        };
        (1..=2).any(is_sooner).then(|| self.marking_largest(finding))
    }

    fn forced_move(&self) -> Option<Reason> {
        let [worse, better] =
            [&self.worse, &self.better].map(|s| self.home.chance_of_being_forced_out(&s.after));
        let finding = Finding::ForcedMove(self.worse.after.max_tile(), worse);
        (self.home.is_held_on(&self.worse.after)
            && self.home.is_held_on(&self.better.after)
            && worse - better >= MIN_FORCED_OUT_CHANCE)
            .then(|| self.marking_largest(finding))
    }

    fn loose_row(&self) -> Option<Reason> {
        let [worse, better] =
            [&self.worse, &self.better].map(|side| self.home.is_locked_on(&side.after));
        let after = &self.better.after;
        let holds_largest = self.home.line.iter().any(|&at| after.tiles()[at] == after.max_tile());
        (holds_largest && better && !worse).then(|| {
            let finding = Finding::LooseRow(self.home.wall, self.home.is_locked_on(self.board));
            self.marking(finding, |_| self.home.line.clone())
        })
    }

    /// Returns a reason if the better move starts a chain that makes `least` or a larger tile, and
    /// the worse move cannot make that tile as quickly.
    fn merges(&self, least: Tile) -> Option<Reason> {
        let chain = self.case.chain()?;
        let made = chain.makes().filter(|&made| made >= least)?;
        if chain.steps.len() > SHORT_CHAIN && made < self.case.major_tile() {
            return None;
        }
        let finding =
            match (soonest(self.board, self.worse.rated.direction, made), chain.steps.len()) {
                (Some(worse), better) if worse <= better => return None,
                (_, 1) => Finding::MissedMerge(made),
                (Some(_), _) => Finding::SlowChain(made),
                (None, _) => Finding::MissedChain(made),
            };
        Some(self.following(finding, chain.parts()))
    }

    fn buried_tile(&self) -> Option<Reason> {
        let depth = |board| buried(board).map(|(_, lid)| lid.value()).sum::<u64>();
        let already = |&(cell, _): &(usize, Tile)| {
            let tile = self.worse.after.tiles()[cell];
            buried(&self.better.after).any(|(other, _)| self.better.after.tiles()[other] == tile)
        };
        let (cell, _) = buried(&self.worse.after)
            .filter(|found| !already(found))
            .max_by_key(|found| found.1)?;
        (depth(&self.worse.after) > depth(&self.better.after)).then(|| {
            self.following(
                Finding::BuriedTile(self.worse.after.tiles()[cell]),
                origins(self.board, self.worse.rated.direction, &[cell]),
            )
        })
    }

    fn broken_chain(&self) -> Option<Reason> {
        let (worse, better) = (&self.worse.after, &self.better.after);
        let (short, long) = (links(worse), links(better));
        let tiles = |board: &Board, cells: &[usize]| {
            Vec::from_iter(cells.iter().map(|&cell| board.tiles()[cell]))
        };
        let sum = |tiles: Vec<Tile>| tiles.into_iter().map(Tile::value).sum::<u64>();
        let kept = tiles(worse, &short);
        let dropped = tiles(better, &long)
            .into_iter()
            // Skips a value that appears twice, since the text could not say which tile it means.
            .find(|tile| !kept.contains(tile) && cells_holding(worse, |t| t == *tile).len() == 1)?;
        (sum(kept) < sum(tiles(better, &long))).then(|| Reason {
            after_better: long,
            ..self.marking(Finding::BrokenChain(dropped), |board| {
                cells_holding(board, |tile| tile == dropped)
            })
        })
    }

    /// Builds a reason that highlights the tiles in `before`, and follows them through both moves.
    fn following(&self, finding: Finding, before: Vec<usize>) -> Reason {
        let after_worse = destinations(self.board, self.worse.rated.direction, &before);
        Reason { after_worse, ..self.case.reason(finding, before) }
    }
}
