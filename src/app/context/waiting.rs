//! Going on once another thread has answered. A screen says what comes next, and the app keeps that
//! until the answer is there.

use super::current::CurrentRound;
use crate::app::{Context, Effect, Job, Notice, Outcome};
use crate::notation::Found;
use crate::rounds::{Round, RoundRef, Summary};
use crate::store::Request;

type Then = Box<dyn FnOnce(&mut Context) -> Outcome>;
type ThenWithRound = Box<dyn FnOnce(Option<Round>, &mut Context) -> Outcome>;

/// An answer that has yet to come, and what to do when it has.
pub enum Awaited {
    Scores(Then),
    Learning(Then),
    Round(ThenWithRound),
    /// The screen that asked takes it.
    Feedback,
    Paste {
        /// Whether reading it may take long enough to need a word.
        is_long: bool,
        then: fn(Found) -> Outcome,
    },
}

impl Context {
    /// Goes on as soon as the scores are up to date, which is usually at once.
    pub fn with_scores(&mut self, then: impl FnOnce(&mut Self) -> Outcome + 'static) -> Outcome {
        if !self.scores.is_outdated() {
            then(self)
        } else {
            Outcome::Await(Awaited::Scores(Box::new(then)))
        }
    }

    /// The same, but waits for every round, and not only for those that the menu needs.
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

    /// Goes on once the reviews and drills have been read afresh.
    pub fn with_learning(&mut self, then: impl FnOnce(&mut Self) -> Outcome + 'static) -> Outcome {
        self.ask_store(Request::ReadLearning);
        // Only the whole history tells whose each review is.
        Outcome::Await(Awaited::Learning(Box::new(|cx| cx.with_all_scores(then))))
    }

    /// Reads a round to look at. If it cannot be had, a notice says why and the screen stays.
    pub fn with_round(
        &mut self,
        round: RoundRef,
        then: impl FnOnce(Round) -> Outcome + 'static,
    ) -> Outcome {
        self.ask_store(Request::Fetch(round));
        Outcome::Await(Awaited::Round(Box::new(|round, _| round.map_or(Outcome::Stay, then))))
    }

    /// Reads a paste. If it is neither a board nor a game, a notice says why and the screen stays.
    pub fn with_pasted(&mut self, text: &str, then: fn(Found) -> Outcome) -> Outcome {
        const LONG_PASTE: usize = 100_000;

        self.effects.push(Effect::Coach(Job::Read(text.into())));
        Outcome::Await(Awaited::Paste { is_long: text.len() > LONG_PASTE, then })
    }

    /// Makes a stored round the one in play, and shows it.
    pub fn resume(&mut self, row: Summary, if_missing: fn(&mut Self) -> Outcome) -> Outcome {
        self.with_resumed(row, if_missing, |_| Outcome::ShowRound)
    }

    /// Goes on once a stored round is the one in play.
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
