//! Explains why one move is better than another, with a reason and example lines of play.

use std::ops::RangeInclusive;

use super::patterns::{MIN_LARGE_TILE, can_largest_reach_corner};
use super::reasons::{Case, Finding};
use super::variation::{Ending, Variation};
use super::{Advice, Kind, Level, Reason, best_move, goal};
use crate::game::Direction;
use crate::text::{Texts, percent, tr};

const MAX_RESCUE_MOVES: usize = 8;
/// The maximum length of a line with no fixed end. Further moves would show nothing useful.
const MAX_OPEN_ENDED_LINE_MOVES: usize = 4;
/// How many samples of new tiles to try for a good move. Few are tried, so the line is typical.
const GOOD_LINE_TRIES: u64 = 3;
/// How many samples of new tiles to try for a poor move, whose line need only be possible.
const TRAP_TRIES: u64 = 24;
/// The lowest risk for which a losing line is shown. A rarer loss takes too many tries to find.
const MIN_TRAP_RISK: f32 = 0.2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explanation {
    /// The reason, or `None` if nothing visible on the board explains the difference.
    pub reason: Option<Reason>,
    /// An example of how play continues after the better move.
    pub line: Option<Variation>,
    /// An example of what can go wrong after the worse move.
    pub trap: Option<Variation>,
}

impl Explanation {
    pub fn kind(&self) -> Kind {
        self.reason.as_ref().map_or(Kind::Other, Reason::kind)
    }

    /// Describes what is wrong with the worse move. If there is no reason, states its chance or
    /// risk.
    pub fn fault(&self, advice: &Advice, worse: Direction, texts: &Texts) -> String {
        match &self.reason {
            Some(reason) => self.describe_objection(worse, reason, texts),
            None => describe_chance(advice, worse, texts),
        }
    }

    /// Describes what is good about the better move. If there is no reason, states its chance or
    /// risk.
    pub fn merit(&self, advice: &Advice, better: Direction, texts: &Texts) -> String {
        self.reason
            .as_ref()
            .map_or_else(|| describe_chance(advice, better, texts), |r| r.merit(texts))
    }

    /// Formats `reason` as a criticism of `worse`. If the example line plays that move next, the
    /// text adds that the move is only too early.
    pub fn describe_objection(&self, worse: Direction, reason: &Reason, texts: &Texts) -> String {
        let fault = reason.fault(texts);
        if self.plays_next(worse) { tr!(texts, "fault-early", fault = fault) } else { fault }
    }

    /// Returns whether `direction` is the second move of the example line.
    pub fn plays_next(&self, direction: Direction) -> bool {
        self.line.as_ref().is_some_and(|line| line.moves().get(1) == Some(&direction))
    }

    /// Returns a rule of thumb that the player can apply to similar boards.
    pub fn rule(&self, texts: &Texts) -> String {
        self.reason.as_ref().map_or_else(|| texts.get("rule-other"), |reason| reason.rule(texts))
    }

    pub fn has_example_line(&self) -> bool {
        self.line.is_some() || self.trap.is_some()
    }
}

fn describe_chance(advice: &Advice, direction: Direction, texts: &Texts) -> String {
    let Some(rated) = advice.rating(direction) else { return String::new() };
    match rated.chance {
        Some(chance) => tr!(texts, "fault-other", tile = advice.goal, percent = percent(chance)),
        None => tr!(texts, "fault-other-risk", percent = percent(rated.risk)),
    }
}

impl Case<'_> {
    pub fn explain_against(&self, worse: Direction) -> Explanation {
        let why = self.explain(self.reason_against(worse));
        let trap =
            why.reason.as_ref().and_then(|reason| self.bad_outcome_line(worse, reason.finding));
        Explanation { trap, ..why }
    }

    pub fn explain(&self, reason: Option<Reason>) -> Explanation {
        let line = self.good_example_line(reason.as_ref().map(|reason| reason.finding));
        Explanation { reason, line, trap: None }
    }

    /// Returns a line of good moves that demonstrates `finding`. With no finding, the line just
    /// shows how play continues.
    fn good_example_line(&self, finding: Option<Finding>) -> Option<Variation> {
        let to = |ending, longest| {
            self.find_example_line(self.direction, ending, 2..=longest, GOOD_LINE_TRIES)
        };
        // A chain of one move is extended to two, to show how play continues.
        let chain = || self.extend_to_ending(self.chain()?.clone(), &(2..=2));
        let Some(finding) = finding else {
            return chain()
                .or_else(|| to(Ending::Makes(MIN_LARGE_TILE), MAX_OPEN_ENDED_LINE_MOVES));
        };
        match finding {
            Finding::MissedGoal(_) => None,
            Finding::SureWin(tile, moves) => to(Ending::Makes(tile), moves.into()),
            Finding::MissedChain(_) | Finding::SlowChain(_) => chain(),
            Finding::MissedMerge(tile) | Finding::PlacedMerge(tile, _) => {
                chain().or_else(|| to(Ending::Makes(tile), 2))
            }
            Finding::Risk(..) => {
                to(Ending::Room, MAX_RESCUE_MOVES).or_else(|| to(Ending::Lasts, 6))
            }
            Finding::MissedCorner(_)
            | Finding::FilledCorner(..)
            | Finding::Recovery(..)
            | Finding::BlockedCorner(_) => to(Ending::Cornered, MAX_RESCUE_MOVES),
            Finding::LeavesCorner(_) | Finding::ForcedMove(..) => {
                to(Ending::Settled, MAX_OPEN_ENDED_LINE_MOVES)
                    .or_else(|| to(Ending::Cornered, MAX_OPEN_ENDED_LINE_MOVES))
            }
            Finding::LeavesWall(_) | Finding::LooseRow(..) => {
                to(Ending::Settled, MAX_OPEN_ENDED_LINE_MOVES)
            }
            Finding::BuriedTile(tile) => to(Ending::Free(tile), MAX_OPEN_ENDED_LINE_MOVES),
            Finding::BrokenChain(tile) => to(Ending::Linked(tile), MAX_OPEN_ENDED_LINE_MOVES),
        }
    }

    /// Returns a line that shows what can go wrong after `worse`. The later moves are the best
    /// ones, so that only the first move is to blame.
    fn bad_outcome_line(&self, worse: Direction, finding: Finding) -> Option<Variation> {
        let (ending, lengths, tries) = match finding {
            Finding::Risk(MIN_TRAP_RISK.., _) => (Ending::Lost, 1..=6, TRAP_TRIES),
            Finding::LeavesCorner(_)
            | Finding::MissedCorner(_)
            | Finding::FilledCorner(..)
            | Finding::BlockedCorner(_) => (Ending::CornerTaken, 2..=2, TRAP_TRIES),
            Finding::ForcedMove(..) | Finding::LooseRow(..) => {
                (Ending::CornerTaken, 2..=3, 4 * TRAP_TRIES)
            }
            _ => return None,
        };
        self.find_example_line(worse, ending, lengths, tries)
    }

    /// Returns a line that starts with `direction` and reaches `ending`, trying up to `tries`
    /// samples of new tiles.
    fn find_example_line(
        &self,
        direction: Direction,
        ending: Ending,
        lengths: RangeInclusive<usize>,
        tries: u64,
    ) -> Option<Variation> {
        (0..tries).find_map(|example| {
            let mut line = Variation::new(self.advice.board, ending, example);
            line.play(direction)?;
            // The coach would take a corner that is one move away, so the slow search is skipped.
            if ending == Ending::CornerTaken && can_largest_reach_corner(line.board(), 1) {
                return None;
            }
            self.extend_to_ending(line, &lengths)
        })
    }

    /// Extends `line` with the coach's best moves until it reaches its ending with a length in
    /// `lengths`. Returns `None` if it does not.
    fn extend_to_ending(
        &self,
        mut line: Variation,
        lengths: &RangeInclusive<usize>,
    ) -> Option<Variation> {
        while line.steps.len() < *lengths.start() || !line.has_ended() {
            if line.steps.len() >= *lengths.end() {
                return None;
            }
            let goal = goal(line.board(), self.advice.goal);
            line.play(best_move(line.board(), goal, Level::Coach, self.cancel)??)?;
        }
        Some(line)
    }
}
