//! The chance of making the goal tile after each move.

use std::array::from_fn;
use std::sync::LazyLock;

use super::CancelFlag;
use super::forecast::{Forecaster, MAX_FORECAST_GOAL, canonical_symmetry};
use crate::game::{Board, Setup, Size, Tile};
use crate::solver::bitboard::Bitboard;
use crate::solver::cache::EvalCache;
use crate::solver::network::decode_weights;
use crate::solver::phase::{FIRST_LARGE_TILE_RANK, GamePhase};
use crate::solver::search::{Evaluator, PerMove, SearchLimits, rate_moves};
use crate::solver::{self, SearchDepth, exact};
use crate::text::Texts;

const MAX_SOLVER_GOAL: Tile = Tile::from_rank(15);
/// The probability that the solver builds one more 2048, indexed by the number of tiles of 2048 or
/// more that are already on the board.
const SOLVER_WIN_RATE_BY_LARGE_TILES: [f32; GamePhase::COUNT] = [1.0, 1.0, 0.99, 0.95, 0.56];
/// The cap on the estimated chance of winning, unless the move makes the goal tile at once.
const MAX_UNCERTAIN_CHANCE: f32 = 0.999;

static FORECASTER: LazyLock<Forecaster> = LazyLock::new(|| {
    let mut weights = decode_weights(include_bytes!("../../assets/weights/corner-4x4.bin"));
    Forecaster::from_weights(|| weights.next().unwrap_or(0.0))
});

/// Returns the tile to aim for: `target` or, once that is made, double the largest tile. It is never
/// more than the board can hold, so at that limit it is a tile that has already been made.
pub fn current_goal_tile(board: &Board, target: Tile) -> Tile {
    let next = Tile::from_rank((board.max_tile().rank() + 1).min(63));
    // A board that the player has set up may hold more than play alone could reach.
    let at_hand = if board.tile_sum() >= next.value() { next } else { board.max_tile() };
    target.max(next).min(Setup::largest_reachable_tile(board.size()).max(at_hand))
}

/// The kind of player that the coach assumes when it computes the chance of making a goal tile. A
/// larger goal tile assumes a stronger player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReferencePlayer {
    /// A player who keeps the largest tile in a corner and makes the goal in 40 to 50% of games.
    CornerPlayer,
    Solver,
    Perfect,
}

impl ReferencePlayer {
    /// Returns the kind of player to assume for this board and goal tile, or `None` if the coach
    /// cannot compute the chance of making that tile.
    pub fn for_board_and_goal(board: &Board, goal: Tile) -> Option<Self> {
        match board.size() {
            _ if goal <= board.max_tile() => None,
            _ if exact::is_solvable(board) => Some(Self::Perfect),
            Size::CLASSIC if goal <= MAX_FORECAST_GOAL => Some(Self::CornerPlayer),
            Size::CLASSIC if goal <= MAX_SOLVER_GOAL => Some(Self::Solver),
            _ => None,
        }
    }

    /// Describes the player, such as `for a practised player`.
    pub fn describe(self, goal: Tile, texts: &Texts) -> String {
        texts.get(match (self, goal.value()) {
            (Self::CornerPlayer, ..=512) => "whose-beginner",
            (Self::CornerPlayer, ..=2048) => "whose-practised",
            (Self::CornerPlayer, _) => "whose-expert",
            (Self::Solver, _) => "whose-solver",
            (Self::Perfect, _) => "whose-perfect",
        })
    }

    /// Returns the chance of making `goal` after each move, or `None` if cancelled.
    pub fn goal_chance_per_move(
        self,
        board: &Board,
        goal: Tile,
        cancel: &CancelFlag,
    ) -> Option<PerMove<f32>> {
        let chances = match self {
            Self::Perfect => return Some(exact::win_chance_per_move(board, goal)),
            Self::CornerPlayer => averaged_forecasts(board, goal, cancel)?,
            Self::Solver => solver_chance_per_move(board, goal, cancel)?,
        };
        let slides = Bitboard::pack(board).slide_results(Size::CLASSIC);
        Some(from_fn(|nth| {
            let makes_goal = slides[nth]?.0.max_rank() >= goal.rank();
            Some(if makes_goal { 1.0 } else { chances[nth]?.min(MAX_UNCERTAIN_CHANCE) })
        }))
    }
}

/// Returns how many moves to look ahead. Crowded boards are cheap to search, so they get more
/// moves, plus one extra if their tiles add up to at least `goal`.
fn search_depth(board: &Board, goal: Tile) -> u8 {
    let is_finishing = u8::from(board.tile_sum() >= goal.value());
    match board.empty_cells().count() {
        0..=2 => 4 + is_finishing,
        3..=4 => 3 + is_finishing,
        _ => 2,
    }
}

/// Returns the neural network's chance of making `goal` after each move, averaged over two search
/// depths. Both the search and the averaging smooth out the network's errors.
fn averaged_forecasts(board: &Board, goal: Tile, cancel: &CancelFlag) -> Option<PerMove<f32>> {
    let plies = search_depth(board, goal);
    let [near, far] = forecasts_at_depths([plies - 1, plies], board, goal, cancel);
    let (near, far) = (near?, far?);
    Some(from_fn(|nth| Some(near[nth]?.midpoint(far[nth]?))))
}

pub(super) fn deep_forecast(
    board: &Board,
    goal: Tile,
    cancel: &CancelFlag,
) -> Option<PerMove<f32>> {
    forecasts_at_depths([(search_depth(board, goal) + 2).min(6)], board, goal, cancel)[0]
}

/// Returns the neural network's chance of making `goal` after each move, once for every search
/// depth in `plies`. The search assumes that each later move is the one with the highest chance.
fn forecasts_at_depths<const N: usize>(
    plies: [u8; N],
    board: &Board,
    goal: Tile,
    cancel: &CancelFlag,
) -> [Option<PerMove<f32>>; N] {
    let board = Bitboard::pack(board);
    let judge = ForecastJudge { goal: goal.rank(), symmetry: canonical_symmetry(board) };
    let cached_judge = EvalCache::new(&judge);
    plies.map(|plies| {
        let limits = SearchLimits {
            plies: plies..=plies,
            spawn_budget: 0,
            prune_margin: 0.0,
            inner_prune_margin: 0.0,
        };
        rate_moves(&cached_judge, board, &limits, cancel)
    })
}

/// Returns the solver's chance of making `goal` after each move. This is its chance of building the
/// next 2048, times its success rate for each further 2048 that must be merged into `goal`.
fn solver_chance_per_move(board: &Board, goal: Tile, cancel: &CancelFlag) -> Option<PerMove<f32>> {
    let evaluation = solver::evaluate_moves(board, SearchDepth::Normal, cancel)?;
    let gained: u64 = board.tiles().iter().map(|tile| tile.value() >> FIRST_LARGE_TILE_RANK).sum();
    let later = gained + 1..goal.value() >> FIRST_LARGE_TILE_RANK;
    let later: f32 =
        later.map(|count| SOLVER_WIN_RATE_BY_LARGE_TILES[count.count_ones() as usize]).product();
    let best = evaluation.safety.unwrap_or(0.0).min(1.0) * later;
    Some(evaluation.relative_values.map(|share| Some(share? * best)))
}

struct ForecastJudge {
    goal: u8,
    /// The rotation or reflection that puts the player's corner at the top left. It is chosen from
    /// the board before the move, since a bad move can hide which corner the player uses.
    symmetry: u8,
}

impl Evaluator for ForecastJudge {
    type Board = Bitboard;

    #[inline(always)]
    fn slide_results(&self, board: Bitboard) -> PerMove<(Bitboard, f32)> {
        board.slide_results_without_points()
    }

    fn spawn_cells(&self, board: Bitboard) -> u128 {
        board.empty_cell_mask(Size::CLASSIC).into()
    }

    fn with_tile(&self, board: Bitboard, bit: u32, tile: Tile) -> Bitboard {
        board.with_tile(bit, tile)
    }

    fn value(&self, after: Bitboard) -> f32 {
        FORECASTER.goal_chance(after.transformed(self.symmetry), self.goal)
    }

    fn is_goal(&self, after: Bitboard) -> bool {
        after.reaches_rank(self.goal)
    }
}
