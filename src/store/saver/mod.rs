//! Saves the data of one running instance of the game. The saver has its own copy of the current
//! round, so that the screen never waits for the disk. Failed saves are retried later.

mod open_round;

use std::io;

use jiff::Timestamp;

use super::{Deletion, Notice, Store};
use crate::learning::LearningUpdate;
use crate::players::CurrentPlayer;
use crate::rounds::{Change, Naming, PlaySessionStart, Round, RoundRef, RoundSummary, Scores};
use crate::settings::Setting;
use open_round::OpenRound;

/// A request to the saver. It identifies a round by id or [`RoundRef`], never by round number,
/// because syncing with another machine can renumber a round.
#[derive(Debug, PartialEq)]
pub enum Request {
    /// Starts saving a new round, once its first step has been played.
    BeginRound(Box<Round>),
    ResumeRound(RoundRef),
    /// A change in a round that this process has begun or resumed.
    ApplyChange {
        id: u64,
        session_start: Option<PlaySessionStart>,
        change: Change,
        time: Timestamp,
    },
    /// Records that a sync has given the round a new number.
    Renumber {
        id: u64,
        number: u64,
    },
    /// The player has left the open round for another.
    CloseRound,
    /// Loads a round for viewing, without opening it for play.
    LoadRound(RoundRef),
    ListRounds,
    DeleteRounds(Vec<Deletion>),
    SaveNaming(Naming),
    SaveCurrentPlayer(CurrentPlayer),
    SaveSetting(Setting),
    LoadLearningUpdates,
    SaveLearningUpdate(LearningUpdate),
}

impl Request {
    /// Returns whether data would be lost if this request were never carried out.
    pub fn modifies_stored_data(&self) -> bool {
        matches!(
            self,
            Self::BeginRound(_)
                | Self::ApplyChange { .. }
                | Self::DeleteRounds(_)
                | Self::SaveNaming(_)
                | Self::SaveCurrentPlayer(_)
                | Self::SaveSetting(_)
                | Self::SaveLearningUpdate(_)
        )
    }
}

#[derive(Debug)]
pub enum Reply {
    /// The number that a new round has taken.
    NumberAssigned {
        id: u64,
        number: u64,
    },
    /// The round requested by `ResumeRound` or `LoadRound`. If it is `None`, a separate `Notice`
    /// reply says why.
    Round(Option<Box<Round>>),
    Scores(Scores),
    LearningUpdates(Vec<LearningUpdate>),
    Notice(Notice),
    /// The reason why saving fails, or `None` once saving works again.
    SaveError(Option<String>),
}

/// A job that reads the list of all saved rounds. This can take seconds, so it does not run on the
/// saving thread.
pub struct RoundListingJob {
    /// The id of the round that this process has open, so that the round is not reported as open in
    /// another running instance.
    open_round_id: Option<u64>,
    unsaved: Vec<RoundSummary>,
}

impl RoundListingJob {
    pub fn run(self, store: &mut Store, mut reply: impl FnMut(Reply)) {
        store.list_rounds(|mut scores| {
            scores.open_elsewhere_ids.retain(|&id| Some(id) != self.open_round_id);
            for round in self.unsaved {
                scores.insert_or_update(round);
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
    closing_rounds: Vec<OpenRound>,
    /// The highest round number that this process has assigned, even to a round not yet on disk.
    last_number: u64,
    pending_deletions: Vec<Deletion>,
    pending_namings: Vec<Naming>,
    pending_players: Vec<CurrentPlayer>,
    pending_settings: Vec<Setting>,
    pending_learning_updates: Vec<LearningUpdate>,
    needs_listing: bool,
    save_error: Option<String>,
    replies: Vec<Reply>,
}

impl Saver {
    pub fn new(store: Store) -> Self {
        Self { store, ..Self::default() }
    }

    /// Returns why the last attempt to save failed. Processing an empty batch tries again.
    pub fn last_save_error(&self) -> Option<&str> {
        self.save_error.as_deref()
    }

    /// Carries out a batch of requests, and saves once for all of them.
    pub fn process_requests(&mut self, requests: impl IntoIterator<Item = Request>) -> Vec<Reply> {
        for request in requests {
            self.handle_request(request);
        }
        self.save_all_pending();
        let notices = self.store.notices.drain(..).map(Reply::Notice);
        notices.chain(self.replies.drain(..)).collect()
    }

    /// Returns a job that reloads the list of rounds, if the requests so far call for a reload.
    pub fn take_listing_job(&mut self) -> Option<RoundListingJob> {
        let open_round_id = self.current.as_ref().map(|open| open.round.id());
        let unsaved = || self.closing_rounds.iter().map(|open| open.round.summary()).collect();
        std::mem::take(&mut self.needs_listing)
            .then(|| RoundListingJob { open_round_id, unsaved: unsaved() })
    }

    fn handle_request(&mut self, request: Request) {
        match request {
            Request::BeginRound(round) => {
                let lock = self.store.lock_round(round.id());
                self.set_current(Some(OpenRound::newly_started(*round, lock)));
            }
            Request::ApplyChange { id, session_start, change, time } => {
                if let Some(open) = self.find_open_round(id) {
                    open.apply(session_start, &change, time);
                }
            }
            Request::Renumber { id, number } => {
                if let Some(open) = self.find_open_round(id) {
                    open.round.number = number;
                }
            }
            Request::DeleteRounds(rounds) => self.pending_deletions.extend(rounds),
            Request::SaveNaming(naming) => self.pending_namings.push(naming),
            Request::SaveCurrentPlayer(player) => self.pending_players.push(player),
            Request::CloseRound => self.set_current(None),
            Request::SaveSetting(setting) => self.pending_settings.push(setting),
            Request::SaveLearningUpdate(update) => self.pending_learning_updates.push(update),
            Request::LoadLearningUpdates => {
                let mut updates = self.store.load_learning_updates();
                updates.extend_from_slice(&self.pending_learning_updates);
                self.replies.push(Reply::LearningUpdates(updates));
            }
            Request::ListRounds => self.needs_listing = true,
            Request::ResumeRound(wanted) => {
                self.save_all_pending();
                let open = self.reopen_round(&wanted);
                self.reply_with_round(open.as_ref().map(|open| open.round.clone()));
                if open.is_some() {
                    self.set_current(open);
                }
            }
            Request::LoadRound(wanted) => {
                self.save_all_pending();
                let already_open = self
                    .closing_rounds
                    .iter()
                    .chain(&self.current)
                    .find(|open| open.matches_ref(&wanted));
                let round = already_open
                    .map(|open| open.round.clone())
                    .or_else(|| self.load_round_or_notify(&wanted));
                self.reply_with_round(round);
            }
        }
    }

    fn find_open_round(&mut self, id: u64) -> Option<&mut OpenRound> {
        self.current.iter_mut().chain(&mut self.closing_rounds).find(|open| open.round.id() == id)
    }

    fn load_round_or_notify(&mut self, wanted: &RoundRef) -> Option<Round> {
        self.store.load_round(wanted).map_err(|reason| self.store.notify(reason)).ok()
    }

    fn set_current(&mut self, next: Option<OpenRound>) {
        self.closing_rounds.extend(std::mem::replace(&mut self.current, next));
    }

    fn reply_with_round(&mut self, round: Option<Round>) {
        // If loading failed, the list that the player chose the round from is stale, so reload it.
        self.needs_listing |= round.is_none();
        self.replies.push(Reply::Round(round.map(Box::new)));
    }

    fn reopen_round(&mut self, wanted: &RoundRef) -> Option<OpenRound> {
        if let Some(unsaved) = self.closing_rounds.iter().position(|open| open.matches_ref(wanted))
        {
            return Some(self.closing_rounds.remove(unsaved));
        }
        let round = self.load_round_or_notify(wanted)?;
        // The wanted round may be a diverged copy of the current one. Such copies share an id, and
        // therefore a lock, so close the current one first.
        if self.current.as_ref().is_some_and(|open| open.round.id() == round.id()) {
            self.set_current(None);
            self.save_all_pending();
        }
        let Some(lock) = self.store.lock_round(round.id()) else {
            self.store.notify(Notice::RoundOpenElsewhere(round.number));
            return None;
        };
        Some(OpenRound::resumed(round, lock))
    }

    fn save_all_pending(&mut self) {
        let pending_before = self.pending_deletions.len() + self.pending_namings.len();
        let outcomes = [
            self.save_rounds(),
            save_and_clear_pending(&mut self.pending_deletions, |deletions| {
                self.store.record_deletions(deletions)
            }),
            save_and_clear_pending(&mut self.pending_namings, |namings| {
                self.store.save_namings(namings)
            }),
            save_and_clear_pending(&mut self.pending_players, |players| {
                players.iter().try_for_each(|player| self.store.save_current_player(player))
            }),
            save_and_clear_pending(&mut self.pending_settings, |settings| {
                self.store.save_settings(settings)
            }),
            save_and_clear_pending(&mut self.pending_learning_updates, |learnt| {
                self.store.save_learning_updates(learnt.to_vec()).map(drop)
            }),
        ];
        self.needs_listing |=
            self.pending_deletions.len() + self.pending_namings.len() < pending_before;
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
        for mut open in std::mem::take(&mut self.closing_rounds) {
            match self.save_round(&mut open, true) {
                Ok(()) => self.needs_listing = true,
                Err(error) => {
                    self.closing_rounds.push(open);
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
        if open.has_assigned_number {
            return open.save(&self.store, durably);
        }
        // If another running instance does not release the lock in time, save without the lock. If
        // two rounds then take the same number, `list_rounds` later renumbers one of them.
        let _lock = self.store.lock_for_writing();
        self.last_number =
            self.store.next_round_number().max(open.round.number).max(self.last_number + 1);
        open.round.number = self.last_number;
        open.has_assigned_number = true;
        self.replies.push(Reply::NumberAssigned { id: open.round.id(), number: open.round.number });
        open.save(&self.store, durably)
    }
}

/// Saves and clears `pending`, unless it is empty. If saving fails, the items are kept.
fn save_and_clear_pending<T>(
    pending: &mut Vec<T>,
    save: impl FnOnce(&[T]) -> io::Result<()>,
) -> io::Result<()> {
    if pending.is_empty() { Ok(()) } else { save(pending).map(|()| pending.clear()) }
}

/// Returns the error's message without the `(os error N)` suffix.
fn error_message(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_owned()
}
