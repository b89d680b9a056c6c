//! The tutor: it warns of a trap, faults a blunder and names a habit. No key ever waits for it.

use serde::Serialize;
use serde_json::json;

use crate::app::{Context, Effect, Job};
use crate::coach::{Check, HabitKind, Kind, Mistake, Verdict, Watch};
use crate::game::Step;
use crate::rounds::Change;

/// It stays silent for this many moves after it has spoken.
const QUIET_MOVES: usize = 30;

#[derive(Debug, Default)]
pub struct Tutor {
    watch: Watch,
    /// The moves that it has seen. An undo does not take one back.
    moves: usize,
    silent_until: usize,
    /// What it last said, and after which step.
    said: Option<(Step, Note)>,
}

/// The tutor brings up each of these once in a round.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    /// A move that has yet to be made.
    Trap(Kind),
    Blunder(Kind),
    Habit(HabitKind),
}

#[derive(Debug)]
pub struct Note {
    pub subject: Subject,
    pub mistake: Mistake,
}

/// Has a step looked at, if the tutor is on.
pub fn submit(step: Step, cx: &mut Context) {
    if cx.settings.tutor {
        let (after, target) = (*cx.current.board(), cx.current.setup().target());
        cx.tutor.moves += 1;
        cx.effects.push(Effect::Coach(Job::Check { step, after, target }));
    }
}

/// A tutor that says nothing tells the player that the move was fine, so it is help from the first move.
pub fn note_presence(cx: &mut Context) {
    if cx.settings.tutor && !cx.current.round().details.tutored {
        cx.perform(Change::Tutor);
    }
}

pub fn hear(check: Check, cx: &mut Context) {
    let is_in_view = is_last(&check.step, cx) && !cx.current.round().is_finished();
    let (tutor, remarks) = (&mut cx.tutor, &cx.current.round().details.remarks);
    let habit = tutor.watch.observe(&check.advice, check.step.direction, tutor.moves);
    let blunder = check.fault.clone().filter(|fault| fault.played.verdict == Verdict::Blunder);
    let notes = [
        blunder.map(|mistake| Note { subject: Subject::Blunder(mistake.why.kind()), mistake }),
        check.trap.map(|mistake| Note { subject: Subject::Trap(mistake.why.kind()), mistake }),
        habit
            .zip(check.fault)
            .map(|(kind, mistake)| Note { subject: Subject::Habit(kind), mistake }),
    ];
    // It speaks only of what it can show.
    let is_worth_saying =
        |note: &Note| note.mistake.why.has_line() && !remarks.contains(&json!(note.subject));
    let note = notes.into_iter().flatten().find(is_worth_saying);
    if let Some(note) = note.filter(|_| is_in_view && tutor.moves >= tutor.silent_until) {
        tutor.silent_until = tutor.moves + QUIET_MOVES;
        let remark = Change::Remark(json!(note.subject));
        tutor.said = Some((check.step, note));
        cx.perform(remark);
    }
}

fn is_last(step: &Step, cx: &Context) -> bool {
    cx.current.motion().is_some_and(|motion| motion.step == *step)
}

/// What it has to say, until the next move.
pub fn current(cx: &Context) -> Option<&Note> {
    cx.tutor.said.as_ref().filter(|said| is_last(&said.0, cx)).map(|said| &said.1)
}
