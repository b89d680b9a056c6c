//! One window's saving. It keeps its own copy of the round in play, so that the screen never waits
//! for the disk, and it holds on to whatever the disk will not take.

mod open_round;

use std::io;

use jiff::Timestamp;

use super::{Deletion, Notice, Store};
use crate::learning::Update;
use crate::rounds::{Arrival, Change, Rename, Round, RoundRef, Scores, Summary};
use crate::settings::Setting;
use open_round::OpenRound;

/// A request names a round by its id or a [`RoundRef`], never by its number: a sync can change that.
#[derive(Debug, PartialEq)]
pub enum Request {
    /// A round has had its first step.
    Begin(Box<Round>),
    Resume(RoundRef),
    /// A change in a round that this window has begun or resumed.
    Apply {
        id: u64,
        arrival: Option<Arrival>,
        change: Change,
        time: Timestamp,
    },
    /// A sync has given that round another number.
    Renumber {
        id: u64,
        number: u64,
    },
    /// The player has left the open round for another.
    Close,
    /// A round to look at, not to play.
    Fetch(RoundRef),
    List,
    Delete(Vec<Deletion>),
    Rename(Rename),
    Save(Setting),
    ReadLearning,
    Learn(Update),
}

impl Request {
    /// Whether something would be lost if it were never served.
    pub fn is_a_change(&self) -> bool {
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
    /// The answer to `Resume` or `Fetch`. If there is no round, a notice has said why.
    Round(Option<Box<Round>>),
    Scores(Scores),
    Learning(Vec<Update>),
    Notice(Notice),
    /// Why nothing is being saved, or `None` now that it is again.
    SaveError(Option<String>),
}

/// An order to list the rounds. That can take seconds, so it is not done where saving is.
pub struct Listing {
    /// The id of the round that this window has open, which is not busy elsewhere.
    own: Option<u64>,
    unsaved: Vec<Summary>,
}

impl Listing {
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
    /// Rounds that the player has left and the disk has not yet taken.
    closing: Vec<OpenRound>,
    /// The highest number that this window has taken, even if the disk has yet to hear of it.
    last_number: u64,
    deletions: Vec<Deletion>,
    renames: Vec<Rename>,
    settings: Vec<Setting>,
    learnt: Vec<Update>,
    lists_are_behind: bool,
    save_error: Option<String>,
    replies: Vec<Reply>,
}

impl Saver {
    pub fn new(store: Store) -> Self {
        Self { store, ..Self::default() }
    }

    /// Why the last attempt to save failed. Serving an empty batch tries again.
    pub fn trouble(&self) -> Option<&str> {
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

    /// The listing that the requests so far call for, if they do.
    pub fn take_listing(&mut self) -> Option<Listing> {
        let own = self.current.as_ref().map(|open| open.round.id());
        let unsaved = || self.closing.iter().map(|open| open.round.summary()).collect();
        std::mem::take(&mut self.lists_are_behind).then(|| Listing { own, unsaved: unsaved() })
    }

    fn handle(&mut self, request: Request) {
        match request {
            Request::Begin(round) => {
                let lock = self.store.lock_round(round.id());
                self.hold(Some(OpenRound::begun(*round, lock)));
            }
            Request::Apply { id, arrival, change, time } => {
                if let Some(open) = self.open_round(id) {
                    open.apply(arrival, &change, time);
                }
            }
            Request::Renumber { id, number } => {
                if let Some(open) = self.open_round(id) {
                    open.round.number = number;
                }
            }
            Request::Delete(rounds) => self.deletions.extend(rounds),
            Request::Rename(rename) => self.renames.push(rename),
            Request::Close => self.hold(None),
            Request::Save(setting) => self.settings.push(setting),
            Request::Learn(update) => self.learnt.push(update),
            Request::ReadLearning => {
                let mut updates = self.store.learning();
                updates.extend_from_slice(&self.learnt);
                self.replies.push(Reply::Learning(updates));
            }
            Request::List => self.lists_are_behind = true,
            Request::Resume(wanted) => {
                self.save();
                let open = self.reopen(&wanted);
                self.answer(open.as_ref().map(|open| open.round.clone()));
                if open.is_some() {
                    self.hold(open);
                }
            }
            Request::Fetch(wanted) => {
                self.save();
                let own = self.closing.iter().chain(&self.current).find(|open| open.is(&wanted));
                let round = own.map(|open| open.round.clone()).or_else(|| self.fetch(&wanted));
                self.answer(round);
            }
        }
    }

    fn open_round(&mut self, id: u64) -> Option<&mut OpenRound> {
        self.current.iter_mut().chain(&mut self.closing).find(|open| open.round.id() == id)
    }

    fn fetch(&mut self, wanted: &RoundRef) -> Option<Round> {
        self.store.fetch(wanted).map_err(|reason| self.store.notify(reason)).ok()
    }

    fn hold(&mut self, next: Option<OpenRound>) {
        self.closing.extend(std::mem::replace(&mut self.current, next));
    }

    fn answer(&mut self, round: Option<Round>) {
        // With no round, the lists have offered one that is not there to be had.
        self.lists_are_behind |= round.is_none();
        self.replies.push(Reply::Round(round.map(Box::new)));
    }

    fn reopen(&mut self, wanted: &RoundRef) -> Option<OpenRound> {
        if let Some(unsaved) = self.closing.iter().position(|open| open.is(wanted)) {
            return Some(self.closing.remove(unsaved));
        }
        let round = self.fetch(wanted)?;
        // The two branches of a round that has parted ways share one lock.
        if self.current.as_ref().is_some_and(|open| open.round.id() == round.id()) {
            self.hold(None);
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
            flush(&mut self.deletions, |deletions| self.store.delete(deletions)),
            flush(&mut self.renames, |renames| self.store.add_renames(renames)),
            flush(&mut self.settings, |settings| self.store.save_settings(settings)),
            flush(&mut self.learnt, |learnt| self.store.add_learning(learnt.to_vec()).map(drop)),
        ];
        self.lists_are_behind |= self.deletions.len() + self.renames.len() < unlisted;
        let save_error =
            outcomes.into_iter().find_map(Result::err).map(|error| plain_cause(&error));
        if save_error != self.save_error {
            self.save_error.clone_from(&save_error);
            self.replies.push(Reply::SaveError(save_error));
        }
    }

    /// A round that cannot be saved holds up no other.
    fn save_rounds(&mut self) -> io::Result<()> {
        let mut outcome = Ok(());
        // Oldest first, so that they take their numbers in the order of play.
        for mut open in std::mem::take(&mut self.closing) {
            match self.save_round(&mut open, true) {
                Ok(()) => self.lists_are_behind = true,
                Err(error) => {
                    self.closing.push(open);
                    outcome = outcome.and(Err(error));
                }
            }
        }
        if let Some(mut open) = self.current.take() {
            let for_good = open.just_finished;
            let saved = self.save_round(&mut open, for_good);
            if saved.is_ok() {
                self.lists_are_behind |= std::mem::take(&mut open.just_finished);
            }
            self.current = Some(open);
            outcome = outcome.and(saved);
        }
        outcome
    }

    fn save_round(&mut self, open: &mut OpenRound, for_good: bool) -> io::Result<()> {
        if open.has_number {
            return open.save(&self.store, for_good);
        }
        // If another window keeps the lock, saving matters more. A listing settles any clash.
        let _lock = self.store.lock_for_writing();
        self.last_number =
            self.store.next_number().max(open.round.number).max(self.last_number + 1);
        open.round.number = self.last_number;
        open.has_number = true;
        self.replies.push(Reply::Numbered { id: open.round.id(), number: open.round.number });
        open.save(&self.store, for_good)
    }
}

/// Saves what is waiting, if anything is. It stays if the disk refuses.
fn flush<T>(waiting: &mut Vec<T>, save: impl FnOnce(&[T]) -> io::Result<()>) -> io::Result<()> {
    if waiting.is_empty() { Ok(()) } else { save(waiting).map(|()| waiting.clear()) }
}

/// The system's words without its error number.
fn plain_cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_owned()
}
