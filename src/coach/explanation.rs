//! Why one move is better than another: a reason, and the lines that show it.

use std::ops::RangeInclusive;

use super::chain::chain;
use super::patterns::{LARGE, is_cornered};
use super::reasons::Finding;
use super::variation::{Ending, Variation};
use super::{Advice, Cancel, Kind, Reason};
use crate::game::Direction;

const LONGEST_RESCUE: usize = 8;
/// A line that has no set end would only wander after this many moves.
const SHORT_LINE: usize = 4;
/// A good move's line should be a usual one, so few sets of new tiles are tried for it.
const USUAL: usize = 3;
/// A poor move's line need only be possible.
const POSSIBLE: usize = 24;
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
    pub fn of(advice: &Advice, worse: Direction, better: Direction, cancel: &Cancel) -> Self {
        Self::given(Reason::between(advice, worse, better), advice, worse, better, cancel)
    }

    /// With a reason that has already been found.
    pub(super) fn given(
        reason: Option<Reason>,
        advice: &Advice,
        worse: Direction,
        better: Direction,
        cancel: &Cancel,
    ) -> Self {
        let line = good_line(advice, better, reason.as_ref(), cancel);
        let length = line.as_ref().map_or(2, |line| line.steps.len());
        let trap = reason.as_ref().and_then(|reason| trap(advice, worse, reason, length, cancel));
        Self { reason, line, trap }
    }

    /// For a move that is not set against another.
    pub(super) fn for_move(
        advice: &Advice,
        way: Direction,
        reason: Option<Reason>,
        cancel: &Cancel,
    ) -> Self {
        Self { line: good_line(advice, way, reason.as_ref(), cancel), reason, trap: None }
    }

    pub fn kind(&self) -> Kind {
        self.reason.as_ref().map_or(Kind::Other, Reason::kind)
    }

    pub fn has_line(&self) -> bool {
        self.line.is_some() || self.trap.is_some()
    }
}

/// Up to the rescue that the reason is about, or else to a large merge, or else to a safe corner.
fn good_line(
    advice: &Advice,
    way: Direction,
    reason: Option<&Reason>,
    cancel: &Cancel,
) -> Option<Variation> {
    let to = |ending, longest| {
        examples(advice, way, ending, 2..=longest, cancel).take(USUAL).flatten().next()
    };
    let rescue = match reason.map(|reason| reason.finding) {
        Some(Finding::MissedGoal(_)) => return None,
        Some(Finding::Risk(..) | Finding::Cramped(..)) => to(Ending::Room, LONGEST_RESCUE),
        Some(Finding::MissedCorner(_) | Finding::BlockedCorner(_)) => {
            to(Ending::Cornered, LONGEST_RESCUE)
        }
        Some(Finding::LooseRow(..) | Finding::LeavesCorner(_) | Finding::ForcedMove(..)) => {
            to(Ending::Settled, SHORT_LINE)
        }
        _ => None,
    };
    // A chain of one move gets a second, to show where it leaves the player.
    let chain = || chain(&advice.board, way)?.completed(advice.goal, &(2..=2), 0, cancel);
    (rescue.or_else(chain)).or_else(|| to(Ending::Makes(LARGE), SHORT_LINE)).or_else(|| {
        to(Ending::Settled, SHORT_LINE).filter(|_| reason.is_none_or(|r| r.kind() != Kind::NoRoom))
    })
}

/// It goes on with the best moves, so that the harm is the first move's alone.
fn trap(
    advice: &Advice,
    way: Direction,
    reason: &Reason,
    length: usize,
    cancel: &Cancel,
) -> Option<Variation> {
    let (ending, lengths, tries) = match reason.finding {
        Finding::Risk(LIKELY_LOSS.., _) => (Ending::Lost, 1..=6, POSSIBLE),
        Finding::LeavesCorner(_) | Finding::MissedCorner(_) | Finding::BlockedCorner(_) => {
            (Ending::CornerTaken, 2..=2, POSSIBLE)
        }
        Finding::ForcedMove(..) | Finding::LooseRow(..) => {
            (Ending::CornerTaken, 2..=3, 4 * POSSIBLE)
        }
        Finding::MissedChain(tile) | Finding::SlowChain(tile) => {
            (Ending::Unmade(tile), length..=length, USUAL)
        }
        Finding::BuriedTile(tile) => (Ending::Buried(tile), SHORT_LINE..=SHORT_LINE, USUAL),
        _ => return None,
    };
    examples(advice, way, ending, lengths, cancel).take(tries).flatten().next()
}

/// For one set of new tiles after another, the line after a move if it shows this ending.
fn examples(
    advice: &Advice,
    way: Direction,
    ending: Ending,
    lengths: RangeInclusive<usize>,
    cancel: &Cancel,
) -> impl Iterator<Item = Option<Variation>> {
    (0..).map(move |example| {
        let mut line = Variation::new(advice.board, ending);
        line.play(way, example)?;
        // Asking the coach takes long, and it would take any corner that is to be had.
        let mut next = Direction::ALL.into_iter().filter_map(|way| line.board().slide(way));
        if ending == Ending::CornerTaken && next.any(|(after, _)| is_cornered(&after)) {
            return None;
        }
        line.completed(advice.goal, &lengths, example, cancel)
    })
}
