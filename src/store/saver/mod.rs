//! Saves the data of one window. The saver has its own copy of the current round, so that the
//! screen never waits for the disk, and it keeps whatever fails to save for a later attempt.

mod open_round;

use std::io;

use jiff::Timestamp;

use super::{Deletion, Notice, Store};
use crate::learning::Update;
use crate::rounds::{Change, PlaySessionStart, Rename, Round, RoundRef, Scores, Summary};
use crate::settings::Setting;
use open_round::OpenRound;

/// A request to the saver. It identifies a round by id or [`RoundRef`], never by number, because a
/// sync can change the number.
#[derive(Debug, PartialEq)]
pub enum Request {
    /// Starts saving a new round, once its first step has been played.
    Begin(Box<Round>),
    Resume(RoundRef),
    /// A change in a round that this window has begun or resumed.
    Apply {
        id: u64,
        arrival: Option<PlaySessionStart>,
        change: Change,
        time: Timestamp,
    },
    /// Records that a sync has given the round a new number.
    Renumber {
        id: u64,
        number: u64,
    },
    /// The player has left the open round for another.
    Close,
    /// Loads a round for viewing, without opening it for play.
    Fetch(RoundRef),
    List,
    Delete(Vec<Deletion>),
    Rename(Rename),
    Save(Setting),
    ReadLearning,
    Learn(Update),
}

impl Request {
    /// Returns whether data would be lost if this request were never carried out.
    pub fn modifies_stored_data(&self) -> bool {
        matches!(
            self,
            Self::Begin(_)
                | Self::Apply { .. }
                | Self::Delete(_)
                | Self::Rename(_)
                | Self::Save(_)
                | Self::Learn(_)
        )
    }
}

#[derive(Debug)]
pub enum Reply {
    /// The number that a new round has taken.
    Numbered {
        id: u64,
        number: u64,
    },
    /// The answer to `Resume` or `Fetch`. With `None`, a notice gives the reason.
    Round(Option<Box<Round>>),
    Scores(Scores),
    Learning(Vec<Update>),
    Notice(Notice),
    /// The reason why saving fails, or `None` once saving works again.
    SaveError(Option<String>),
}

/// A job that lists the rounds. Listing can take seconds, so it does not run on the saving thread.
pub struct RoundListingJob {
    /// The id of the round that this window has open, which must not be listed as busy.
    own: Option<u64>,
    unsaved: Vec<Summary>,
}

impl RoundListingJob {
    pub fn run(self, store: &mut Store, mut reply: impl FnMut(Reply)) {
        store.list_rounds(|mut scores| {
            scores.busy.retain(|&id| Some(id) != self.own);
            for round in self.unsaved {
                scores.enter(round);
            }
            reply(Reply::Scores(scores));
        });
        store.notices.drain(..).map(Reply::Notice).for_each(reply);
    }
}

#[derive(Default)]
pub struct Saver {
    store: Store,
    current: Option<OpenRound>,
    /// Rounds that the player has left, but that have not yet been saved.
    closing: Vec<OpenRound>,
    /// The highest round number that this window has taken, even if that round is not yet on disk.
    last_number: u64,
    deletions: Vec<Deletion>,
    renames: Vec<Rename>,
    settings: Vec<Setting>,
    learnt: Vec<Update>,
    needs_listing: bool,
    save_error: Option<String>,
    replies: Vec<Reply>,
}

impl Saver {
    pub fn new(store: Store) -> Self {
        Self { store, ..Self::default() }
    }

    /// Returns why the last attempt to save failed. Calling `serve` with no requests tries again.
    pub fn last_save_error(&self) -> Option<&str> {
        self.save_error.as_deref()
    }

    /// Carries out a batch of requests, and saves once for all of them.
    pub fn serve(&mut self, requests: impl IntoIterator<Item = Request>) -> Vec<Reply> {
        for request in requests {
            self.handle(request);
        }
        self.save();
        let notices = self.store.notices.drain(..).map(Reply::Notice);
        notices.chain(self.replies.drain(..)).collect()
    }

    /// Returns a listing job if the requests served so far have made a new listing necessary.
    pub fn take_listing_job(&mut self) -> Option<RoundListingJob> {
        let own = self.current.as_ref().map(|open| open.round.id());
        let unsaved = || self.closing.iter().map(|open| open.round.summary()).collect();
        std::mem::take(&mut self.needs_listing).then(|| RoundListingJob { own, unsaved: unsaved() })
    }

    fn handle(&mut self, request: Request) {
        match request {
            Request::Begin(round) => {
                let lock = self.store.lock_round(round.id());
                self.set_current(Some(OpenRound::begun(*round, lock)));
            }
            Request::Apply { id, arrival, change, time } => {
                if let Some(open) = self.find_open_round(id) {
                    open.apply(arrival, &change, time);
                }
            }
            Request::Renumber { id, number } => {
                if let Some(open) = self.find_open_round(id) {
                    open.round.number = number;
                }
            }
            Request::Delete(rounds) => self.deletions.extend(rounds),
            Request::Rename(rename) => self.renames.push(rename),
            Request::Close => self.set_current(None),
            Request::Save(setting) => self.settings.push(setting),
            Request::Learn(update) => self.learnt.push(update),
            Request::ReadLearning => {
                let mut updates = self.store.learning();
                updates.extend_from_slice(&self.learnt);
                self.replies.push(Reply::Learning(updates));
            }
            Request::List => self.needs_listing = true,
            Request::Resume(wanted) => {
                self.save();
                let open = self.reopen(&wanted);
                self.reply_with_round(open.as_ref().map(|open| open.round.clone()));
                if open.is_some() {
                    self.set_current(open);
                }
            }
            Request::Fetch(wanted) => {
                self.save();
                let own = self.closing.iter().chain(&self.current).find(|open| open.is(&wanted));
                let round = own.map(|open| open.round.clone()).or_else(|| self.fetch(&wanted));
                self.reply_with_round(round);
            }
        }
    }

    fn find_open_round(&mut self, id: u64) -> Option<&mut OpenRound> {
        self.current.iter_mut().chain(&mut self.closing).find(|open| open.round.id() == id)
    }

    fn fetch(&mut self, wanted: &RoundRef) -> Option<Round> {
        self.store.fetch(wanted).map_err(|reason| self.store.notify(reason)).ok()
    }

    fn set_current(&mut self, next: Option<OpenRound>) {
        self.closing.extend(std::mem::replace(&mut self.current, next));
    }

    fn reply_with_round(&mut self, round: Option<Round>) {
        // If the round could not be loaded, the list that offered it is out of date.
        self.needs_listing |= round.is_none();
        self.replies.push(Reply::Round(round.map(Box::new)));
    }

    fn reopen(&mut self, wanted: &RoundRef) -> Option<OpenRound> {
        if let Some(unsaved) = self.closing.iter().position(|open| open.is(wanted)) {
            return Some(self.closing.remove(unsaved));
        }
        let round = self.fetch(wanted)?;
        // All branches of a round share one lock, so close the current branch first.
        if self.current.as_ref().is_some_and(|open| open.round.id() == round.id()) {
            self.set_current(None);
            self.save();
        }
        let Some(lock) = self.store.lock_round(round.id()) else {
            self.store.notify(Notice::RoundBusy(round.number));
            return None;
        };
        Some(OpenRound::resumed(round, lock))
    }

    fn save(&mut self) {
        let unlisted = self.deletions.len() + self.renames.len();
        let outcomes = [
            self.save_rounds(),
            save_and_clear_pending(&mut self.deletions, |deletions| self.store.delete(deletions)),
            save_and_clear_pending(&mut self.renames, |renames| self.store.add_renames(renames)),
            save_and_clear_pending(&mut self.settings, |settings| {
                self.store.save_settings(settings)
            }),
            save_and_clear_pending(&mut self.learnt, |learnt| {
                self.store.add_learning(learnt.to_vec()).map(drop)
            }),
        ];
        self.needs_listing |= self.deletions.len() + self.renames.len() < unlisted;
        let save_error =
            outcomes.into_iter().find_map(Result::err).map(|error| error_message(&error));
        if save_error != self.save_error {
            self.save_error.clone_from(&save_error);
            self.replies.push(Reply::SaveError(save_error));
        }
    }

    /// Saves every open round, even if one of them fails. Returns the first error.
    fn save_rounds(&mut self) -> io::Result<()> {
        let mut outcome = Ok(());
        // Save the oldest round first, so that rounds are numbered in the order of play.
        for mut open in std::mem::take(&mut self.closing) {
            match self.save_round(&mut open, true) {
                Ok(()) => self.needs_listing = true,
                Err(error) => {
                    self.closing.push(open);
                    outcome = outcome.and(Err(error));
                }
            }
        }
        if let Some(mut open) = self.current.take() {
            let durably = open.just_finished;
            let saved = self.save_round(&mut open, durably);
            if saved.is_ok() {
                self.needs_listing |= std::mem::take(&mut open.just_finished);
            }
            self.current = Some(open);
            outcome = outcome.and(saved);
        }
        outcome
    }

    fn save_round(&mut self, open: &mut OpenRound, durably: bool) -> io::Result<()> {
        if open.has_number {
            return open.save(&self.store, durably);
        }
        // If another window does not release the lock in time, the round is saved without it. The
        // next listing renumbers any rounds that took the same number.
        let _lock = self.store.lock_for_writing();
        self.last_number =
            self.store.next_number().max(open.round.number).max(self.last_number + 1);
        open.round.number = self.last_number;
        open.has_number = true;
        self.replies.push(Reply::Numbered { id: open.round.id(), number: open.round.number });
        open.save(&self.store, durably)
    }
}

/// Saves and clears `waiting`, unless it is empty. If saving fails, the items are kept.
fn save_and_clear_pending<T>(
    waiting: &mut Vec<T>,
    save: impl FnOnce(&[T]) -> io::Result<()>,
) -> io::Result<()> {
    if waiting.is_empty() { Ok(()) } else { save(waiting).map(|()| waiting.clear()) }
}

/// Returns the error's message without the `(os error N)` suffix.
fn error_message(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_owned()
}
