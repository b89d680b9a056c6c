//! The tutor: it warns of a trap, faults a blunder and names a habit. No key ever waits for it.

use ratatui::style::Style;

use crate::app::screens::remark::{Need, Remark};
use crate::app::{Context, Effect, Job};
use crate::coach::{Check, Explanation, HabitKind, Mistake, Watch};
use crate::controls::Control;
use crate::game::Step;
use crate::rounds::Change;
use crate::text::{Texts, tr};

/// It stays silent for this many moves after it has spoken.
const QUIET_MOVES: usize = 30;
/// A habit is a slower thing, and would be nagged at that pace.
const QUIET_OF_HABITS: usize = 90;

#[derive(Debug, Default)]
pub struct Tutor {
    watch: Watch,
    /// The moves that it has seen. An undo does not take one back.
    moves: usize,
    silent_until: usize,
    silent_of_habits_until: usize,
    /// What it last said, and after which step.
    said: Option<(Step, Note)>,
}

#[derive(Debug)]
pub enum Note {
    /// About a move that has yet to be made.
    Trap(Mistake),
    Blunder(Mistake),
    Habit(HabitKind),
}

impl Note {
    pub fn why(&self) -> Option<&Explanation> {
        match self {
            Self::Trap(mistake) | Self::Blunder(mistake) => Some(&mistake.why),
            Self::Habit(_) => None,
        }
    }

    /// A headline and a sentence.
    pub fn words(&self, texts: &Texts) -> [String; 2] {
        match self {
            Self::Trap(trap) => {
                let way = texts.way(trap.played.direction);
                [tr!(texts, "tutor-trap", way = way), trap.fault(texts)]
            }
            Self::Blunder(blunder) => {
                let arrow = blunder.played.direction.arrow();
                [tr!(texts, "review-played", arrow = arrow), blunder.fault(texts)]
            }
            Self::Habit(kind) => [texts.get("tutor-habit"), kind.name(texts)],
        }
    }
}

/// Has a step looked at, if the tutor is on.
pub fn submit(step: Step, cx: &mut Context) {
    if cx.settings.tutor {
        let (after, target) = (*cx.current.board(), cx.current.setup().target());
        cx.current.tutor.moves += 1;
        cx.effects.push(Effect::Coach(Job::Check { step, after, target }));
    }
}

/// A tutor that says nothing tells the player that the move was fine. That is help too, so the
/// first move with the tutor on counts as a hint.
pub fn note_presence(cx: &mut Context) {
    if cx.settings.tutor && cx.current.round.details.hints == 0 {
        cx.perform(Change::Hint);
    }
}

pub fn hear(check: Check, cx: &mut Context) {
    let is_in_view = is_last(&check.step, cx) && !cx.current.round.is_finished();
    let tutor = &mut cx.current.tutor;
    let habit = tutor.watch.observe(&check.advice, check.step.direction, tutor.moves);
    let habit = habit.filter(|_| tutor.moves >= tutor.silent_of_habits_until).map(Note::Habit);
    let note = check.blunder.map(Note::Blunder).or(check.trap.map(Note::Trap)).or(habit);
    if let Some(note) = note.filter(|_| is_in_view && tutor.moves >= tutor.silent_until) {
        tutor.silent_until = tutor.moves + QUIET_MOVES;
        if matches!(note, Note::Habit(_)) {
            tutor.silent_of_habits_until = tutor.moves + QUIET_OF_HABITS;
        }
        tutor.said = Some((check.step, note));
        cx.perform(Change::Hint);
    }
}

fn is_last(step: &Step, cx: &Context) -> bool {
    cx.current.motion.is_some_and(|motion| motion.step == *step)
}

/// What it has to say, until the next move.
pub fn current(cx: &Context) -> Option<&Note> {
    cx.current.tutor.said.as_ref().filter(|said| is_last(&said.0, cx)).map(|said| &said.1)
}

pub fn explain(remark: &mut Remark, note: &Note, cx: &Context) {
    let Context { texts, palette, .. } = cx;
    let [headline, sentence] = note.words(texts);
    remark.headed(Need::Vital, [&headline, &sentence], Style::new().fg(palette.danger).bold(), cx);
    match (note, cx.settings.keys.keys(Control::Undo).first()) {
        (Note::Habit(kind), _) => remark.say(Need::Useful, &kind.remedy(texts), Style::new()),
        (Note::Blunder(_), Some(key)) => {
            remark.say(Need::Useful, &tr!(texts, "game-take-back", key = key), Style::new());
        }
        _ => {}
    }
    if let Note::Trap(mistake) | Note::Blunder(mistake) = note {
        let better = tr!(texts, "review-better", arrow = mistake.best.direction.arrow());
        remark.say(Need::Useful, &better, palette.strong());
        // A blunder's arrows would look like advice for the board in view.
        let why = Explanation {
            line: mistake.why.line.clone().filter(|_| matches!(note, Note::Trap(_))),
            ..mistake.why.clone()
        };
        remark.teach(&why, cx);
    }
}

pub fn narrate(note: &Note, texts: &Texts) -> String {
    let [headline, sentence] = note.words(texts);
    match note {
        Note::Trap(_) => texts.labelled(&headline, &sentence),
        Note::Blunder(blunder) => blunder.explain(texts),
        Note::Habit(kind) => {
            texts.sentences([texts.labelled(&headline, &sentence), kind.remedy(texts)])
        }
    }
}
