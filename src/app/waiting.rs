//! Lets a screen wait for work on another thread, such as loading a file. The screen returns an
//! [`Outcome`] with a closure, and the app calls the closure when the result has arrived.

use super::{App, CoachJob, Context, Notice, Outcome};
use crate::notation::BoardOrGame;
use crate::rounds::{Round, RoundRef};
use crate::store::{Reply, Request};

type Continuation = Box<dyn FnOnce(&mut Context) -> Outcome>;
type RoundContinuation = Box<dyn FnOnce(Option<Round>, &mut Context) -> Outcome>;

/// What a screen waits for, and the closure to call then.
pub enum PendingRequest {
    MenuScores(Continuation),
    AllScores(Continuation),
    Learning(Continuation),
    ViewRound(RoundRef, RoundContinuation),
    ResumeRound(RoundRef, RoundContinuation),
    /// The coach's next answer. If it is not the wanted one, `on_coach_answer` waits again.
    Coach,
    Paste(String, fn(BoardOrGame) -> Outcome),
}

impl PendingRequest {
    /// Returns whether the wait is normally too short to need a frame of its own.
    pub(super) fn is_brief(&self) -> bool {
        const LONG_PASTE_BYTES: usize = 100_000;

        match self {
            Self::Learning(_) | Self::ViewRound(..) | Self::ResumeRound(..) => true,
            Self::Paste(text, _) => text.len() <= LONG_PASTE_BYTES,
            Self::MenuScores(_) | Self::AllScores(_) | Self::Coach => false,
        }
    }
}

impl Outcome {
    /// Calls `then` once the scores that the menu needs are up to date, usually at once.
    pub fn after_menu_scores(then: impl FnOnce(&mut Context) -> Self + 'static) -> Self {
        Self::Await(PendingRequest::MenuScores(Box::new(then)))
    }

    pub fn after_all_scores(then: impl FnOnce(&mut Context) -> Self + 'static) -> Self {
        Self::Await(PendingRequest::AllScores(Box::new(then)))
    }

    /// Reloads the reviews and drills, and then calls `then`.
    pub fn after_learning(then: impl FnOnce(&mut Context) -> Self + 'static) -> Self {
        // All rounds must be loaded to determine which player each review belongs to.
        Self::Await(PendingRequest::Learning(Box::new(|_| Self::after_all_scores(then))))
    }

    /// Loads a round for viewing and passes it to `then`. On failure, a notice gives the reason and
    /// the screen does not change. The same holds for [`PendingRequest::Paste`].
    pub fn after_loading(round: RoundRef, then: fn(Round) -> Self) -> Self {
        let then =
            Box::new(move |round: Option<Round>, _: &mut Context| round.map_or(Self::Stay, then));
        Self::Await(PendingRequest::ViewRound(round, then))
    }
}

impl App {
    /// Asks for what `pending` waits for, or goes on at once if that is already there.
    pub(super) fn start_waiting(&mut self, pending: PendingRequest) -> Outcome {
        let Context { records, outbox, .. } = &mut self.cx;
        match pending {
            PendingRequest::MenuScores(then) if !records.is_outdated() => {
                return then(&mut self.cx);
            }
            PendingRequest::AllScores(then) if records.all_scores().is_some() => {
                return then(&mut self.cx);
            }
            PendingRequest::Learning(_) => outbox.ask_store(Request::LoadLearningUpdates),
            PendingRequest::ViewRound(ref round, _) => {
                outbox.ask_store(Request::LoadRound(round.clone()))
            }
            PendingRequest::ResumeRound(ref round, _) => {
                outbox.ask_store(Request::ResumeRound(round.clone()))
            }
            PendingRequest::Paste(ref text, _) => {
                outbox.ask_coach(CoachJob::ParsePaste(text.clone()))
            }
            // These have already been asked for.
            PendingRequest::MenuScores(_)
            | PendingRequest::AllScores(_)
            | PendingRequest::Coach => {}
        }
        self.pending_request = Some(pending);
        Outcome::Stay
    }

    pub(super) fn on_store_reply(&mut self, reply: Reply) -> Outcome {
        use PendingRequest::{AllScores, Learning, MenuScores, ResumeRound, ViewRound};

        let (cx, mut loaded_round) = (&mut self.cx, None);
        let answered = self.pending_request.take_if(|pending| match pending {
            MenuScores(_) | AllScores(_) => matches!(reply, Reply::Scores(_)),
            Learning(_) => matches!(reply, Reply::LearningUpdates(_)),
            ViewRound(..) | ResumeRound(..) => matches!(reply, Reply::Round(_)),
            _ => false,
        });
        match reply {
            Reply::Notice(notice) => cx.outbox.notify(Notice::Store(notice), cx.clock.uptime()),
            Reply::SaveError(cause) => {
                cx.outbox.notices_mut().save_error = cause.map(Notice::SaveFailed)
            }
            Reply::Scores(scores) => cx.play().on_scores_loaded(scores),
            Reply::LearningUpdates(updates) => cx.records.on_learning_loaded(updates),
            Reply::NumberAssigned { id, number } => cx.play().on_round_number_assigned(id, number),
            Reply::Round(round) => loaded_round = round.map(|round| *round),
        }
        match answered {
            Some(MenuScores(then) | AllScores(then) | Learning(then)) => then(cx),
            Some(ViewRound(_, then) | ResumeRound(_, then)) => then(loaded_round, cx),
            _ => Outcome::Stay,
        }
    }

    pub(super) fn on_paste_parsed(&mut self, parsed: Result<Box<BoardOrGame>, String>) -> Outcome {
        let is_paste = |pending: &mut _| matches!(pending, PendingRequest::Paste(..));
        match (self.pending_request.take_if(is_paste), parsed) {
            (Some(PendingRequest::Paste(_, then)), Ok(parsed)) => return then(*parsed),
            (_, Err(cause)) => {
                self.cx.outbox.notify(Notice::BadPaste(cause), self.cx.clock.uptime())
            }
            _ => {}
        }
        Outcome::Stay
    }
}
