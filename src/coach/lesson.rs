//! A review's one lesson: the habit that cost most or, without one, the kind of move that began the
//! damage.

use serde::Serialize;

use super::reasons::Finding;
use super::review::ReviewedStep;
use super::{CancelFlag, Habit, HabitKind, Mistake, ReasonKind, Verdict};
use crate::text::{Texts, tr};

const MAX_EXAMPLES: usize = 3;
/// Closer examples would show almost the same board.
const MIN_STEPS_APART: usize = 5;
/// Finding a reason is slow, so only this many of the costliest faults are compared.
const MAX_FAULTS_COMPARED: usize = 16;
/// The last moves of a lost game show how it ended, and not why the board filled.
const FINAL_STEPS: usize = 5;
/// No move is to blame on a board where even the safest has this much risk.
const HOPELESS_RISK: f32 = 0.5;

/// What to work on. The serialised names appear in the output of `review --json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum LessonKind {
    Corner,
    Wall,
    Row,
    AllMoves,
    Merges,
    Room,
    SafeMove,
    Order,
    LookAhead,
}

impl LessonKind {
    fn of_habit(kind: HabitKind) -> Self {
        match kind {
            HabitKind::NoCorner => Self::Corner,
            HabitKind::LeavesWall => Self::Wall,
            HabitKind::SlidesRow => Self::Row,
            HabitKind::ShunsMove => Self::AllMoves,
            HabitKind::MissesMerges => Self::Merges,
        }
    }

    fn of_fault(fault: &Mistake) -> Self {
        let finding = fault.explanation.reason.as_ref().map(|reason| reason.finding);
        match fault.explanation.kind() {
            _ if matches!(finding, Some(Finding::LeavesWall(_))) => Self::Wall,
            ReasonKind::LeavesCorner | ReasonKind::MissedCorner => Self::Corner,
            ReasonKind::LooseRow => Self::Row,
            ReasonKind::MissedGoal | ReasonKind::MissedChain => Self::Merges,
            ReasonKind::NoRoom => Self::Room,
            ReasonKind::ForcedMove => Self::SafeMove,
            ReasonKind::BuriedTile | ReasonKind::BrokenChain => Self::Order,
            ReasonKind::Other => Self::LookAhead,
        }
    }

    pub fn headline(self, texts: &Texts) -> String {
        texts.get(match self {
            Self::Corner => "advice-corner",
            Self::Wall => "advice-wall",
            Self::Row => "advice-row",
            Self::AllMoves => "advice-all-moves",
            Self::Merges => "advice-merges",
            Self::Room => "advice-room",
            Self::SafeMove => "advice-safe-move",
            Self::Order => "advice-order",
            Self::LookAhead => "advice-look-ahead",
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewLesson {
    pub kind: LessonKind,
    /// One to three moves that show it, in the order of play.
    pub examples: Vec<Mistake>,
    pub habit: Option<Habit>,
}

impl ReviewLesson {
    pub(super) fn from_habit(habit: &Habit) -> Option<Self> {
        let is_clear =
            |example: &&Mistake| example.played.verdict > Verdict::Good && !is_hopeless(example);
        let examples = Vec::from_iter(habit.examples.iter().filter(is_clear).cloned());
        let (kind, habit) = (LessonKind::of_habit(habit.kind), Some(habit.clone()));
        (!examples.is_empty()).then_some(Self { kind, examples, habit })
    }

    /// Finds the lesson among `faults`, which are all the moves that were not good.
    pub(super) fn from_faults(
        mut faults: Vec<Mistake>,
        steps: &[ReviewedStep],
        is_lost: bool,
        cancel: &CancelFlag,
    ) -> Option<Self> {
        faults.retain(|fault| !is_hopeless(fault));
        let last_goal = steps.last()?.goal;
        keep_if_any(&mut faults, |fault| !is_lost || fault.advice.goal == last_goal);
        let mut earlier = faults.clone();
        earlier.retain(|fault| !is_lost || fault.step + FINAL_STEPS <= steps.len());
        // One doubtful move teaches less than the blunder that ended the game.
        let is_telling = |lesson: &Self| {
            lesson.examples.len() > 1 || lesson.examples[0].played.verdict >= Verdict::Mistake
        };
        (Self::from_candidates(earlier, steps, cancel).filter(is_telling))
            .or_else(|| Self::from_candidates(faults, steps, cancel))
    }

    fn from_candidates(
        mut faults: Vec<Mistake>,
        steps: &[ReviewedStep],
        cancel: &CancelFlag,
    ) -> Option<Self> {
        faults.sort_by(|a, b| b.cost.total_cmp(&a.cost).then(b.step.cmp(&a.step)));
        faults.truncate(MAX_FAULTS_COMPARED);
        for fault in &mut faults {
            fault.advice.lead_with_clearest_move(cancel);
            fault.explanation.reason = fault.advice.reason_against(fault.played.direction, cancel);
        }
        keep_if_any(&mut faults, |fault| fault.explanation.reason.is_some());

        let is_lasting = |fault: &&Mistake| {
            fault.played.verdict >= Verdict::Mistake
                && steps[fault.step..].iter().all(|later| later.chance < fault.best.chance)
        };
        let cost_of_kind = |fault: &Mistake| -> f32 {
            let same = faults
                .iter()
                .filter(|other| LessonKind::of_fault(other) == LessonKind::of_fault(fault));
            same.map(|other| other.cost).sum()
        };
        let first_lasting = faults.iter().filter(is_lasting).min_by_key(|fault| fault.step);
        let costliest =
            || faults.iter().rev().max_by(|a, b| cost_of_kind(a).total_cmp(&cost_of_kind(b)));
        let mut examples = vec![first_lasting.or_else(costliest)?.clone()];
        let kind = LessonKind::of_fault(&examples[0]);
        for fault in faults.into_iter().filter(|fault| LessonKind::of_fault(fault) == kind) {
            let is_apart =
                examples.iter().all(|other| other.step.abs_diff(fault.step) > MIN_STEPS_APART);
            examples.extend((is_apart && examples.len() < MAX_EXAMPLES).then_some(fault));
        }
        examples.sort_by_key(|example| example.step);
        Some(Self { kind, examples, habit: None })
    }

    /// Says how the lesson showed in the game, without giving away a better move.
    pub fn evidence(&self, texts: &Texts) -> String {
        let steps =
            self.examples.iter().map(|example| tr!(texts, "moment-step", step = example.step));
        match &self.habit {
            Some(habit) => habit.describe(texts),
            None => tr!(texts, "advice-steps", steps = texts.join_with_commas(steps)),
        }
    }

    pub fn describe(&self, texts: &Texts) -> String {
        texts.join_sentences([self.kind.headline(texts), self.evidence(texts)])
    }
}

fn is_hopeless(fault: &Mistake) -> bool {
    fault.advice.min_risk() >= HOPELESS_RISK
}

/// Keeps only the preferred faults, unless that would leave none.
fn keep_if_any(faults: &mut Vec<Mistake>, is_preferred: impl Fn(&Mistake) -> bool) {
    if faults.iter().any(&is_preferred) {
        faults.retain(is_preferred);
    }
}
