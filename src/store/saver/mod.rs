//! One window's dealings with the store. It keeps its own copy of the round in play, so that the
//! screen never waits for the disk, and it holds on to whatever the disk will not take.

mod open_round;

use std::io;

use jiff::Timestamp;

use super::Store;
use crate::rounds::{Change, Ledger, Round};
use crate::settings::Setting;
use crate::store::Notice;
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
    Apply(Change, Timestamp),
    /// The player has left that round for another.
    Close,
    /// A round to look at, not to play.
    Fetch(u64),
    List,
    Save(Setting),
}

#[derive(Debug)]
pub enum Reply {
    Numbered {
        ticket: u64,
        number: u64,
        practice: bool,
    },
    /// The answer to `Resume` or `Fetch`. If there is no round, a notice has said why.
    Round(Option<Box<Round>>),
    Ledger(Ledger),
    Notice(Notice),
    /// Why nothing is being saved, or `None` now that it is again.
    Trouble(Option<String>),
}

pub struct Saver {
    store: Store,
    current: Option<OpenRound>,
    /// Rounds that the player has left and the disk has not yet taken.
    closing: Vec<OpenRound>,
    settings: Vec<Setting>,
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
            lists_are_behind: false,
            trouble: None,
            replies: Vec::new(),
        }
    }

    /// Why the last attempt to save failed. Serving an empty batch tries again.
    pub fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    /// Closes the round in play, and returns what there is no longer a screen to say.
    pub fn finish(mut self) -> Vec<Notice> {
        let notices = self.serve([Request::Close]).into_iter().filter_map(|reply| match reply {
            Reply::Notice(notice @ Notice::SetAside { .. }) => Some(notice),
            _ => None,
        });
        notices.chain(self.trouble.map(|cause| Notice::NotSaved { cause })).collect()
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

    fn handle(&mut self, request: Request) {
        match request {
            Request::Begin { ticket, round } => self.hold(Some(OpenRound::begun(*round, ticket))),
            Request::Apply(change, time) => {
                self.current.iter_mut().for_each(|h| h.apply(&change, time))
            }
            Request::Close => self.hold(None),
            Request::Save(setting) => self.settings.push(setting),
            Request::List => self.list(),
            Request::Resume { ticket, number } => {
                self.save();
                let held = self.reopen(number, ticket);
                let round = held.as_ref().map(|held| held.round.clone());
                if held.is_some() {
                    self.hold(held);
                }
                self.answer(round);
            }
            Request::Fetch(number) => {
                let held = self.held().find(|held| held.round.number == number);
                let round = held.map(|held| held.round.clone());
                let round = round.or_else(|| self.store.fetch_round(number));
                self.answer(round);
            }
        }
    }

    fn held(&self) -> impl Iterator<Item = &OpenRound> {
        self.closing.iter().chain(&self.current)
    }

    fn hold(&mut self, next: Option<OpenRound>) {
        self.closing.extend(std::mem::replace(&mut self.current, next));
    }

    fn answer(&mut self, round: Option<Round>) {
        if round.is_none() {
            // The lists offered a round that is not there to be had.
            self.lists_are_behind = true;
            self.list();
        }
        self.replies.push(Reply::Round(round.map(Box::new)));
    }

    fn reopen(&mut self, number: u64, ticket: u64) -> Option<OpenRound> {
        if let Some(unsaved) = self.closing.iter().position(|held| held.round.number == number) {
            let mut held = self.closing.remove(unsaved);
            held.ticket = ticket;
            return Some(held);
        }
        let store = &mut self.store;
        let turn = store.lock_folder();
        if store.is_open(number) {
            store.tell(Notice::RoundBusy(number));
            return None;
        }
        let round = store.fetch_round(number)?;
        let lock = turn.and_then(|turn| store.lock_round(number, &turn));
        Some(OpenRound::resumed(store, round, lock.ok().flatten(), ticket))
    }

    fn list(&mut self) {
        let ledger = self.store.ledger();
        self.send_ledger(ledger);
    }

    fn send_ledger(&mut self, mut ledger: Ledger) {
        for held in self.held() {
            ledger.busy.retain(|&number| !held.is_claimed() || number != held.round.number);
            if held.is_claimed() || self.trouble.is_some() {
                ledger.enter(held.round.summary());
            }
        }
        self.replies.push(Reply::Ledger(ledger));
    }

    fn save(&mut self) {
        let outcomes = [self.save_rounds(), self.save_settings()];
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
        for mut held in std::mem::take(&mut self.closing) {
            match save_round(&mut held, true, &mut self.store, &mut self.replies) {
                Ok(()) => self.lists_are_behind = true,
                Err(error) => {
                    self.closing.push(held);
                    outcome = outcome.and(Err(error));
                }
            }
        }
        if let Some(held) = &mut self.current {
            save_round(held, held.just_finished, &mut self.store, &mut self.replies)?;
            self.lists_are_behind |= std::mem::take(&mut held.just_finished);
        }
        if self.lists_are_behind {
            let turn = self.store.lock_folder()?;
            let ledger = self.store.rewrite_lists(&turn)?;
            self.lists_are_behind = false;
            self.send_ledger(ledger);
        }
        outcome
    }

    fn save_settings(&mut self) -> io::Result<()> {
        if !self.settings.is_empty() {
            self.store.save_settings(&self.settings)?;
            self.settings.clear();
        }
        Ok(())
    }
}

fn save_round(
    held: &mut OpenRound,
    sync: bool,
    store: &mut Store,
    replies: &mut Vec<Reply>,
) -> io::Result<()> {
    if !held.is_claimed() {
        if held.is_as_resumed() {
            return Ok(());
        }
        let turn = store.lock_folder()?;
        held.claim(store, &turn)?;
        let (ticket, number) = (held.ticket, held.round.number);
        replies.push(Reply::Numbered { ticket, number, practice: held.round.details.practice });
    }
    held.save(store, sync)
}

/// The system's words without its error number.
fn plain_cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_owned()
}
