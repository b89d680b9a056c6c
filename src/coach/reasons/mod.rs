//! Why one move is better than another. Each reason is something that holds on the board after the
//! one move and not after the other. Where there is no such thing, there is no reason.

mod home;
mod patterns;
mod words;

use serde::{Deserialize, Serialize};

pub use home::Home;

use super::RatedMove;
use crate::game::{Board, Direction, Tile};
use patterns::{
    LARGE, buried, cells_holding, chain, distance_between_twins, is_cornered, largest_merge, sum_of,
};

/// Added risk from which it is the first thing to say, and from which it is worth saying at all.
const GRAVE_RISK: f32 = 0.25;
const NOTABLE_RISK: f32 = 0.04;
/// The added chance of being forced out of the corner that is worth saying.
const NOTABLE_FORCING: f32 = 0.1;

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
    /// The wall of the line that is left free to slide.
    LooseRow(Direction),
    MissedChain(Tile),
    /// Both moves can lead to this tile, but the better one does so sooner.
    SlowChain(Tile),
    /// Two of these end nearer to each other after the better move.
    PartedPair(Tile),
    BuriedTile(Tile),
    /// The largest tile that drops out of the chain.
    BrokenChain(Tile),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    pub finding: Finding,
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
            Finding::LooseRow(_) => Kind::LooseRow,
            Finding::MissedChain(_) | Finding::SlowChain(_) => Kind::MissedChain,
            Finding::BuriedTile(_) => Kind::BuriedTile,
            Finding::BrokenChain(_) | Finding::PartedPair(_) => Kind::BrokenChain,
        }
    }

    /// The most telling reason that holds.
    pub(super) fn between(
        board: &Board,
        goal: Tile,
        worse: &RatedMove,
        better: &RatedMove,
    ) -> Option<Self> {
        let side = |rated: &RatedMove| {
            Some(Side { rated: *rated, after: board.slide(rated.direction)?.0 })
        };
        let pair =
            Pair { board, home: Home::of(board), worse: side(worse)?, better: side(better)? };
        (pair.missed_goal(goal))
            .or_else(|| pair.risk(GRAVE_RISK))
            .or_else(|| pair.corner())
            .or_else(|| pair.forced_move())
            .or_else(|| pair.loose_row())
            .or_else(|| pair.merges(2 * LARGE.value(), 1))
            .or_else(|| pair.way_to_the_corner())
            .or_else(|| pair.buried_tile())
            .or_else(|| pair.broken_chain())
            .or_else(|| pair.risk(NOTABLE_RISK))
            .or_else(|| pair.merges(LARGE.value(), 1))
            .or_else(|| pair.parted_pair())
            .or_else(|| pair.merges(LARGE.value(), 0))
            .or_else(|| pair.cramped())
    }

    /// For a move that makes the goal, whatever the others do.
    pub(super) fn making(board: &Board, direction: Direction, goal: Tile) -> Self {
        let after_better =
            board.slide(direction).map(|(after, _)| cells_holding(&after, |tile| tile >= goal));
        let after_better = after_better.unwrap_or_default();
        let before = origins(board, direction, &after_better);
        Self { finding: Finding::MissedGoal(goal), before, after_worse: Vec::new(), after_better }
    }
}

/// Where the tiles that end in `cells` stood before the move.
fn origins(board: &Board, direction: Direction, cells: &[usize]) -> Vec<usize> {
    let travels = board.travels(direction).into_iter();
    travels.filter(|travel| cells.contains(&travel.to)).map(|travel| travel.from).collect()
}

struct Side {
    rated: RatedMove,
    after: Board,
}

/// Two moves from one board.
struct Pair<'a> {
    board: &'a Board,
    home: Home,
    worse: Side,
    better: Side,
}

impl Pair<'_> {
    /// A reason that marks the same kind of cell on all three boards.
    fn marking(&self, finding: Finding, cells: impl Fn(&Board) -> Vec<usize>) -> Reason {
        let [before, after_worse, after_better] =
            [self.board, &self.worse.after, &self.better.after].map(cells);
        Reason { finding, before, after_worse, after_better }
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
        let mut tiles = self.better.after.tiles().to_vec();
        tiles.sort_unstable();
        let distance = |side: &Side, tile| distance_between_twins(&side.after, tile);
        let tile = tiles.into_iter().rev().take_while(|&tile| tile >= LARGE).find(|&tile| {
            distance(&self.better, tile)
                .zip(distance(&self.worse, tile))
                .is_some_and(|(near, far)| near < far)
        })?;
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
        (better && !worse)
            .then(|| self.marking(Finding::LooseRow(self.home.wall), |_| self.home.line.clone()))
    }

    /// The worse move gets `grace` more moves to catch up. With none, a mere delay counts.
    fn merges(&self, least: u64, grace: u8) -> Option<Reason> {
        let reach =
            |side: &Side, more| largest_merge(self.board, side.rated.direction, more, &self.home);
        let made = (0..=3)
            .map(|more| (reach(&self.better, more), more))
            .filter(|made| made.0.value() >= least);
        let (made, _) =
            made.filter(|&(made, more)| reach(&self.worse, more + grace) < made).max()?;
        let is_part =
            |tile: Tile| !tile.is_empty() && tile < made && tile.rank() + 2 >= made.rank();
        let finding = if grace > 0 { Finding::MissedChain(made) } else { Finding::SlowChain(made) };
        let mut reason = self.marking(finding, |board| cells_holding(board, is_part));
        if reach(&self.better, 0) == made {
            reason.after_better = cells_holding(&self.better.after, |tile| tile == made);
        }
        Some(reason)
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
        let (short, long) = (chain(worse), chain(better));
        let links = |board: &Board, cells: &[usize]| {
            Vec::from_iter(cells.iter().map(|&cell| board.tiles()[cell]))
        };
        let kept = links(worse, &short);
        let dropped = links(better, &long)
            .into_iter()
            .find(|tile| !kept.contains(tile) && worse.tiles().contains(tile))?;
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
        Reason { finding, before, after_worse, after_better }
    }
}
