//! Explains why one move is better than another, with a reason and example sequences of moves,
//! which are called lines.

use std::ops::RangeInclusive;

use super::patterns::{MIN_LARGE_TILE, can_largest_reach_corner};
use super::reasons::{Finding, MoveExplainer};
use super::variation::{Variation, VariationEnding};
use super::{AdviceLevel, Reason, ReasonKind, best_move, current_goal_tile};
use crate::game::Direction;
use crate::text::Texts;

const MAX_RECOVERY_LINE_MOVES: usize = 8;
/// The maximum number of moves in an example that only shows how play continues. Further moves
/// would show nothing useful.
const MAX_OPEN_ENDED_LINE_MOVES: usize = 4;
/// How many random sequences of new tiles to try when building an example for a good move. The
/// number is low so that the example shows a typical outcome, not a lucky one.
const GOOD_LINE_TRIES: u64 = 3;
/// How many random sequences of new tiles to try when building an example for a poor move. The
/// number is high, since the bad outcome need only be possible, not typical.
const BAD_LINE_TRIES: u64 = 24;
/// An example that ends in a lost game is shown only if the risk of losing is at least this high. A
/// rarer loss takes too many tries to find.
const MIN_RISK_FOR_LOSING_LINE: f32 = 0.2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explanation {
    /// The reason, or `None` if nothing visible on the board explains the difference.
    pub reason: Option<Reason>,
    /// An example of how play continues after the better move.
    pub good_line: Option<Variation>,
    /// An example of what can go wrong after the worse move.
    pub bad_line: Option<Variation>,
}

impl Explanation {
    pub fn kind(&self) -> ReasonKind {
        self.reason.as_ref().map_or(ReasonKind::Other, Reason::kind)
    }

    /// Describes what is wrong with the worse move.
    pub fn describe_drawback(&self, texts: &Texts) -> String {
        self.reason
            .as_ref()
            .map_or_else(|| texts.get("fault-other"), |reason| reason.describe_drawback(texts))
    }

    /// Describes what is good about the better move.
    pub fn describe_benefit(&self, texts: &Texts) -> String {
        self.reason
            .as_ref()
            .map_or_else(|| texts.get("merit-other"), |reason| reason.describe_benefit(texts))
    }

    pub fn has_example_line(&self) -> bool {
        self.good_line.is_some() || self.bad_line.is_some()
    }
}

impl MoveExplainer<'_> {
    pub fn explain_against(&self, worse: Direction) -> Explanation {
        let why = self.explanation_with_line(self.reason_against(worse));
        let bad_line =
            why.reason.as_ref().and_then(|reason| self.bad_outcome_line(worse, reason.finding));
        Explanation { bad_line, ..why }
    }

    pub fn explanation_with_line(&self, reason: Option<Reason>) -> Explanation {
        let good_line = self.good_example_line(reason.as_ref().map(|reason| reason.finding));
        Explanation { reason, good_line, bad_line: None }
    }

    /// Returns an example sequence of good moves that demonstrates `finding`, the reason for the
    /// first move. With no finding, the example just shows how play continues.
    fn good_example_line(&self, finding: Option<Finding>) -> Option<Variation> {
        let line_ending_in = |ending, longest| {
            self.find_example_line(self.direction, ending, 2..=longest, GOOD_LINE_TRIES)
        };
        // If the chain of merges is only one move long, add a second to show how play continues.
        let chain = || self.extend_to_ending(self.best_merge_chain()?.clone(), &(2..=2));
        let Some(finding) = finding else {
            return chain().or_else(|| {
                line_ending_in(
                    VariationEnding::MakesTile(MIN_LARGE_TILE),
                    MAX_OPEN_ENDED_LINE_MOVES,
                )
            });
        };
        match finding {
            Finding::MissedGoal(_) => None,
            Finding::SureWin(tile, moves) => {
                line_ending_in(VariationEnding::MakesTile(tile), moves.into())
            }
            Finding::MissedChain(_) => chain(),
            Finding::MissedMerge(tile) | Finding::MergeBesidePartner(tile) => {
                chain().or_else(|| line_ending_in(VariationEnding::MakesTile(tile), 2))
            }
            Finding::Risk(..) => {
                line_ending_in(VariationEnding::RegainsRoom, MAX_RECOVERY_LINE_MOVES)
                    .or_else(|| line_ending_in(VariationEnding::Survives, 6))
            }
            Finding::MissedCorner(_)
            | Finding::FilledCorner(..)
            | Finding::CornerRecovery(..)
            | Finding::BlockedCorner(_) => {
                line_ending_in(VariationEnding::LargestInCorner, MAX_RECOVERY_LINE_MOVES)
            }
            Finding::LeavesCorner(_) | Finding::ForcedMove(..) => {
                line_ending_in(VariationEnding::HomeLineLocked, MAX_OPEN_ENDED_LINE_MOVES).or_else(
                    || line_ending_in(VariationEnding::LargestInCorner, MAX_OPEN_ENDED_LINE_MOVES),
                )
            }
            Finding::LeavesWall(_) | Finding::LooseRow(..) => {
                line_ending_in(VariationEnding::HomeLineLocked, MAX_OPEN_ENDED_LINE_MOVES)
            }
            Finding::BuriedTile(tile) => {
                line_ending_in(VariationEnding::NotBuried(tile), MAX_OPEN_ENDED_LINE_MOVES)
            }
            Finding::BrokenChain(tile) => {
                line_ending_in(VariationEnding::OnDescendingChain(tile), MAX_OPEN_ENDED_LINE_MOVES)
            }
        }
    }

    /// Returns an example sequence of moves that shows what can go wrong after `worse`. The later
    /// moves are the best ones, so that only the first move is to blame.
    pub fn bad_outcome_line(&self, worse: Direction, finding: Finding) -> Option<Variation> {
        let (ending, lengths, tries) = match finding {
            Finding::Risk(MIN_RISK_FOR_LOSING_LINE.., _) => {
                (VariationEnding::Lost, 1..=6, BAD_LINE_TRIES)
            }
            Finding::LeavesCorner(_)
            | Finding::MissedCorner(_)
            | Finding::FilledCorner(..)
            | Finding::BlockedCorner(_) => (VariationEnding::CornerTaken, 2..=2, BAD_LINE_TRIES),
            Finding::ForcedMove(..) | Finding::LooseRow(..) => {
                (VariationEnding::CornerTaken, 2..=3, 4 * BAD_LINE_TRIES)
            }
            _ => return None,
        };
        self.find_example_line(worse, ending, lengths, tries)
    }

    /// Returns an example sequence of moves that starts with `direction` and has the outcome
    /// `ending`. Makes up to `tries` attempts, each with different random new tiles.
    fn find_example_line(
        &self,
        direction: Direction,
        ending: VariationEnding,
        lengths: RangeInclusive<usize>,
        tries: u64,
    ) -> Option<Variation> {
        (0..tries).find_map(|spawn_sample| {
            let mut line = Variation::new(self.advice.board, ending, spawn_sample);
            line.play(direction)?;
            // If the largest tile can reach a corner in one move, the coach would play that move
            // and the corner would not be lost. Give up on this attempt before the slow search.
            if ending == VariationEnding::CornerTaken
                && can_largest_reach_corner(line.final_board(), 1)
            {
                return None;
            }
            self.extend_to_ending(line, &lengths)
        })
    }

    /// Appends the coach's best moves to `line` until it shows its intended outcome and its number
    /// of moves is in `lengths`. Returns `None` if that does not happen.
    fn extend_to_ending(
        &self,
        mut line: Variation,
        lengths: &RangeInclusive<usize>,
    ) -> Option<Variation> {
        while line.steps.len() < *lengths.start() || !line.has_reached_ending() {
            if line.steps.len() >= *lengths.end() {
                return None;
            }
            let goal = current_goal_tile(line.final_board(), self.advice.goal);
            line.play(best_move(line.final_board(), goal, AdviceLevel::Coach, self.cancel)??)?;
        }
        Some(line)
    }
}
