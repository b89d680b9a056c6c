//! Sets two moves from one board against each other, one finding at a time.

use std::cell::LazyCell;

use super::{Finding, Reason};
use crate::coach::chain::{chain, soonest};
use crate::coach::home::Home;
use crate::coach::patterns::{
    LARGE, buried, cells_holding, is_cornered, links, origins, sum_of, twins_touch,
};
use crate::coach::{Advice, RatedMove};
use crate::game::{Board, Direction, Tile};

/// Added risk from which it is the first thing to say, and from which it is worth saying at all.
const GRAVE_RISK: f32 = 0.25;
const NOTABLE_RISK: f32 = 0.04;
/// The added chance of being forced out of the corner that is worth saying.
const NOTABLE_FORCING: f32 = 0.1;
/// A small tile is no reason to look further ahead than this.
const SHORT_CHAIN: usize = 4;

struct Side {
    rated: RatedMove,
    after: Board,
}

/// Two moves from one board.
pub struct Pair<'a> {
    board: &'a Board,
    home: &'a Home,
    worse: Side,
    better: Side,
}

impl<'a> Pair<'a> {
    pub fn new(advice: &'a Advice, worse: Direction, better: Direction) -> Option<Self> {
        let board = &advice.board;
        let side = |way| Some(Side { rated: *advice.rating(way)?, after: board.slide(way)?.0 });

        Some(Self { board, home: &advice.home, worse: side(worse)?, better: side(better)? })
    }

    /// The most telling reason that holds.
    pub fn reason(&self, goal: Tile) -> Option<Reason> {
        // The search for a chain is the slow part, so it is done once, and only if it is needed.
        let found = LazyCell::new(|| self.merges());
        let merges = |least| found.clone().filter(|found| found.0 >= least).map(|found| found.1);
        (self.missed_goal(goal))
            .or_else(|| self.risk(GRAVE_RISK))
            .or_else(|| self.corner())
            .or_else(|| merges(Reason::great_tile(self.board)))
            .or_else(|| self.forced_move())
            .or_else(|| self.loose_row())
            .or_else(|| merges(Tile::of_rank(LARGE.rank() + 1)))
            .or_else(|| self.way_to_the_corner())
            .or_else(|| self.buried_tile())
            .or_else(|| self.broken_chain())
            .or_else(|| self.risk(NOTABLE_RISK))
            .or_else(|| merges(LARGE))
            .or_else(|| self.parted_pair())
            .or_else(|| self.cramped())
    }

    /// A reason that marks the same kind of cell on all three boards.
    fn marking(&self, finding: Finding, cells: impl Fn(&Board) -> Vec<usize>) -> Reason {
        let [before, after_worse, after_better] =
            [self.board, &self.worse.after, &self.better.after].map(cells);
        Reason { finding, lines_up: self.lines_up(), before, after_worse, after_better }
    }

    fn lines_up(&self) -> bool {
        self.board.largest_merge(self.better.rated.direction).is_empty()
    }

    fn marking_largest(&self, finding: Finding) -> Reason {
        self.marking(finding, |board| cells_holding(board, |tile| tile == board.max_tile()))
    }

    fn missed_goal(&self, goal: Tile) -> Option<Reason> {
        let is_missed = self.better.after.max_tile() >= goal && self.worse.after.max_tile() < goal;
        is_missed.then(|| Reason::making(self.board, self.better.rated.direction, goal))
    }

    fn risk(&self, least: f32) -> Option<Reason> {
        let (worse, better) = (self.worse.rated.risk, self.better.rated.risk);
        (worse - better >= least).then(|| self.marking_room(Finding::Risk(worse, better)))
    }

    fn cramped(&self) -> Option<Reason> {
        let [worse, better] =
            [&self.worse, &self.better].map(|side| side.after.empty_cells().count());
        (worse <= 2 && better > worse).then(|| self.marking_room(Finding::Cramped(worse, better)))
    }

    fn marking_room(&self, finding: Finding) -> Reason {
        let merging = self
            .board
            .travels(self.better.rated.direction)
            .into_iter()
            .filter(|t| t.makes.is_some());
        let merged: Vec<_> = merging.map(|travel| travel.to).collect();
        let mut reason = self.marking(finding, |board| board.empty_cells().collect());
        reason.before.extend(origins(self.board, self.better.rated.direction, &merged));
        reason
    }

    fn corner(&self) -> Option<Reason> {
        let largest = self.board.max_tile();
        if !is_cornered(self.board) {
            let is_missed = is_cornered(&self.better.after) && !is_cornered(&self.worse.after);
            return is_missed.then(|| self.marking_largest(Finding::MissedCorner(largest)));
        }
        let holds = |side: &Side| side.after.tiles()[self.home.corner()] >= largest;
        let is_pulled =
            self.home.is_held_on(self.board) && holds(&self.better) && !holds(&self.worse);
        is_pulled.then(|| self.marking_largest(Finding::LeavesCorner(largest)))
    }

    fn way_to_the_corner(&self) -> Option<Reason> {
        let is_open = |side: &Side| {
            let mut next = Direction::ALL.into_iter().filter_map(|way| side.after.slide(way));
            is_cornered(&side.after) || next.any(|(board, _)| is_cornered(&board))
        };
        let finding = Finding::BlockedCorner(self.better.after.max_tile());
        (is_open(&self.better) && !is_open(&self.worse)).then(|| self.marking_largest(finding))
    }

    fn parted_pair(&self) -> Option<Reason> {
        let is_parted = |&tile: &Tile| {
            let boards = [self.board, &self.worse.after, &self.better.after];
            tile >= LARGE
                && matches!(
                    boards.map(|b| twins_touch(b, tile)),
                    [Some(_), Some(false), Some(true)]
                )
        };
        let tile = self.board.tiles().iter().copied().filter(is_parted).max()?;
        Some(self.marking(Finding::PartedPair(tile), |board| {
            cells_holding(board, |other| other == tile)
        }))
    }

    fn both_hold_the_corner(&self) -> bool {
        self.home.is_held_on(&self.worse.after) && self.home.is_held_on(&self.better.after)
    }

    fn forced_move(&self) -> Option<Reason> {
        let [worse, better] =
            [&self.worse, &self.better].map(|s| self.home.chance_of_being_forced_out(&s.after));
        let finding = Finding::ForcedMove(self.worse.after.max_tile(), worse);
        (self.both_hold_the_corner() && worse - better >= NOTABLE_FORCING)
            .then(|| self.marking_largest(finding))
    }

    fn loose_row(&self) -> Option<Reason> {
        let [worse, better] =
            [&self.worse, &self.better].map(|side| self.home.is_locked_on(&side.after));
        (better && !worse).then(|| {
            self.marking(
                Finding::LooseRow(self.home.wall, self.home.is_locked_on(self.board)),
                |_| self.home.line.clone(),
            )
        })
    }

    /// With the tile that the better move's chain makes.
    fn merges(&self) -> Option<(Tile, Reason)> {
        let chain = chain(self.board, self.better.rated.direction)?;
        let made = chain.makes()?;
        if chain.steps.len() > SHORT_CHAIN && made < Reason::great_tile(self.board) {
            return None;
        }
        let finding =
            match (soonest(self.board, self.worse.rated.direction, made), chain.steps.len()) {
                (Some(worse), better) if worse <= better => return None,
                (_, 1) => Finding::MissedMerge(made),
                (Some(_), _) => Finding::SlowChain(made),
                (None, _) => Finding::MissedChain(made),
            };
        Some((made, self.following(finding, chain.parts())))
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
        let kept = tiles(worse, &short);
        let dropped = tiles(better, &long)
            .into_iter()
            // With two of a tile on the board, the words would not say which is meant.
            .find(|tile| !kept.contains(tile) && cells_holding(worse, |t| t == *tile).len() == 1)?;
        (sum_of(worse, &short) < sum_of(better, &long)).then(|| Reason {
            after_better: long,
            ..self.marking(Finding::BrokenChain(dropped), |board| {
                cells_holding(board, |tile| tile == dropped)
            })
        })
    }

    /// A reason that marks the same tiles on all three boards, wherever each move takes them.
    fn following(&self, finding: Finding, before: Vec<usize>) -> Reason {
        let [after_worse, after_better] = [&self.worse, &self.better].map(|side| {
            let travels = self.board.travels(side.rated.direction).into_iter();
            travels.filter(|travel| before.contains(&travel.from)).map(|travel| travel.to).collect()
        });
        Reason { finding, lines_up: self.lines_up(), before, after_worse, after_better }
    }
}
