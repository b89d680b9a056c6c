//! Continuations for work done on other threads. A screen supplies a closure, and the app calls it
//! when the answer arrives.

use super::current::CurrentRound;
use crate::app::{Context, Effect, Job, Notice, Outcome};
use crate::notation::Found;
use crate::rounds::{Round, RoundRef, Summary};
use crate::store::Request;

type Then = Box<dyn FnOnce(&mut Context) -> Outcome>;
type ThenWithRound = Box<dyn FnOnce(Option<Round>, &mut Context) -> Outcome>;

/// A pending answer from another thread, and the closure to call when it arrives.
pub enum Awaited {
    Scores(Then),
    Learning(Then),
    Round(ThenWithRound),
    /// The coach's feedback on a drill, which is passed to the screen's `on_answer`.
    Feedback,
    Paste {
        /// Whether parsing may take long enough to need a loading message.
        is_long: bool,
        then: fn(Found) -> Outcome,
    },
}

impl Context {
    /// Calls `then` once the scores that the menu needs are up to date, usually immediately.
    pub fn with_scores(&mut self, then: impl FnOnce(&mut Self) -> Outcome + 'static) -> Outcome {
        if !self.scores.is_outdated() {
            then(self)
        } else {
            Outcome::Await(Awaited::Scores(Box::new(then)))
        }
    }

    /// Calls `then` once all rounds are loaded, not only those that the menu needs.
    pub fn with_all_scores(
        &mut self,
        then: impl FnOnce(&mut Self) -> Outcome + 'static,
    ) -> Outcome {
        if self.scores.is_loading() {
            Outcome::Await(Awaited::Scores(Box::new(then)))
        } else {
            then(self)
        }
    }

    /// Reloads the reviews and drills, and then calls `then`.
    pub fn with_learning(&mut self, then: impl FnOnce(&mut Self) -> Outcome + 'static) -> Outcome {
        self.ask_store(Request::ReadLearning);
        // All rounds must be loaded to determine which player each review belongs to.
        Outcome::Await(Awaited::Learning(Box::new(|cx| cx.with_all_scores(then))))
    }

    /// Loads a round for viewing and passes it to `then`. On failure, a notice gives the reason and
    /// the screen does not change.
    pub fn with_round(
        &mut self,
        round: RoundRef,
        then: impl FnOnce(Round) -> Outcome + 'static,
    ) -> Outcome {
        self.ask_store(Request::Fetch(round));
        Outcome::Await(Awaited::Round(Box::new(|round, _| round.map_or(Outcome::Stay, then))))
    }

    /// Parses pasted text as a board or a game and passes it to `then`. On failure, a notice gives
    /// the reason and the screen does not change.
    pub fn with_pasted(&mut self, text: &str, then: fn(Found) -> Outcome) -> Outcome {
        const LONG_PASTE: usize = 100_000;

        self.effects.push(Effect::Coach(Job::Read(text.into())));
        Outcome::Await(Awaited::Paste { is_long: text.len() > LONG_PASTE, then })
    }

    /// Makes a stored round current and shows it. Calls `if_missing` if it cannot be loaded.
    pub fn resume(&mut self, row: Summary, if_missing: fn(&mut Self) -> Outcome) -> Outcome {
        self.with_resumed(row, if_missing, |_| Outcome::ShowRound)
    }

    /// Makes a stored round current, and then calls `then`.
    pub(super) fn with_resumed(
        &mut self,
        row: Summary,
        if_missing: fn(&mut Self) -> Outcome,
        then: fn(&mut Self) -> Outcome,
    ) -> Outcome {
        if self.current.is(&row) {
            return then(self);
        }
        let (former, random) = (row.round, self.random_number());
        self.ask_store(Request::Resume(row.reference()));
        Outcome::Await(Awaited::Round(Box::new(move |round, cx| {
            let Some(round) = round else { return if_missing(cx) };
            if round.number != former {
                cx.notices.add(Notice::Renumbered { former, number: round.number }, cx.now.uptime);
                cx.ask_store(Request::List);
            }
            cx.replace_round(CurrentRound::resumed(round, random));
            then(cx)
        })))
    }
}
