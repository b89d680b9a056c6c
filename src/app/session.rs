//! The round in play: dealing it, changing it, and keeping the store and the scores in step.

use jiff::Timestamp;

use super::motion::Motion;
use super::{Context, Outcome};
use crate::coach::Mistake;
use crate::game::{Board, Game, Setup};
use crate::rounds::{Applied, Arrival, Change, Leaders, Ledger, Name, Round, Sitting, daily};
use crate::store::Request;

/// There always is a round in play, if only a deal that nobody has looked at.
pub struct Session {
    pub round: Round,
    /// Names the round to the store, since its number may yet change, and names this sitting.
    ticket: u64,
    /// A round is stored, and takes its number, at its first step.
    pub is_stored: bool,
    /// Asking again about the same board is not another hint.
    pub last_hinted: Option<Board>,
    /// The latest step, for as long as its board is the one on screen.
    pub motion: Option<Motion>,
    pub presence: Presence,
    /// What the tutor last found.
    pub blunder: Option<Mistake>,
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
            presence: Presence::Away,
            blunder: None,
        }
    }

    /// The round's number, once it has one that the lists know.
    pub fn stored_number(&self) -> Option<u64> {
        self.is_stored.then_some(self.round.number)
    }

    /// The milliseconds since the last change that would count as play. `None` during a pause.
    pub fn thought_ms(&self, now: Timestamp) -> Option<u64> {
        match self.presence {
            Presence::Away => None,
            Presence::Arrived(at) => Round::thought_ms(at, now),
            Presence::Playing => Round::thought_ms(self.round.details.last_change, now),
        }
    }

    pub fn setup(&self) -> &Setup {
        self.round.game.setup()
    }
}

/// Choosing the round to play.
impl Context {
    /// The round that Y in the menu would continue.
    pub fn continuable(&self) -> Option<u64> {
        self.leaders.to_continue().map(|round| round.round)
    }

    pub fn continue_or_start(&mut self) -> Outcome {
        self.with_scores(|cx| match cx.continuable() {
            Some(number) => cx.resume(number, Self::start_plain_round),
            None => cx.start_plain_round(),
        })
    }

    /// Shows the deal that is waiting, unless it is a special one that the player turned down.
    pub(super) fn start_plain_round(&mut self) -> Outcome {
        let round = &self.session.round;
        let is_special = round.details.practice || round.details.daily.is_some();
        if self.session.is_stored || round.is_finished() || is_special {
            return self.deal_next();
        }
        Outcome::ShowRound
    }

    pub fn play_daily(&mut self) -> Outcome {
        self.with_scores(|cx| {
            match daily::try_to_resume(cx.known_rounds(), daily::today(cx.now.wall)) {
                Some(unfinished) => cx.resume(unfinished.round, Self::deal_daily),
                None => cx.deal_daily(),
            }
        })
    }

    fn deal_daily(&mut self) -> Outcome {
        self.deal(Game::new(daily::setup(daily::today(self.now.wall))))
    }

    /// The command that a friend shared is, on its own day, the daily challenge itself.
    pub(super) fn deal_chosen(&mut self, setup: Setup) -> Outcome {
        if setup == daily::setup(daily::today(self.now.wall)) {
            return self.play_daily();
        }
        if daily::date_of(&setup).is_some() {
            // Only the scores can tell whether it repeats an earlier challenge.
            return self.with_scores(move |cx| cx.deal(Game::new(setup)));
        }
        self.deal(Game::new(setup))
    }

    /// A round like the present one, with a fresh seed.
    pub fn deal_next(&mut self) -> Outcome {
        let (setup, seed) = (*self.session.setup(), self.random_number());
        self.deal(Game::new(Setup::dealt(setup.size(), setup.target(), seed)))
    }

    /// Plays on from where `game` stands, as a new practice round.
    pub fn take_over(&mut self, game: &Game) -> Outcome {
        let seed = self.random_number();
        let outcome = self.deal(game.with_fresh_tiles(seed));
        let details = &mut self.session.round.details;
        (details.practice, details.daily) = (true, None);
        outcome
    }

    pub fn deal(&mut self, game: Game) -> Outcome {
        // The round that is being left goes into the scores, so that the next number is right.
        self.update_scores();
        if self.session.is_stored {
            self.ask_store(Request::Close);
        }
        let mut round =
            Round::new(self.leaders.last_number + 1, game, Name::default(), self.now.wall);
        round.details.daily =
            daily::date_of(round.game.setup()).filter(|&day| day == daily::today(self.now.wall));
        self.session = Session::new(round, self.random_number(), false);
        self.mark_repeat();
        Outcome::ShowRound
    }

    /// Makes the round in play practice if it repeats a daily challenge.
    fn mark_repeat(&mut self) {
        let mut own = self.session.round.summary();
        if !self.session.is_stored {
            own.internal.begun = i64::MAX;
        }
        if !self.session.round.details.practice && daily::is_repeat(&own, self.known_rounds()) {
            // A finished round takes no change, but the lists mark a repeat by themselves.
            self.perform(Change::Practice);
            self.session.round.details.practice = true;
        }
    }
}

/// Playing it.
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
        if session.is_stored {
            self.ask_store(Request::Apply(arrival, change, now));
        } else if matches!(applied, Applied::Step(_)) {
            self.session.is_stored = true;
            self.session.round.details.name = self.player_name().clone();
            self.session.round.details.begun = self.session.round.details.order;
            let (ticket, round) = (self.session.ticket, Box::new(self.session.round.clone()));
            self.ask_store(Request::Begin { ticket, round });
            // Two windows may both have dealt the challenge. The first to move has the real one.
            if self.session.round.details.daily.is_some() {
                self.ask_store(Request::List);
            }
        }
        Some(applied)
    }

    /// The best score on this size of board, the round in play included.
    pub fn best_score(&self) -> u64 {
        let mut best = self.leaders.best(self.session.setup().size());
        let other = best.find(|other| Some(other.round) != self.session.stored_number());
        let own = Some(self.session.round.listed()).filter(|listed| !listed.details.practice);
        other.map(|other| other.score).max(own.map(Round::score)).unwrap_or(0)
    }

    /// Enters the round in play in the scores. The app does this whenever the screen changes.
    pub(super) fn update_scores(&mut self) {
        if self.session.is_stored {
            let summary = self.session.round.summary();
            self.ledger.iter_mut().for_each(|ledger| ledger.enter(summary.clone()));
            self.leaders.enter(summary);
        }
    }

    pub(super) fn on_ledger(&mut self, ledger: Ledger) {
        // An answer may be older than the rounds that this window has begun since.
        let last_number = ledger.last_number.max(self.leaders.last_number);
        self.leaders = ledger.leaders();
        self.leaders.last_number = last_number;
        (self.ledger, self.leaders_are_current) = (Some(ledger), true);
        self.mark_repeat();
        self.update_scores();
        if !self.session.is_stored {
            self.session.round.number = last_number + 1;
        }
    }

    pub(super) fn on_numbered(&mut self, ticket: u64, number: u64) {
        if ticket == self.session.ticket && number != self.session.round.number {
            let outdated = self.session.round.summary();
            self.ledger.iter_mut().for_each(|ledger| ledger.remove(&outdated));
            self.leaders.remove(&outdated);
            self.session.round.number = number;
            self.update_scores();
            self.ask_store(Request::List);
        }
    }
}
