//! The chance of making the goal tile after each move.

use std::array::from_fn;
use std::sync::LazyLock;

use super::Cancel;
use super::forecast::{Forecaster, LAST_GOAL, home_symmetry};
use crate::game::{Board, Size, Tile};
use crate::solver::bitboard::Bitboard;
use crate::solver::memo::Memo;
use crate::solver::network::decoded;
use crate::solver::search::{Effort, Judge, PerMove, rate_moves};
use crate::solver::tier::{FIRST_LARGE, Tier};
use crate::solver::{self, Depth, exact};
use crate::text::Texts;

const LAST_GOAL_OF_THE_SOLVER: Tile = Tile::of_rank(15);
/// How often the solver gains another 2048, by the number of large tiles that it already has.
const TIER_WINS: [f32; Tier::COUNT] = [1.0, 1.0, 0.99, 0.95, 0.56];
/// Only a move that makes the goal is sure of it.
const ALL_BUT_SURE: f32 = 0.999;

static FORECASTER: LazyLock<Forecaster> = LazyLock::new(|| {
    let mut weights = decoded(include_bytes!("../../assets/weights/corner-4x4.bin"));
    Forecaster::from_weights(|| weights.next().unwrap_or(0.0))
});

/// The tile that a player on this board is working towards: the target, and then the next one up.
pub fn goal(board: &Board, target: Tile) -> Tile {
    target.max(Tile::of_rank((board.max_tile().rank() + 1).min(63)))
}

/// The player whose chance is shown. Whoever plays for a larger tile is taken to be better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reference {
    /// Holds a corner, and makes this goal in 40 to 50% of their tries.
    CornerPlayer,
    Solver,
    Perfect,
}

impl Reference {
    /// `None` where the coach has no chance to show.
    pub fn of(board: &Board, goal: Tile) -> Option<Self> {
        match board.size() {
            _ if goal <= board.max_tile() => None,
            _ if exact::is_solvable(board) => Some(Self::Perfect),
            Size::CLASSIC if goal <= LAST_GOAL => Some(Self::CornerPlayer),
            Size::CLASSIC if goal <= LAST_GOAL_OF_THE_SOLVER => Some(Self::Solver),
            _ => None,
        }
    }

    /// `for a practised player`
    pub fn name(self, goal: Tile, texts: &Texts) -> String {
        texts.get(match (self, goal.value()) {
            (Self::CornerPlayer, ..=512) => "whose-beginner",
            (Self::CornerPlayer, ..=2048) => "whose-practised",
            (Self::CornerPlayer, _) => "whose-expert",
            (Self::Solver, _) => "whose-solver",
            (Self::Perfect, _) => "whose-perfect",
        })
    }

    /// `None` if cancelled.
    pub fn chances(self, board: &Board, goal: Tile, cancel: &Cancel) -> Option<PerMove<f32>> {
        let chances = match self {
            Self::Perfect => return Some(exact::chances(board, goal)),
            Self::CornerPlayer => forecasts(board, goal, cancel)?,
            Self::Solver => solvers_chances(board, goal, cancel)?,
        };
        let slides = Bitboard::pack(board).slides(Size::CLASSIC);
        Some(from_fn(|nth| {
            let makes_goal = slides[nth]?.0.max_rank() >= goal.rank();
            Some(if makes_goal { 1.0 } else { chances[nth]?.min(ALL_BUT_SURE) })
        }))
    }
}

/// How many moves to look ahead: further on a full board, where that is cheap, and further still
/// once the tiles are enough for the goal.
fn plies(board: &Board, goal: Tile) -> u8 {
    let is_finishing = u8::from(board.sum() >= goal.value());
    match board.empty_cells().count() {
        0..=2 => 4 + is_finishing,
        3..=4 => 3 + is_finishing,
        _ => 2,
    }
}

/// Looking ahead evens out the network's errors, and so does the mean of two looks.
fn forecasts(board: &Board, goal: Tile, cancel: &Cancel) -> Option<PerMove<f32>> {
    let plies = plies(board, goal);
    let [near, far] = forecasts_after([plies - 1, plies], board, goal, cancel);
    let (near, far) = (near?, far?);
    Some(from_fn(|nth| Some(near[nth]?.midpoint(far[nth]?))))
}

pub(super) fn long_look(board: &Board, goal: Tile, cancel: &Cancel) -> Option<PerMove<f32>> {
    forecasts_after([(plies(board, goal) + 2).min(6)], board, goal, cancel)[0]
}

/// The forecast after each number of moves, of which all but the first are the best by the forecast.
fn forecasts_after<const N: usize>(
    plies: [u8; N],
    board: &Board,
    goal: Tile,
    cancel: &Cancel,
) -> [Option<PerMove<f32>>; N] {
    let board = Bitboard::pack(board);
    let outlook = Outlook { goal: goal.rank(), symmetry: home_symmetry(board) };
    let outlook = Memo::new(&outlook);
    plies.map(|plies| {
        let effort = Effort { plies: plies..=plies, spawns: 0, margin: 0.0, later_margin: 0.0 };
        rate_moves(&outlook, board, &effort, cancel)
    })
}

/// The solver's own value of each move, which covers the next 2048, times its record after that.
fn solvers_chances(board: &Board, goal: Tile, cancel: &Cancel) -> Option<PerMove<f32>> {
    let opinion = solver::opinion(board, Depth::Normal, cancel)?;
    let gained: u64 = board.tiles().iter().map(|tile| tile.value() >> FIRST_LARGE).sum();
    let later = gained + 1..goal.value() >> FIRST_LARGE;
    let later: f32 = later.map(|count| TIER_WINS[count.count_ones() as usize]).product();
    let best = opinion.safety.unwrap_or(0.0).min(1.0) * later;
    Some(opinion.shares.map(|share| Some(share? * best)))
}

struct Outlook {
    goal: u8,
    /// Where the player's corner was before the move, since a bad move may hide that.
    symmetry: u8,
}

impl Judge for Outlook {
    type Board = Bitboard;

    fn slides(&self, board: Bitboard) -> PerMove<(Bitboard, f32)> {
        board.slides(Size::CLASSIC).map(|slide| Some((slide?.0, 0.0)))
    }

    fn spawn_cells(&self, board: Bitboard) -> u128 {
        board.empty_cells(Size::CLASSIC).into()
    }

    fn with(&self, board: Bitboard, bit: u32, tile: Tile) -> Bitboard {
        board.with(bit, tile)
    }

    fn value(&self, after: Bitboard) -> f32 {
        FORECASTER.chance(after.turned(self.symmetry), self.goal)
    }

    fn is_goal(&self, after: Bitboard) -> bool {
        after.max_rank() >= self.goal
    }
}
