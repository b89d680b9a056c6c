//! A played move that the coach criticises, compared with the best move.

use super::patterns::cells_holding;
use super::reasons::MoveExplainer;
use super::verdict::{ADDED_RISK_THRESHOLDS, CHANCE_LOSS_THRESHOLDS};
use super::{Advice, CancelFlag, Drill, Explanation, RatedMove, ReasonKind};
use crate::game::Direction;
use crate::text::{Texts, format_percent, tr};

/// A board counts as fairly safe if its safest move has at most this much risk of losing soon.
const FAIRLY_SAFE_RISK: f32 = 0.2;

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// The number of the move in the game, counted from 1.
    pub step: usize,
    /// The advice for the board on which the move was played.
    pub advice: Advice,
    pub played: RatedMove,
    /// The best move, which is always the one that the hint gives.
    pub best: RatedMove,
    /// How much the move lowered the chance of making the goal tile, or [`Advice::move_cost`] if
    /// that chance is unknown.
    pub cost: f32,
    /// Why the best move is better. This field and `drill` are slow to compute, so they are empty
    /// until [`Self::compute_explanation`] is called.
    pub explanation: Explanation,
    /// The position as a practice drill, or `None` if it is unclear which moves are correct.
    pub drill: Option<Drill>,
}

impl Mistake {
    /// Compares the move in `direction` with the best move. Returns `None` if it is not legal.
    pub fn compare_with_best(advice: &Advice, direction: Direction, step: usize) -> Option<Self> {
        let (played, best) = (*advice.rating(direction)?, *advice.moves.first()?);
        let cost = if played.chance.is_some() {
            advice.chance_lost_and_risk_added(direction).0
        } else {
            advice.move_cost(direction)
        };
        let (advice, explanation) = (advice.clone(), Explanation::default());
        Some(Self { step, advice, played, best, cost, explanation, drill: None })
    }

    pub fn compute_explanation(&mut self, cancel: &CancelFlag) {
        self.advice.lead_with_clearest_move(cancel);
        self.best = self.advice.moves[0];
        let (advice, played) = (&self.advice, self.played.direction);
        self.explanation =
            MoveExplainer::new(advice, self.best.direction, cancel).explain_against(played);
        self.drill = Drill::from_advice_if_clear(advice, self.explanation.kind(), cancel)
            .filter(|_| !advice.is_good(played));
    }

    /// Returns whether the move turned a fairly safe board into a likely loss.
    pub fn is_fatal(&self) -> bool {
        let safest = self.advice.min_risk();
        safest <= FAIRLY_SAFE_RISK && self.played.risk - safest >= ADDED_RISK_THRESHOLDS[2]
    }

    /// Returns whether the move lowered the chance of winning enough to show on the review's chart.
    /// Even a move that loses the game may not, if the chance was already low.
    pub fn is_costly(&self) -> bool {
        self.cost >= CHANCE_LOSS_THRESHOLDS[1]
    }

    pub fn is_risky(&self) -> bool {
        self.played.risk - self.best.risk >= ADDED_RISK_THRESHOLDS[1]
    }

    /// Describes what is wrong with the played move.
    pub fn describe_drawback(&self, texts: &Texts) -> String {
        self.explanation.describe_drawback(texts)
    }

    /// Formats the fall in chance, such as `Chance of 2048 for an expert: 41% → 12%`. Returns `None`
    /// if the fall is small or unknown.
    pub fn chance_drop_text(&self, texts: &Texts) -> Option<String> {
        let (goal, before) = (self.advice.goal, self.best.chance.filter(|_| self.is_costly())?);
        let whose = self.advice.reference_player()?.describe(goal, texts);
        let (before, after) = (format_percent(before), format_percent(self.played.chance?));
        Some(format!("{} {whose}: {before}% → {after}%", tr!(texts, "review-chance", tile = goal)))
    }

    /// Says what is wrong with the played move, and why the best move is better.
    pub fn describe(&self, texts: &Texts) -> String {
        texts.join_sentences([
            texts.prefix_with_direction(self.played.direction, &self.describe_drawback(texts)),
            texts.prefix_with_direction(
                self.best.direction,
                &self.explanation.describe_benefit(texts),
            ),
        ])
    }

    /// Returns the cells that the reason is about, or else that of the largest tile.
    pub fn marked_cells(&self) -> Vec<usize> {
        let board = &self.advice.board;
        // The cells of a risk are those that the better move merges, which would give it away.
        let reason =
            self.explanation.reason.as_ref().filter(|why| why.kind() != ReasonKind::NoRoom);
        let cells =
            reason.map(|reason| reason.cells_before.clone()).filter(|cells| !cells.is_empty());
        cells.unwrap_or_else(|| cells_holding(board, |tile| tile == board.max_tile()))
    }
}
