//! Which round is in play: dealing, resuming, and keeping the store and the ledger in step.

use jiff::Timestamp;
use rand::Rng;

use super::{App, Effect, Play, Screen};
use crate::game::{Board, Game, Setup};
use crate::player::{Deed, Ledger, Name, Notice, Round, daily};
use crate::store::{Reply, Request};

/// The round in play. There always is one, if only a deal that nobody has looked at.
pub struct Session {
    pub round: Round,
    ticket: u64,
    /// A round is stored, and takes its number, at its first step.
    pub is_stored: bool,
    /// Asking again about the same board is not another hint.
    pub(super) last_hinted: Option<Board>,
}

impl Session {
    pub(super) fn first(ledger: &Ledger, seed: u64, now: Timestamp) -> Self {
        let like_the_last =
            ledger.last_played().map(|last| Setup::dealt(last.size, last.target, seed));
        let game = Game::new(like_the_last.unwrap_or(Setup::classic(seed)));
        Self::new(Round::new(ledger.last_number + 1, game, Name::default(), now), 0, false)
    }

    fn new(round: Round, ticket: u64, is_stored: bool) -> Self {
        Self { round, ticket, is_stored, last_hinted: None }
    }
}

/// What to do with the round that the store is reading.
#[derive(Clone, Copy)]
pub enum Awaited {
    Resume { ticket: u64, or_else: fn(&mut App) },
    Replay,
}

impl App {
    /// The round that Y in the menu would continue.
    pub fn continuable(&self) -> Option<u64> {
        if self.session.is_stored {
            return (!self.session.round.is_finished()).then_some(self.session.round.number);
        }
        let last = self.ledger.last_played()?;
        (last.resumable && !self.ledger.busy.contains(&last.round)).then_some(last.round)
    }

    /// The best score on this size of board, the round in play included.
    pub fn best_score(&self) -> u64 {
        let round = &self.session.round;
        let table = self.ledger.table(round.game.setup().size());
        let other = table.iter().find(|other| !self.is_in_play(other.round));
        let own = Some(round.listed()).filter(|listed| !listed.facts.practice).map(Round::score);
        other.map(|other| other.score).max(own).unwrap_or(0)
    }

    pub fn is_in_play(&self, number: u64) -> bool {
        self.session.is_stored && self.session.round.number == number
    }

    pub(super) fn continue_or_start(&mut self) {
        match self.continuable() {
            Some(number) => self.resume(number, Self::start_one),
            None => self.start_one(),
        }
    }

    fn start_one(&mut self) {
        let round = &self.session.round;
        let is_special = round.facts.practice || round.facts.daily.is_some();
        if self.session.is_stored || round.is_finished() || is_special {
            self.deal_next();
        } else {
            self.show_round();
        }
    }

    pub(super) fn play_daily(&mut self) {
        let today = daily::today(self.now.wall);
        match daily::try_to_resume(&self.ledger, today) {
            Some(unfinished) => self.resume(unfinished.round, Self::deal_daily),
            None => self.deal_daily(),
        }
    }

    fn deal_daily(&mut self) {
        let today = daily::today(self.now.wall);
        self.deal(Game::new(daily::setup(today)));
        self.session.round.facts.daily = Some(today);
        self.session.round.facts.practice = daily::first_try(&self.ledger, today).is_some();
    }

    pub(super) fn deal_chosen(&mut self, setup: Setup) {
        self.deal(Game::new(setup));
        self.session.round.facts.practice |= daily::is_repeated_by(&self.ledger, &setup);
    }

    /// A round like the present one, with a fresh seed.
    pub(super) fn deal_next(&mut self) {
        let setup = *self.session.round.game.setup();
        let seed = self.fresh_seed();
        self.deal(Game::new(Setup::dealt(setup.size(), setup.target(), seed)));
    }

    pub(super) fn fresh_seed(&mut self) -> u64 {
        self.seeds.next_u64()
    }

    /// Plays on from where `game` stands, as a new practice round.
    pub(super) fn take_over(&mut self, mut game: Game) {
        game.forget_redo();
        self.deal(game);
        self.session.round.facts.practice = true;
    }

    pub(super) fn deal(&mut self, game: Game) {
        self.enter_session_in_ledger();
        if self.session.is_stored {
            self.effects.push(Effect::Store(Request::Close));
        }
        let round = Round::new(self.ledger.last_number + 1, game, Name::default(), self.now.wall);
        self.session = Session::new(round, self.new_ticket(), false);
        self.motion = None;
        self.show_round();
    }

    pub(super) fn resume(&mut self, number: u64, or_else: fn(&mut Self)) {
        if self.is_in_play(number) {
            return self.show_round();
        }
        let ticket = self.new_ticket();
        self.awaited = Some(Awaited::Resume { ticket, or_else });
        self.effects.push(Effect::Store(Request::Resume { ticket, number }));
    }

    pub(super) fn fetch_replay(&mut self, number: u64) {
        self.awaited = Some(Awaited::Replay);
        self.effects.push(Effect::Store(Request::Fetch(number)));
    }

    pub(super) fn show_round(&mut self) {
        if self.session.round.is_finished() {
            self.enter_session_in_ledger();
            self.show(Screen::GameOver);
        } else {
            self.show(Screen::Game(Play::Manual));
        }
    }

    /// Applies a deed here and in the store's copy. Returns whether it was possible.
    pub(super) fn perform(&mut self, deed: Deed) -> bool {
        let session = &mut self.session;
        if !session.round.apply(&deed, self.now.wall) {
            return false;
        }
        if session.is_stored {
            self.effects.push(Effect::Store(Request::Apply(deed, self.now.wall)));
        } else if matches!(deed, Deed::Move(_) | Deed::Redo) {
            session.is_stored = true;
            session.round.facts.name = self.look.name();
            let round = Box::new(session.round.clone());
            self.effects.push(Effect::Store(Request::Begin { ticket: session.ticket, round }));
        }
        true
    }

    pub(super) fn enter_session_in_ledger(&mut self) {
        if self.session.is_stored {
            self.ledger.enter(self.session.round.summary());
        }
    }

    pub(super) fn on_reply(&mut self, reply: Reply) {
        match reply {
            Reply::Notice(notice) => self.notices.add(notice, self.now.uptime),
            Reply::Trouble(cause) => {
                self.notices.trouble = cause.map(|cause| Notice::NotSaving { cause })
            }
            Reply::Round(round) => self.on_round(round.map(|round| *round)),
            Reply::Ledger(ledger) => {
                // An answer may be older than the rounds that this window has begun since.
                let last_number = ledger.last_number.max(self.ledger.last_number);
                self.ledger = ledger;
                self.ledger.last_number = last_number;
                self.enter_session_in_ledger();
                if !self.session.is_stored {
                    self.session.round.number = last_number + 1;
                }
            }
            Reply::Numbered { ticket, number, practice } if ticket == self.session.ticket => {
                let round = &mut self.session.round;
                round.facts.practice |= practice;
                if std::mem::replace(&mut round.number, number) != number {
                    self.effects.push(Effect::Store(Request::List));
                }
            }
            Reply::Numbered { .. } => {}
        }
    }

    fn on_round(&mut self, round: Option<Round>) {
        match (self.awaited.take(), round) {
            (Some(Awaited::Resume { ticket, .. }), Some(round)) => {
                self.enter_session_in_ledger();
                self.session = Session::new(round, ticket, true);
                self.show_round();
            }
            (Some(Awaited::Resume { or_else, .. }), None) => or_else(self),
            (Some(Awaited::Replay), Some(round)) => {
                self.watch(round.listed().game.clone(), Some(round.number), 0);
            }
            (Some(Awaited::Replay), None) | (None, _) => {}
        }
    }
}
