//! Lets a screen wait for work done on another thread, such as loading a file. The screen supplies
//! a closure (a continuation), and the app calls it when the result arrives.

use super::current::CurrentRound;
use crate::app::{CoachJob, Context, Effect, Notice, Outcome};
use crate::notation::BoardOrGame;
use crate::rounds::{Round, RoundRef, RoundSummary};
use crate::store::Request;

type Continuation = Box<dyn FnOnce(&mut Context) -> Outcome>;
type RoundContinuation = Box<dyn FnOnce(Option<Round>, &mut Context) -> Outcome>;

/// A request that another thread has yet to answer, and the closure to call with the result.
pub enum PendingRequest {
    Scores(Continuation),
    Learning(Continuation),
    Round(RoundContinuation),
    /// The coach's feedback on a drill, which is passed to the screen's `on_coach_answer`.
    DrillFeedback,
    Paste {
        /// Whether parsing may take long enough to need a loading message.
        is_long: bool,
        then: fn(BoardOrGame) -> Outcome,
    },
}

impl Context {
    /// Calls `then` once the scores that the menu needs are up to date, usually immediately.
    pub fn load_menu_scores_then(
        &mut self,
        then: impl FnOnce(&mut Self) -> Outcome + 'static,
    ) -> Outcome {
        if !self.scores.is_outdated() {
            then(self)
        } else {
            Outcome::Await(PendingRequest::Scores(Box::new(then)))
        }
    }

    /// Calls `then` once all rounds are loaded, not only those that the menu needs.
    pub fn load_all_scores_then(
        &mut self,
        then: impl FnOnce(&mut Self) -> Outcome + 'static,
    ) -> Outcome {
        if self.scores.is_loading() {
            Outcome::Await(PendingRequest::Scores(Box::new(then)))
        } else {
            then(self)
        }
    }

    /// Reloads the reviews and drills, and then calls `then`.
    pub fn load_learning_then(
        &mut self,
        then: impl FnOnce(&mut Self) -> Outcome + 'static,
    ) -> Outcome {
        self.send_store_request(Request::LoadLearningUpdates);
        // All rounds must be loaded to determine which player each review belongs to.
        Outcome::Await(PendingRequest::Learning(Box::new(|cx| cx.load_all_scores_then(then))))
    }

    /// Loads a round for viewing and passes it to `then`. On failure, a notice gives the reason and
    /// the screen does not change.
    pub fn load_round_then(
        &mut self,
        round: RoundRef,
        then: impl FnOnce(Round) -> Outcome + 'static,
    ) -> Outcome {
        self.send_store_request(Request::LoadRound(round));
        Outcome::Await(PendingRequest::Round(Box::new(|round, _| {
            round.map_or(Outcome::Stay, then)
        })))
    }

    /// Parses pasted text as a board or a game and passes it to `then`. On failure, a notice gives
    /// the reason and the screen does not change.
    pub fn parse_paste_then(&mut self, text: &str, then: fn(BoardOrGame) -> Outcome) -> Outcome {
        const LONG_PASTE_BYTES: usize = 100_000;

        self.effects.push(Effect::Coach(CoachJob::ParsePaste(text.into())));
        Outcome::Await(PendingRequest::Paste { is_long: text.len() > LONG_PASTE_BYTES, then })
    }

    /// Makes a stored round current and shows it. Calls `if_missing` if it cannot be loaded.
    pub fn resume_round(
        &mut self,
        row: RoundSummary,
        if_missing: fn(&mut Self) -> Outcome,
    ) -> Outcome {
        self.resume_round_then(row, if_missing, |_| Outcome::ShowCurrentRound)
    }

    /// Makes a stored round current, and then calls `then`.
    pub(super) fn resume_round_then(
        &mut self,
        row: RoundSummary,
        if_missing: fn(&mut Self) -> Outcome,
        then: fn(&mut Self) -> Outcome,
    ) -> Outcome {
        if self.current.is_same_round(&row) {
            return then(self);
        }
        let (old_number, random) = (row.round, self.random_number());
        self.send_store_request(Request::ResumeRound(row.reference()));
        Outcome::Await(PendingRequest::Round(Box::new(move |round, cx| {
            let Some(round) = round else { return if_missing(cx) };
            if round.number != old_number {
                cx.notices
                    .add(Notice::Renumbered { old_number, number: round.number }, cx.now.uptime);
                cx.send_store_request(Request::ListRounds);
            }
            cx.replace_round(CurrentRound::resumed(round, random));
            then(cx)
        })))
    }
}
