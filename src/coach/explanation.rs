//! Why one move is better than another: a reason, and the lines that show it.

use std::ops::RangeInclusive;

use super::patterns::{LARGE, can_corner};
use super::reasons::{Case, Finding};
use super::variation::{Ending, Variation};
use super::{Advice, Kind, Level, Reason, best_move, goal};
use crate::game::Direction;
use crate::text::{Texts, percent, tr};

const MAX_RESCUE_MOVES: usize = 8;
/// A line that has no set end would only wander after this many moves.
const SHORT_LINE: usize = 4;
/// A good move's line should be a usual one, so few sets of new tiles are tried for it.
const USUAL: u64 = 3;
/// A poor move's line need only be possible.
const POSSIBLE: u64 = 24;
/// A smaller risk would take too many tries to show.
const LIKELY_LOSS: f32 = 0.2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explanation {
    /// `None` if there is none that can be seen on the board.
    pub reason: Option<Reason>,
    /// What the better move leads to.
    pub line: Option<Variation>,
    /// What the worse move allows.
    pub trap: Option<Variation>,
}

impl Explanation {
    pub fn kind(&self) -> Kind {
        self.reason.as_ref().map_or(Kind::Other, Reason::kind)
    }

    /// What is wrong with the worse move. With no reason to give, that is its chance.
    pub fn fault(&self, advice: &Advice, worse: Direction, texts: &Texts) -> String {
        match &self.reason {
            Some(reason) => self.objection(worse, reason, texts),
            None => chance_words(advice, worse, texts),
        }
    }

    /// The same for what is right with the better move.
    pub fn merit(&self, advice: &Advice, better: Direction, texts: &Texts) -> String {
        self.reason.as_ref().map_or_else(|| chance_words(advice, better, texts), |r| r.merit(texts))
    }

    /// A move that the line plays next is not wrong in itself, and the words say so.
    pub fn objection(&self, worse: Direction, reason: &Reason, texts: &Texts) -> String {
        let fault = reason.fault(texts);
        if self.plays_next(worse) { tr!(texts, "fault-early", fault = fault) } else { fault }
    }

    /// Whether this is the second move of the line.
    pub fn plays_next(&self, direction: Direction) -> bool {
        self.line.as_ref().is_some_and(|line| line.moves().get(1) == Some(&direction))
    }

    /// What to look for next time.
    pub fn rule(&self, texts: &Texts) -> String {
        self.reason.as_ref().map_or_else(|| texts.get("rule-other"), |reason| reason.rule(texts))
    }

    pub fn has_line(&self) -> bool {
        self.line.is_some() || self.trap.is_some()
    }
}

fn chance_words(advice: &Advice, direction: Direction, texts: &Texts) -> String {
    let Some(rated) = advice.rating(direction) else { return String::new() };
    match rated.chance {
        Some(chance) => tr!(texts, "fault-other", tile = advice.goal, percent = percent(chance)),
        None => tr!(texts, "fault-other-risk", percent = percent(rated.risk)),
    }
}

impl Case<'_> {
    pub fn explain_against(&self, worse: Direction) -> Explanation {
        let why = self.explain(self.against(worse));
        let trap = why.reason.as_ref().and_then(|reason| self.trap(worse, reason.finding));
        Explanation { trap, ..why }
    }

    pub fn explain(&self, reason: Option<Reason>) -> Explanation {
        let line = self.good_line(reason.as_ref().map(|reason| reason.finding));
        Explanation { reason, line, trap: None }
    }

    /// A line that shows the finding, and no other. With no finding, one that shows how play goes on.
    fn good_line(&self, finding: Option<Finding>) -> Option<Variation> {
        let to = |ending, longest| self.example(self.direction, ending, 2..=longest, USUAL);
        // A chain of one move gets a second, to show where it leaves the player.
        let chain = || self.completed(self.chain()?.clone(), &(2..=2));
        let Some(finding) = finding else {
            return chain().or_else(|| to(Ending::Makes(LARGE), SHORT_LINE));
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
                to(Ending::Settled, SHORT_LINE).or_else(|| to(Ending::Cornered, SHORT_LINE))
            }
            Finding::LeavesWall(_) | Finding::LooseRow(..) => to(Ending::Settled, SHORT_LINE),
            Finding::BuriedTile(tile) => to(Ending::Free(tile), SHORT_LINE),
            Finding::BrokenChain(tile) => to(Ending::Linked(tile), SHORT_LINE),
        }
    }

    /// It goes on with the best moves, so that the harm is the first move's alone.
    fn trap(&self, worse: Direction, finding: Finding) -> Option<Variation> {
        let (ending, lengths, tries) = match finding {
            Finding::Risk(LIKELY_LOSS.., _) => (Ending::Lost, 1..=6, POSSIBLE),
            Finding::LeavesCorner(_)
            | Finding::MissedCorner(_)
            | Finding::FilledCorner(..)
            | Finding::BlockedCorner(_) => (Ending::CornerTaken, 2..=2, POSSIBLE),
            Finding::ForcedMove(..) | Finding::LooseRow(..) => {
                (Ending::CornerTaken, 2..=3, 4 * POSSIBLE)
            }
            _ => return None,
        };
        self.example(worse, ending, lengths, tries)
    }

    /// Tries one set of new tiles after another, for a line after this move that shows the ending.
    fn example(
        &self,
        direction: Direction,
        ending: Ending,
        lengths: RangeInclusive<usize>,
        tries: u64,
    ) -> Option<Variation> {
        (0..tries).find_map(|example| {
            let mut line = Variation::new(self.advice.board, ending, example);
            line.play(direction)?;
            // Asking the coach takes long, and it would take any corner that is to be had.
            if ending == Ending::CornerTaken && can_corner(line.board(), 1) {
                return None;
            }
            self.completed(line, &lengths)
        })
    }

    /// Follows the hints until the line is of one of these lengths and shows its ending.
    fn completed(&self, mut line: Variation, lengths: &RangeInclusive<usize>) -> Option<Variation> {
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
