//! One window's saving. It keeps its own copy of the round in play, so that the screen never waits
//! for the disk, and it holds on to whatever the disk will not take.

mod open_round;

use std::io::{self, ErrorKind};

use jiff::Timestamp;

use super::{Notice, Store};
use crate::learning::{Learning, Update};
use crate::rounds::{Arrival, Change, Ledger, Round, Summary};
use crate::settings::Setting;
use open_round::OpenRound;

#[derive(Debug, PartialEq)]
pub enum Request {
    /// A round has had its first step. `ticket` names it in replies.
    Begin {
        ticket: u64,
        round: Box<Round>,
    },
    Resume {
        ticket: u64,
        number: u64,
    },
    /// A change in the round that was last begun or resumed.
    Apply(Option<Arrival>, Change, Timestamp),
    /// The player has left that round for another.
    Close,
    /// A round to look at, not to play.
    Fetch(u64),
    List,
    Save(Setting),
    ReadLearning,
    Learn(Update),
}

impl Request {
    /// Whether something would be lost if it were never served.
    pub fn is_a_change(&self) -> bool {
        matches!(self, Self::Begin { .. } | Self::Apply(..) | Self::Save(_) | Self::Learn(_))
    }
}

#[derive(Debug)]
pub enum Reply {
    Numbered {
        ticket: u64,
        number: u64,
    },
    /// The answer to `Resume` or `Fetch`. If there is no round, a notice has said why.
    Round(Option<Box<Round>>),
    Ledger(Ledger),
    Learning(Learning),
    Notice(Notice),
    /// Why nothing is being saved, or `None` now that it is again.
    Trouble(Option<String>),
}

/// An order to list the rounds. That can take seconds, so it is not done where saving is.
pub struct Listing {
    /// The round that this window has open, which is not busy elsewhere.
    own: Option<u64>,
    unsaved: Vec<Summary>,
}

impl Listing {
    pub fn run(self, store: &mut Store, mut reply: impl FnMut(Reply)) {
        store.list_rounds(|mut ledger| {
            ledger.busy.retain(|&number| Some(number) != self.own);
            self.unsaved.into_iter().for_each(|round| ledger.enter(round));
            reply(Reply::Ledger(ledger));
        });
        store.notices.drain(..).map(Reply::Notice).for_each(reply);
    }
}

pub struct Saver {
    store: Store,
    current: Option<OpenRound>,
    /// Rounds that the player has left and the disk has not yet taken.
    closing: Vec<OpenRound>,
    settings: Vec<Setting>,
    learnt: Vec<Update>,
    lists_are_behind: bool,
    trouble: Option<String>,
    replies: Vec<Reply>,
}

impl Saver {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            current: None,
            closing: Vec::new(),
            settings: Vec::new(),
            learnt: Vec::new(),
            lists_are_behind: false,
            trouble: None,
            replies: Vec::new(),
        }
    }

    /// Why the last attempt to save failed.
    pub fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    /// Whether something is left to try again, which serving an empty batch does.
    pub fn has_work_left(&self) -> bool {
        let lacks_claim = |open: &OpenRound| !open.is_claimed() && !open.is_as_resumed();
        self.trouble.is_some() || self.current.as_ref().is_some_and(lacks_claim)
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
        let own =
            self.current.as_ref().filter(|open| open.has_number()).map(|open| open.round.number);
        let unsaved = || self.closing.iter().map(|open| open.round.summary()).collect();
        std::mem::take(&mut self.lists_are_behind).then(|| Listing { own, unsaved: unsaved() })
    }

    fn handle(&mut self, request: Request) {
        match request {
            Request::Begin { ticket, round } => self.hold(Some(OpenRound::begun(*round, ticket))),
            Request::Apply(arrival, change, time) => {
                self.current.iter_mut().for_each(|open| open.apply(arrival, &change, time));
            }
            Request::Close => self.hold(None),
            Request::Save(setting) => self.settings.push(setting),
            Request::Learn(update) => self.learnt.push(update),
            Request::ReadLearning => {
                let mut learning = self.store.learning();
                self.learnt.iter().for_each(|update| learning.apply(update));
                self.replies.push(Reply::Learning(learning));
            }
            Request::List => self.lists_are_behind = true,
            Request::Resume { ticket, number } => {
                self.save();
                let open = self.reopen(number, ticket);
                self.answer(open.as_ref().map(|open| open.round.clone()));
                if open.is_some() {
                    self.hold(open);
                }
            }
            Request::Fetch(number) => {
                self.save();
                let open = self
                    .closing
                    .iter()
                    .chain(&self.current)
                    .find(|open| open.round.number == number);
                let round = open.map(|open| open.round.clone());
                let round = round.or_else(|| self.store.fetch_round(number));
                self.answer(round);
            }
        }
    }

    fn hold(&mut self, next: Option<OpenRound>) {
        self.closing.extend(std::mem::replace(&mut self.current, next));
    }

    fn answer(&mut self, round: Option<Round>) {
        // With no round, the lists have offered one that is not there to be had.
        self.lists_are_behind |= round.is_none();
        self.replies.push(Reply::Round(round.map(Box::new)));
    }

    fn reopen(&mut self, number: u64, ticket: u64) -> Option<OpenRound> {
        if let Some(unsaved) = self.closing.iter().position(|open| open.round.number == number) {
            let mut open = self.closing.remove(unsaved);
            open.ticket = ticket;
            return Some(open);
        }
        let store = &mut self.store;
        let turn = store.lock_folder();
        if store.is_open(number) {
            store.tell(Notice::RoundBusy(number));
            return None;
        }
        let lock = turn.and_then(|turn| {
            store.settle_journal(number, &turn)?;
            store.lock_round(number, &turn)
        });
        let round = store.fetch_round(number)?;
        Some(OpenRound::resumed(store, round, lock.ok().flatten(), ticket))
    }

    fn save(&mut self) {
        let outcomes = [self.save_rounds(), self.save_settings(), self.save_learning()];
        let trouble = outcomes.into_iter().find_map(Result::err).map(|error| plain_cause(&error));
        if trouble != self.trouble {
            self.trouble.clone_from(&trouble);
            self.replies.push(Reply::Trouble(trouble));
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
            if saved.is_ok() && open.is_claimed() {
                self.lists_are_behind |= std::mem::take(&mut open.just_finished);
            }
            self.current = Some(open);
            outcome = outcome.and(saved);
        }
        outcome
    }

    fn save_round(&mut self, open: &mut OpenRound, for_good: bool) -> io::Result<()> {
        if open.is_as_resumed() {
            return Ok(());
        }
        open.check_claim(&self.store);
        if !open.is_claimed() {
            let turn = match self.store.lock_folder() {
                // A window that was stopped while it held the folder must not cost this one a move.
                Err(error) if error.kind() == ErrorKind::TimedOut => {
                    return self.store.write_unnumbered(&open.round);
                }
                turn => turn?,
            };
            let former = open.has_number().then_some(open.round.number);
            open.claim(&mut self.store, &turn)?;
            let number = open.round.number;
            if let Some(former) = former.filter(|&former| former != number) {
                self.store.tell(Notice::Renumbered { former, number });
            }
            self.replies.push(Reply::Numbered { ticket: open.ticket, number });
        }
        open.save(&self.store, for_good)
    }

    fn save_learning(&mut self) -> io::Result<()> {
        if !self.learnt.is_empty() {
            self.store.update_learning(&self.learnt)?;
            self.learnt.clear();
        }
        Ok(())
    }

    fn save_settings(&mut self) -> io::Result<()> {
        if !self.settings.is_empty() {
            self.store.save_settings(&self.settings)?;
            self.settings.clear();
        }
        Ok(())
    }
}

/// The system's words without its error number.
fn plain_cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_owned()
}
