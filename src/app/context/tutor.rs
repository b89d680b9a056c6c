//! The tutor, which points out blunders, bad habits and bad moves to avoid during play. Its
//! analysis runs in the background and never delays input.

use serde::Serialize;
use serde_json::json;

use crate::app::{CoachJob, Context};
use crate::coach::{HabitKind, HabitTracker, Mistake, ReasonKind, TutorCheck, Verdict};
use crate::game::Step;
use crate::rounds::Change;

/// The number of moves for which the tutor stays silent after showing a note.
const MOVES_BETWEEN_NOTES: usize = 30;

#[derive(Debug, Default)]
pub struct Tutor {
    habit_tracker: HabitTracker,
    /// The number of moves submitted to the tutor. An undo does not decrease it.
    moves_submitted: usize,
    silent_until_move: usize,
    /// The most recent note, and the step after which it was shown.
    last_note: Option<(Step, TutorNote)>,
}

/// What a tutor's note warns about. Each subject is mentioned at most once per round.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum NoteSubject {
    /// A bad move that is available on the current board but has not been played.
    Trap(ReasonKind),
    Blunder(ReasonKind),
    Habit(HabitKind),
}

#[derive(Debug)]
pub struct TutorNote {
    pub subject: NoteSubject,
    pub mistake: Mistake,
}

/// Sends a step to the coach for checking, if the tutor is enabled.
pub fn submit_step_for_check(step: Step, cx: &mut Context) {
    if cx.prefs.settings().tutor {
        let (after, target) = (*cx.current.board(), cx.current.setup().target());
        cx.current.tutor.moves_submitted += 1;
        cx.outbox.ask_coach(CoachJob::CheckStep { step, after, target });
    }
}

/// Records that the round had the tutor's help, if the tutor is enabled. This applies even before
/// any note is shown, since the lack of a warning tells the player that a move was fine.
pub fn mark_tutored(cx: &mut Context) {
    if cx.prefs.settings().tutor && !cx.current.round().metadata.tutored {
        cx.play().apply_change(Change::Tutor);
    }
}

pub fn handle_coach_check(check: TutorCheck, cx: &mut Context) {
    let is_in_view = is_latest_step(&check.step, cx) && !cx.current.round().is_finished();
    let remarks = cx.current.round().metadata.remarks.clone();
    let tutor = &mut cx.current.tutor;
    let habit =
        tutor.habit_tracker.record_move(&check.advice, check.step.direction, tutor.moves_submitted);
    let blunder =
        check.played_mistake.clone().filter(|fault| fault.played.verdict == Verdict::Blunder);
    let notes = [
        blunder.map(|mistake| TutorNote {
            subject: NoteSubject::Blunder(mistake.explanation.kind()),
            mistake,
        }),
        check.next_move_trap.map(|mistake| TutorNote {
            subject: NoteSubject::Trap(mistake.explanation.kind()),
            mistake,
        }),
        habit
            .zip(check.played_mistake)
            .map(|(kind, mistake)| TutorNote { subject: NoteSubject::Habit(kind), mistake }),
    ];
    // Show a note only if its mistake comes with an example sequence of moves, and its subject has
    // not already been mentioned in this round.
    let is_worth_saying = |note: &TutorNote| {
        note.mistake.explanation.has_example_line() && !remarks.contains(&json!(note.subject))
    };
    let note = notes.into_iter().flatten().find(is_worth_saying);
    if let Some(note) =
        note.filter(|_| is_in_view && tutor.moves_submitted >= tutor.silent_until_move)
    {
        tutor.silent_until_move = tutor.moves_submitted + MOVES_BETWEEN_NOTES;
        let remark = Change::Remark(json!(note.subject));
        tutor.last_note = Some((check.step, note));
        cx.play().apply_change(remark);
    }
}

fn is_latest_step(step: &Step, cx: &Context) -> bool {
    cx.current.motion().is_some_and(|motion| motion.step == *step)
}

/// Returns the tutor's note on the latest step, if there is one.
pub fn current_note(cx: &Context) -> Option<&TutorNote> {
    cx.current
        .tutor
        .last_note
        .as_ref()
        .filter(|last| is_latest_step(&last.0, cx))
        .map(|last| &last.1)
}
