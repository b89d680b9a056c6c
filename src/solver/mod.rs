//! The solver: it plays for the highest final score, and knows nothing of the player's target.

pub mod bitboard;
pub mod book;
mod cancel;
pub mod exact;
mod heuristic;
pub mod memo;
pub mod network;
pub mod risk;
pub mod search;
pub mod shape;
#[cfg(test)]
mod tests;
pub mod tier;

pub use cancel::Cancel;

use crate::game::{Board, Direction, Size};
use bitboard::to_original_directions;
use heuristic::Heuristic;
use memo::EvalCache;
use network::{SafetyEvaluator, ScoreEvaluator};
use risk::loss_risk_per_move;
use search::{Judge, PerMove, SearchLimits, best_move_value, rate_moves};
use tier::Tier;

/// Exact risks are skipped above this many empty cells, where all moves are about equally safe.
const MAX_EMPTY_FOR_RISK_CHECK: usize = 4;
/// A network is trusted if its best move has at least this value, which shows that the board
/// resembles its training boards. The 4x4 network has one threshold per tier.
const MIN_TRUSTED_SAFETY: [f32; Tier::COUNT] = [0.8, 0.65, 0.45, 0.3, 0.15];
const MIN_TRUSTED_POINTS: f32 = 300.0;
/// A 4x4 board valued above this threshold is in no immediate danger.
const SAFE_BOARD_THRESHOLD: f32 = 0.8;
/// When exact risks are checked, a move is rejected if its chance of losing exceeds the safest
/// move's by more than this amount.
const TOLERATED_RISK: f32 = 0.1;

#[derive(Clone, Copy)]
pub enum Depth {
    Fast,
    Normal,
    Deep,
}

impl Depth {
    /// Returns the search limits for a 4x4 board. They grow as `value` falls, because more is at
    /// stake and the values of the moves differ more.
    fn limits_for_4x4(self, value: f32) -> SearchLimits {
        let stake = ((1.0 - value).max(0.0) + 0.02).sqrt();
        // A deep search only helps if it also follows the second-best move at later plies. On a
        // safe board, however, those moves mostly exploit the network's own errors.
        let (spawns, margin, later_margin) = match self {
            Self::Fast => (60.0, 0.2, 0.01),
            Self::Normal => (2_000.0, 0.2, 0.01),
            Self::Deep if value > SAFE_BOARD_THRESHOLD => (20_000.0, 0.2, 0.01),
            Self::Deep => (20_000.0, 0.45, 0.2),
        };
        SearchLimits {
            plies: 1..=16,
            spawns: (spawns * stake) as u32,
            margin: margin * stake,
            later_margin: later_margin * stake,
        }
    }

    fn limits_for_score_network(self, size: Size) -> SearchLimits {
        let spawns = match self {
            Self::Fast => 0,
            Self::Normal if size == Size::SMALL => 300,
            Self::Normal => 1_200,
            Self::Deep => 5_000,
        };
        SearchLimits { plies: 2..=24, spawns, margin: 0.2, later_margin: 0.03 }
    }

    /// Returns the search limits for a board that no network covers. The depth is fixed, because
    /// the heuristic is too inaccurate to prune moves early.
    fn limits_for_heuristic(self, board: &Board) -> SearchLimits {
        let gaps = board.empty_cells().count();
        let crowding = u8::from(gaps <= board.size().area() * 3 / 10) + u8::from(gaps <= 2);
        let plies = match self {
            Self::Fast => 2,
            Self::Normal => 2 + crowding,
            Self::Deep => 3 + crowding,
        };
        SearchLimits { plies: plies..=plies, spawns: 0, margin: 0.0, later_margin: 0.0 }
    }
}

/// The solver's evaluation of the moves on a board.
pub struct MoveEvaluation {
    /// Each move's value as a fraction of the best move's value.
    pub shares: PerMove<f32>,
    /// The best move's value from 0 to 1, if the 4x4 network has judged the board.
    pub safety: Option<f32>,
}

/// Evaluates every legal move, or returns `None` if cancelled. The result depends only on `board`
/// and `depth`.
pub fn evaluate_moves(board: &Board, depth: Depth, cancel: &Cancel) -> Option<MoveEvaluation> {
    if exact::is_solvable(board) {
        return Some(MoveEvaluation::from_move_values(exact::points(board), None));
    }
    let (mut values, safety, is_sure) = match board.size() {
        Size::CLASSIC if let Some((view, tier)) = Tier::view(board) => {
            let judge = SafetyEvaluator(tier);
            let judge = EvalCache::new(&judge);
            let glance =
                best_move_value(judge.slides(view).map(|slide| Some(judge.value(slide?.0))));
            let values = rate_moves(&judge, view, &depth.limits_for_4x4(glance), cancel)?;
            (
                values,
                Some(best_move_value(values)),
                best_move_value(values) >= MIN_TRUSTED_SAFETY[tier.index()],
            )
        }
        size if let Some((judge, view)) = ScoreEvaluator::view(board) => {
            let perfect = (size == Size::SMALL).then(|| book::perfect_moves(view)).flatten();
            let effort =
                if perfect.is_some() { Depth::Fast } else { depth }.limits_for_score_network(size);
            let values = to_original_directions(
                rate_moves(&EvalCache::new(&judge), view, &effort, cancel)?,
                size,
            );
            match perfect {
                Some(perfect) => (promote_book_moves(perfect, values), None, true),
                None => (values, None, best_move_value(values) >= MIN_TRUSTED_POINTS),
            }
        }
        _ => {
            let ((judge, symmetry), effort) =
                (Heuristic::with_best_symmetry(board), depth.limits_for_heuristic(board));
            let values = rate_moves(&judge, board.turned(symmetry), &effort, cancel)?;
            (
                Direction::ALL.map(|direction| values[direction.turned(symmetry) as usize]),
                None,
                false,
            )
        }
    };
    if !is_sure && board.empty_cells().count() <= MAX_EMPTY_FOR_RISK_CHECK {
        values = demote_risky_moves(values, loss_risk_per_move(board, cancel)?);
    }
    Some(MoveEvaluation::from_move_values(values, safety))
}

impl MoveEvaluation {
    fn from_move_values(values: PerMove<f32>, safety: Option<f32>) -> Self {
        let best = best_move_value(values);
        let share = |value: f32| if best > 0.0 { value / best } else { 1.0 };
        Self { shares: values.map(|value| value.map(share)), safety }
    }
}

/// Raises the book's perfect moves to the highest value. Other moves keep the network's values.
fn promote_book_moves(perfect: [bool; 4], values: PerMove<f32>) -> PerMove<f32> {
    let lead = 1.001 * best_move_value(values);
    std::array::from_fn(|nth| values[nth].map(|value| if perfect[nth] { lead } else { value }))
}

/// Lowers the values of risky moves below that of the best safe move. On the crowded boards that
/// human play produces, a network's values are unreliable, whereas the risks are exact.
fn demote_risky_moves(values: PerMove<f32>, risks: PerMove<f32>) -> PerMove<f32> {
    const LEAST: f32 = 0.001;
    let safest = risks.into_iter().flatten().fold(1.0, f32::min);
    let added_risk = |nth: usize| risks[nth].unwrap_or(1.0) - safest;
    let is_safe = |nth: usize| added_risk(nth) <= TOLERATED_RISK;
    let best_safe =
        best_move_value(std::array::from_fn(|nth| values[nth].filter(|_| is_safe(nth)))).max(LEAST);
    std::array::from_fn(|nth| {
        let value = values[nth]?;
        Some(if is_safe(nth) {
            value.max(LEAST)
        } else {
            value.min(best_safe * (1.0 - added_risk(nth)))
        })
    })
}
