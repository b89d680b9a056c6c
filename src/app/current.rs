//! The round in play: changing it, and keeping the store and the scores in step.

use std::collections::BTreeSet;
use std::time::Duration;

use jiff::Timestamp;

use super::motion::Motion;
use super::screens::tutor::Tutor;
use super::{Context, Notice};
use crate::game::{Board, Game, Setup, Tile};
use crate::rounds::{Applied, Arrival, Change, Leaders, Ledger, Name, Round, Sitting, Summary};
use crate::store::{Deletion, Request};

/// There always is a round in play, if only a deal that nobody has looked at.
pub struct Session {
    pub round: Round,
    /// Names the round to the store, since its number may yet change, and names this sitting.
    ticket: u64,
    /// A round is stored, and takes its number, at its first step. A sprint is when it is won.
    pub is_stored: bool,
    /// Asking again about the same board is not another hint.
    pub last_hinted: Option<Board>,
    /// The latest step, for as long as its board is the one on screen.
    pub motion: Option<Motion>,
    /// The latest new largest tile above the target, and the uptime at which its moment ends.
    pub milestone: Option<(Tile, Duration)>,
    pub presence: Presence,
    /// The uptime at a sprint's first move.
    pub race_start: Option<Duration>,
    /// The player took the winning move back at the win, and is shown the win again.
    pub owes_win: bool,
    pub tutor: Tutor,
}

/// Where the player is, which decides whether time counts as play.
#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    Away,
    /// At the board since then, and has not yet changed anything.
    Arrived(Timestamp),
    Playing,
}

impl Session {
    pub(super) fn first(leaders: &Leaders, seed: u64, ticket: u64, now: Timestamp) -> Self {
        let like_the_last =
            leaders.last_played().map(|last| Setup::dealt(last.size, last.target, seed));
        let game = Game::new(like_the_last.unwrap_or(Setup::classic(seed)));
        Self::new(Round::new(leaders.last_number + 1, game, Name::default(), now), ticket, false)
    }

    pub(super) fn new(round: Round, ticket: u64, is_stored: bool) -> Self {
        Self {
            round,
            ticket,
            is_stored,
            last_hinted: None,
            motion: None,
            milestone: None,
            presence: Presence::Away,
            race_start: None,
            owes_win: false,
            tutor: Tutor::default(),
        }
    }

    /// The round's number, once it has one that the lists know.
    pub fn stored_number(&self) -> Option<u64> {
        self.is_stored.then_some(self.round.number)
    }

    /// The milliseconds since the last change that count as play. `None` away from the board.
    pub fn thought_ms(&self, now: Timestamp) -> Option<u64> {
        match self.presence {
            Presence::Away => None,
            Presence::Arrived(at) => Some(Round::thought_ms(at, now)),
            Presence::Playing => Some(Round::thought_ms(self.round.details.last_change, now)),
        }
    }

    /// What the clock shows.
    pub fn played_ms(&self, now: Timestamp) -> u64 {
        self.round.details.played_ms.saturating_add(self.thought_ms(now).unwrap_or(0))
    }

    /// Whether this window dealt the round, and did not resume it.
    pub(super) fn is_own_deal(&self) -> bool {
        !self.is_stored || self.round.version().round_id() == Sitting::id_from(self.ticket)
    }

    pub fn setup(&self) -> &Setup {
        self.round.game.setup()
    }
}

impl Context {
    /// Applies a change here and in the store's copy. `None` if it was not possible.
    pub fn perform(&mut self, change: Change) -> Option<Applied> {
        let (session, now) = (&mut self.session, self.now.wall);
        let arrived = match session.presence {
            Presence::Away => Some(now),
            Presence::Arrived(at) => Some(at),
            Presence::Playing => None,
        };
        let (sitting, after) = (Sitting::id_from(session.ticket), self.leaders.last_played());
        let after = after.map_or(0, |last| last.internal.order);
        let arrival = arrived.map(|at| Arrival { at, sitting, after });
        let applied = session.round.apply_after(arrival, &change, now)?;
        if session.presence != Presence::Away {
            session.presence = Presence::Playing;
        }
        let is_worth_keeping = !session.round.details.sprint || session.round.details.won;
        if session.is_stored {
            self.ask_store(Request::Apply(arrival, change, now));
        } else if matches!(applied, Applied::Step(_)) && is_worth_keeping {
            self.session.is_stored = true;
            self.session.round.details.name = self.player_name().clone();
            self.session.round.details.begun = now.as_millisecond();
            let (ticket, round) = (self.session.ticket, Box::new(self.session.round.clone()));
            self.ask_store(Request::Begin { ticket, round });
            // Two windows may both have dealt the challenge. The first to move has the real one.
            if self.session.round.details.daily.is_some() {
                self.ask_store(Request::List);
            }
        }
        Some(applied)
    }

    /// The board goes out of view, and the time spent looking at it is kept.
    pub fn leave_board(&mut self) {
        self.perform(Change::Leave);
        self.session.presence = Presence::Away;
    }

    /// The best score on this size of board, the round in play included.
    pub fn best_score(&self) -> u64 {
        let own = Some(self.session.round.listed())
            .filter(|listed| !listed.details.practice && !listed.details.sprint);
        self.score_to_beat().max(own.map(Round::score)).unwrap_or(0)
    }

    /// The best score of any other round on this size of board.
    pub fn score_to_beat(&self) -> Option<u64> {
        let mut best = self.leaders.best(self.session.setup().size());
        best.find(|other| Some(other.round) != self.session.stored_number())
            .map(|other| other.score)
    }

    /// Takes rounds out of the lists at once, and has the store delete them.
    pub fn delete(&mut self, rounds: &[Summary]) {
        let numbers: BTreeSet<_> = rounds.iter().map(|round| round.round).collect();
        if self.session.stored_number().is_some_and(|own| numbers.contains(&own)) {
            self.deal_next();
        }
        self.ask_store(Request::Delete(rounds.iter().map(Deletion::of).collect()));
        if let Some(mut ledger) = self.ledger.take() {
            ledger.delete(&numbers);
            self.on_ledger(ledger);
        }
    }

    /// Enters the round in play in the scores. The app does this whenever the screen changes.
    pub(super) fn update_scores(&mut self) {
        if self.session.is_stored {
            let summary = self.session.round.summary();
            if let Some(ledger) = &mut self.ledger {
                ledger.enter(summary.clone());
            }
            self.leaders.enter(summary);
        }
    }

    pub(super) fn on_ledger(&mut self, ledger: Ledger) {
        // An answer may be older than the rounds that this window has begun since.
        let last_number = ledger.last_number.max(self.leaders.last_number);
        self.leaders = ledger.leaders();
        self.leaders.last_number = last_number;
        self.follow_own_number(&ledger);
        self.learning.follow(&ledger);
        self.ledger = Some(ledger);
        self.leaders_are_current = true;
        self.mark_repeat();
        self.mark_known_seed();
        self.update_scores();
        if !self.session.is_stored {
            self.session.round.number = last_number + 1;
        }
    }

    /// A sync may have brought in an older round with the number of the one in play.
    fn follow_own_number(&mut self, ledger: &Ledger) {
        let (own, former) = (self.session.round.version(), self.session.round.number);
        let is_own = |row: &&Summary| own.covers(&row.internal.version);
        let mut rows = ledger
            .rounds()
            .iter()
            .filter(|row| self.session.is_stored && row.id() == own.round_id());
        // Numbers only ever rise, so a lower one is from a listing that is out of date.
        if let Some(number) =
            rows.find(is_own).map(|row| row.round).filter(|&number| number > former)
        {
            self.session.round.number = number;
            self.ask_store(Request::Renumber(number));
            self.notices.add(Notice::Renumbered { former, number }, self.now.uptime);
        }
    }

    pub(super) fn on_numbered(&mut self, ticket: u64, number: u64) {
        if ticket == self.session.ticket && number != self.session.round.number {
            let outdated = self.session.round.summary();
            if let Some(ledger) = &mut self.ledger {
                ledger.remove(&outdated);
            }
            self.leaders.remove(&outdated);
            self.session.round.number = number;
            self.update_scores();
            self.ask_store(Request::List);
        }
    }
}
