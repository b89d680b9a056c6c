//! The solver. It plays for the highest final score, and ignores which tile wins the game.

pub mod bitboard;
pub mod book;
pub mod cache;
mod cancel;
pub mod exact;
mod heuristic;
pub mod layers;
pub mod layout;
pub mod network;
pub mod phase;
pub mod risk;
pub mod search;
#[cfg(test)]
mod tests;

pub use cancel::CancelFlag;

use crate::game::{Board, Direction, Size};
use bitboard::to_original_directions;
use cache::EvalCache;
use heuristic::Heuristic;
use network::{SafetyEvaluator, ScoreEvaluator};
use phase::GamePhase;
use risk::loss_risk_per_move;
use search::{Evaluator, PerMove, SearchLimits, best_move_value, rate_moves};

/// Each move's exact probability of losing soon is computed only on boards with at most this many
/// empty cells. On emptier boards, all moves are about equally safe.
const MAX_EMPTY_FOR_RISK_CHECK: usize = 4;
/// If a network rates its best move at least this high, the board resembles those it was trained
/// on, so the exact risk check is skipped. The 4x4 network has one threshold per game phase.
const MIN_TRUSTED_SAFETY: [f32; GamePhase::COUNT] = [0.8, 0.65, 0.45, 0.3, 0.15];
const MIN_TRUSTED_POINTS: f32 = 300.0;
/// A 4x4 board that the network rates above this value (from 0 to 1) is in no immediate danger.
const SAFE_BOARD_THRESHOLD: f32 = 0.8;
/// A move counts as too risky if its probability of losing soon exceeds the safest move's by more
/// than this amount.
const MAX_ADDED_RISK: f32 = 0.1;

#[derive(Clone, Copy)]
pub enum SearchDepth {
    Fast,
    Normal,
    Deep,
}

impl SearchDepth {
    /// Returns the search limits for a 4x4 board whose safety is `value`, from 0 to 1. A less safe
    /// board gets a larger search, because the choice of move matters more there.
    fn limits_for_4x4(self, value: f32) -> SearchLimits {
        let danger = ((1.0 - value).max(0.0) + 0.02).sqrt();
        // A deep search only helps if it also tries the second-best move on later turns, which a
        // larger `later_margin` allows. Safe boards keep a small margin, because there the extra
        // moves mostly lead to boards that the network overrates.
        let (spawns, margin, later_margin) = match self {
            Self::Fast => (60.0, 0.2, 0.01),
            Self::Normal => (2_000.0, 0.2, 0.01),
            Self::Deep if value > SAFE_BOARD_THRESHOLD => (20_000.0, 0.2, 0.01),
            Self::Deep => (20_000.0, 0.45, 0.2),
        };
        SearchLimits {
            plies: 1..=16,
            spawn_budget: (spawns * danger) as u32,
            prune_margin: margin * danger,
            inner_prune_margin: later_margin * danger,
        }
    }

    fn limits_for_score_network(self, size: Size) -> SearchLimits {
        let spawn_budget = match self {
            Self::Fast => 0,
            Self::Normal if size == Size::THREE_BY_THREE => 300,
            Self::Normal => 1_200,
            Self::Deep => 5_000,
        };
        SearchLimits { plies: 2..=24, spawn_budget, prune_margin: 0.2, inner_prune_margin: 0.03 }
    }

    /// Returns the search limits for a board that has no trained network. All moves are searched to
    /// a fixed depth, because the heuristic is too inaccurate to rule any out early.
    fn limits_for_heuristic(self, board: &Board) -> SearchLimits {
        let empty_count = board.empty_cells().count();
        let crowding =
            u8::from(empty_count <= board.size().area() * 3 / 10) + u8::from(empty_count <= 2);
        let plies = match self {
            Self::Fast => 2,
            Self::Normal => 2 + crowding,
            Self::Deep => 3 + crowding,
        };
        SearchLimits {
            plies: plies..=plies,
            spawn_budget: 0,
            prune_margin: 0.0,
            inner_prune_margin: 0.0,
        }
    }
}

/// The solver's evaluation of the moves on a board.
pub struct MoveEvaluation {
    /// Each move's value as a fraction of the best move's value.
    pub relative_values: PerMove<f32>,
    /// How safe the board is after the best move, from 0 to 1. Only the 4x4 network provides this.
    pub safety: Option<f32>,
}

/// Evaluates every legal move, or returns `None` if cancelled. The result depends only on `board`
/// and `depth`.
pub fn evaluate_moves(
    board: &Board,
    depth: SearchDepth,
    cancel: &CancelFlag,
) -> Option<MoveEvaluation> {
    if exact::is_solvable(board) {
        return Some(MoveEvaluation::from_move_values(
            exact::expected_points_per_move(board),
            None,
        ));
    }
    let (mut values, safety, is_trusted) = match board.size() {
        Size::CLASSIC if let Some((packed, phase)) = GamePhase::relabel_board(board) => {
            let evaluator = SafetyEvaluator(phase);
            let evaluator = EvalCache::new(&evaluator);
            let static_value = best_move_value(
                evaluator.slide_results(packed).map(|slide| Some(evaluator.value(slide?.0))),
            );
            let values =
                rate_moves(&evaluator, packed, &depth.limits_for_4x4(static_value), cancel)?;
            (
                values,
                Some(best_move_value(values)),
                best_move_value(values) >= MIN_TRUSTED_SAFETY[phase.index()],
            )
        }
        size if let Some((evaluator, packed)) = ScoreEvaluator::for_board(board) => {
            let perfect =
                (size == Size::THREE_BY_THREE).then(|| book::perfect_moves(packed)).flatten();
            let limits = if perfect.is_some() { SearchDepth::Fast } else { depth }
                .limits_for_score_network(size);
            let values = to_original_directions(
                rate_moves(&EvalCache::new(&evaluator), packed, &limits, cancel)?,
                size,
            );
            match perfect {
                Some(perfect) => (promote_book_moves(perfect, values), None, true),
                None => (values, None, best_move_value(values) >= MIN_TRUSTED_POINTS),
            }
        }
        _ => {
            let ((evaluator, symmetry), limits) =
                (Heuristic::with_best_symmetry(board), depth.limits_for_heuristic(board));
            let values = rate_moves(&evaluator, board.transformed(symmetry), &limits, cancel)?;
            (
                Direction::ALL.map(|direction| values[direction.transformed(symmetry) as usize]),
                None,
                false,
            )
        }
    };
    if !is_trusted && board.empty_cells().count() <= MAX_EMPTY_FOR_RISK_CHECK {
        values = demote_risky_moves(values, loss_risk_per_move(board, cancel)?);
    }
    Some(MoveEvaluation::from_move_values(values, safety))
}

impl MoveEvaluation {
    fn from_move_values(values: PerMove<f32>, safety: Option<f32>) -> Self {
        let best = best_move_value(values);
        let share = |value: f32| if best > 0.0 { value / best } else { 1.0 };
        Self { relative_values: values.map(|value| value.map(share)), safety }
    }
}

/// Gives the highest value to the moves that the 3x3 look-up table (the "book") marks as `perfect`.
/// Other moves keep their values.
fn promote_book_moves(perfect: [bool; 4], values: PerMove<f32>) -> PerMove<f32> {
    let top_value = 1.001 * best_move_value(values);
    std::array::from_fn(|nth| values[nth].map(|value| if perfect[nth] { top_value } else { value }))
}

/// Lowers the values of risky moves below that of the best safe move. On the crowded boards that
/// human play produces, a network's values are unreliable, whereas the risks are exact.
fn demote_risky_moves(values: PerMove<f32>, risks: PerMove<f32>) -> PerMove<f32> {
    const MIN_VALUE: f32 = 0.001;
    let safest = risks.into_iter().flatten().fold(1.0, f32::min);
    let added_risk = |nth: usize| risks[nth].unwrap_or(1.0) - safest;
    let is_safe = |nth: usize| added_risk(nth) <= MAX_ADDED_RISK;
    let best_safe =
        best_move_value(std::array::from_fn(|nth| values[nth].filter(|_| is_safe(nth))))
            .max(MIN_VALUE);
    std::array::from_fn(|nth| {
        let value = values[nth]?;
        Some(if is_safe(nth) {
            value.max(MIN_VALUE)
        } else {
            value.min(best_safe * (1.0 - added_risk(nth)))
        })
    })
}
