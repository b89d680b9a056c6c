//! The hint: the preferred move, what it achieves, and the moves to avoid.

use super::patterns::{
    MIN_NOTABLE_MERGE_TILE, can_largest_reach_corner, cells_holding, is_largest_out_of_corner,
};
use super::reasons::{Finding, MoveExplainer};
use super::{Advice, CancelFlag, Explanation, Reason, ReasonKind};
use crate::game::{Direction, Tile};
use crate::text::{Texts, format_percent, tr};

/// If even the safest move has this much risk of losing soon, the hint states that risk instead of
/// giving a reason for its move.
const HOPELESS_RISK: f32 = 0.7;
const MAX_WARNINGS: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Tip {
    pub advice: Advice,
    /// Why the preferred move is good.
    pub explanation: Explanation,
    /// Poor moves, with what is wrong with each.
    pub warnings: Vec<(Direction, Reason)>,
}

impl Tip {
    pub fn from_advice(advice: Advice, cancel: &CancelFlag) -> Self {
        let (explanation, warnings) = match advice.best_direction() {
            Some(best) if !is_hopeless(&advice) => {
                explanation_and_warnings(&MoveExplainer::new(&advice, best, cancel))
            }
            _ => Default::default(),
        };
        Self { advice, explanation, warnings }
    }

    /// Formats the best move, such as `Right →`.
    pub fn headline(&self, texts: &Texts) -> String {
        match self.advice.best_direction() {
            Some(direction) => {
                format!("{} {}", texts.capitalized_direction(direction), direction.arrow())
            }
            None => texts.get("tip-no-move"),
        }
    }

    /// Returns the text after the headline, such as `starts a chain to 512`.
    pub fn detail_text(&self, texts: &Texts) -> Option<String> {
        let (advice, best) = (&self.advice, self.advice.best_direction()?);
        let benefit = match &self.explanation.reason {
            Some(reason) => reason.describe_benefit(texts),
            None if is_hopeless(advice) => {
                tr!(texts, "tip-last-hope", percent = format_percent(advice.min_risk()))
            }
            None if advice.moves.len() == 1 => texts.get("tip-only"),
            None if advice.ranked_directions().all(|direction| advice.is_good(direction)) => {
                texts.get("tip-any")
            }
            None => texts.get("tip-best"),
        };
        let made = advice.board.largest_merge(best);
        Some(if made >= MIN_NOTABLE_MERGE_TILE && !self.is_about_making_tile(made) {
            tr!(texts, "tip-makes-and", tile = made, merit = benefit)
        } else {
            benefit
        })
    }

    fn is_about_making_tile(&self, made: Tile) -> bool {
        self.explanation.reason.as_ref().is_some_and(|reason| match reason.finding {
            Finding::MissedGoal(_) => true,
            Finding::MissedMerge(tile) | Finding::MergeBesidePartner(tile, _) => tile == made,
            _ => false,
        })
    }

    /// Formats the warnings, such as `Not up: pulls 256 away from its wall`.
    pub fn warning_texts(&self, texts: &Texts) -> Vec<String> {
        let name = |direction: &Direction| texts.direction_name(*direction);
        if let [(first, reason), (second, other)] = &self.warnings[..]
            && reason.describe_drawback(texts) == other.describe_drawback(texts)
        {
            let label = tr!(texts, "tip-not-either", direction = name(first), other = name(second));
            return vec![texts.prefix_with_label(&label, &reason.describe_drawback(texts))];
        }
        let format_warning = |(direction, reason): &(Direction, Reason)| {
            let label = tr!(texts, "tip-not", direction = name(direction));
            texts.prefix_with_label(&label, &reason.describe_drawback(texts))
        };
        self.warnings.iter().map(format_warning).collect()
    }

    /// Returns advice on moving the largest tile back to a corner, unless
    /// [`Self::detail_text`] covers it.
    pub fn corner_recovery_text(&self, texts: &Texts) -> Option<String> {
        let Advice { board, .. } = &self.advice;
        let best = self.advice.best_direction().filter(|_| !is_hopeless(&self.advice))?;
        let is_covered =
            matches!(self.explanation.kind(), ReasonKind::MissedCorner | ReasonKind::MissedGoal);
        if is_covered || !is_largest_out_of_corner(board) {
            return None;
        }
        let (after, _) = board.slide(best)?;
        let largest = cells_holding(board, |tile| tile == board.max_tile());
        let touches_wall = largest.iter().any(|&cell| after.size().neighbours(cell).count() < 4);
        Some(texts.get(match (can_largest_reach_corner(&after, 1), touches_wall) {
            (true, _) => "rule-return-now",
            (false, true) => "rule-return",
            (false, false) => "rule-return-wall",
        }))
    }

    /// Returns a rule of thumb that the player can apply to similar boards.
    pub fn rule_of_thumb(&self, texts: &Texts) -> Option<String> {
        let reason =
            self.explanation.reason.as_ref().or(self.warnings.first().map(|warning| &warning.1));
        self.corner_recovery_text(texts).or(reason.map(|reason| reason.rule_of_thumb(texts)))
    }

    /// Formats the whole hint as plain sentences.
    pub fn describe(&self, texts: &Texts) -> String {
        let Some((best, detail)) = self.advice.best_direction().zip(self.detail_text(texts)) else {
            return self.headline(texts);
        };
        let opening = [texts.prefix_with_direction(best, &detail)].into_iter();
        texts.join_sentences(
            opening.chain(self.warning_texts(texts)).chain(self.rule_of_thumb(texts)),
        )
    }
}

fn is_hopeless(advice: &Advice) -> bool {
    advice.min_risk() >= HOPELESS_RISK
        && advice.moves.iter().all(|rated| rated.moves_to_certain_win.is_none())
}

fn explanation_and_warnings(explainer: &MoveExplainer) -> (Explanation, Vec<(Direction, Reason)>) {
    let advice = explainer.advice;
    let (good, mut poor): (Vec<_>, Vec<_>) =
        advice.ranked_directions().skip(1).partition(|&direction| advice.is_good(direction));
    // Warn first about the most tempting poor moves: those that keep the large tiles in their
    // corner and on their wall as well as the best move does. Ties go to the worse move.
    poor.reverse();
    poor.sort_by_key(|&direction| {
        advice.corner_and_wall_score(direction) < advice.corner_and_wall_score(explainer.direction)
    });
    let mut warnings = Vec::from_iter(
        poor.into_iter()
            .filter_map(|direction| Some((direction, explainer.reason_against(direction)?))),
    );

    let standalone_reason = explainer.standalone_reason();
    // Drops warnings that the hint already implies: "puts 1024 in the corner" makes "Not right:
    // leaves 1024 out of the corner" redundant.
    let is_implied = |reason: &Reason| {
        let is_same =
            standalone_reason.as_ref().is_some_and(|point| point.finding == reason.finding);
        is_same && !matches!(reason.finding, Finding::MergeBesidePartner(..))
    };
    warnings.retain(|(_, reason)| !is_implied(reason));
    let explanation = match (standalone_reason, warnings.first()) {
        (None, Some(&(worse, _))) if good.is_empty() => explainer.explain_against(worse),
        (own_merit, _) => explainer.explanation_with_line(
            own_merit.or_else(|| merge_or_full_row_reason(explainer, &good)),
        ),
    };
    let is_planned = |direction| match explanation.reason.as_ref().map(|reason| reason.finding) {
        Some(Finding::CornerRecovery(_, recovery)) if recovery.unblocking_move == direction => true,
        _ => explanation.is_second_move_of_line(direction),
    };
    warnings.retain(|&(direction, _)| !is_planned(direction));
    warnings.truncate(MAX_WARNINGS);
    (explanation, warnings)
}

/// Returns a reason to prefer the best move to the other `good` moves. Returns `None` unless it
/// beats every one of them, either by merging better or by keeping the largest tile's row full.
fn merge_or_full_row_reason(explainer: &MoveExplainer, good: &[Direction]) -> Option<Reason> {
    let is_a_plan =
        |why: &Reason| matches!(why.kind(), ReasonKind::MissedChain | ReasonKind::LooseRow);
    let mut plans =
        good.iter().map(|&direction| explainer.reason_against(direction).filter(is_a_plan));
    plans.next().flatten().filter(|_| plans.all(|other| other.is_some()))
}
