//! The solver: it plays for the highest final score, and knows nothing of goals or corners.

use super::heuristic::Heuristic;
use super::memo::Memo;
use super::network::Network;
use super::risk::risks;
use super::search::{PerMove, rate_moves};
use super::{Cancel, exact};
use crate::game::{Board, Size};

/// A network that expects fewer points than this is on a board unlike those that it learnt from.
const UNFAMILIAR_BELOW: f32 = 60_000.0;
/// With more empty cells than this, no move is much riskier than another.
const TIGHT: usize = 4;
/// A move that is this much riskier than the safest is never chosen on such a board.
const TOLERATED_RISK: f32 = 0.1;

#[derive(Clone, Copy)]
pub enum Depth {
    Fast,
    Normal,
    Deep,
}

impl Depth {
    /// Depth is cheapest and matters most where there are few empty cells.
    fn network_plies(self, board: &Board) -> u8 {
        match (self, board.size(), board.empty_cells().count()) {
            (Self::Fast, Size::SMALL, _) => 2,
            (Self::Normal, Size::SMALL, _) => 5,
            (Self::Deep, Size::SMALL, _) => 8,
            (Self::Fast, _, ..=2) => 3,
            (Self::Fast, _, _) => 2,
            (Self::Normal, _, ..=2) => 4,
            (Self::Normal, _, _) => 3,
            (Self::Deep, _, ..=2) => 7,
            (Self::Deep, _, 3) => 6,
            (Self::Deep, _, 4..=6) => 5,
            (Self::Deep, _, _) => 4,
        }
    }

    fn heuristic_plies(self, board: &Board) -> u8 {
        let roomy = board.empty_cells().count() > board.size().area() / 4;
        match self {
            Self::Fast => 2,
            Self::Normal => 3 - u8::from(roomy),
            Self::Deep => 4 - u8::from(roomy),
        }
    }
}

/// What the solver thinks of a board.
pub struct Opinion {
    /// Each move's worth as a share of the best one's.
    pub shares: PerMove<f32>,
    /// What it expects to score after the best move, if a network has judged the board.
    pub points: Option<f32>,
}

/// It depends on the board and the depth alone. `None` if cancelled.
pub fn opinion(board: &Board, depth: Depth, cancel: &Cancel) -> Option<Opinion> {
    if exact::is_solvable(board.size()) {
        return Some(Opinion::of(exact::points(board), None));
    }
    let network = Network::strong(board.size());
    let (mut values, points) = match network
        .and_then(|network| Some((network, network.view(board)?)))
    {
        Some((network, view)) => {
            let values = rate_moves(&Memo::new(network), view, depth.network_plies(board), cancel)?;
            (values, Some(highest(values)))
        }
        None => {
            let heuristic = Heuristic::around(board);
            (
                rate_moves(&Memo::new(&heuristic), *board, depth.heuristic_plies(board), cancel)?,
                None,
            )
        }
    };
    if points.is_none_or(|points| points < UNFAMILIAR_BELOW) && board.empty_cells().count() <= TIGHT
    {
        values = without_risky_moves(values, risks(board, cancel)?);
    }
    Some(Opinion::of(values, points))
}

impl Opinion {
    fn of(values: PerMove<f32>, points: Option<f32>) -> Self {
        let best = highest(values);
        Self {
            shares: values
                .map(|value| value.map(|value| if best > 0.0 { value / best } else { 1.0 })),
            points,
        }
    }
}

/// On the jammed boards that people make, a network's values are a guess and the risks are exact.
fn without_risky_moves(values: PerMove<f32>, risks: PerMove<f32>) -> PerMove<f32> {
    let safest = risks.into_iter().flatten().fold(1.0, f32::min);
    let added_risk = |nth: usize| risks[nth].unwrap_or(1.0) - safest;
    let is_safe = |nth: usize| added_risk(nth) <= TOLERATED_RISK;
    let best_safe =
        highest(std::array::from_fn(|nth| values[nth].filter(|_| is_safe(nth)))).max(1.0);
    std::array::from_fn(|nth| {
        let value = values[nth]?;
        Some(if is_safe(nth) {
            value.max(1.0)
        } else {
            value.min(best_safe * (1.0 - added_risk(nth)))
        })
    })
}

fn highest(values: PerMove<f32>) -> f32 {
    values.into_iter().flatten().fold(0.0, f32::max)
}
