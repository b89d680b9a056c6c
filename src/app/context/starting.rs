//! Chooses the round to play, by continuing an unfinished round or starting a new one.

use jiff::Timestamp;
use jiff::civil::Date;

use super::current::CurrentRound;
use crate::app::{Context, Outcome};
use crate::game::{Game, Setup, Size};
use crate::rounds::{Change, Round, RoundKind, RoundSummary, Scores, daily, sprint};
use crate::store::Request;

/// Creates the round that is current at launch, with the size and target of the last one played.
pub(super) fn initial_round(scores: &Scores, seed: u64, now: Timestamp) -> Round {
    let last_setup =
        scores.last_played().map(|last| Setup::with_random_start(last.size, last.target, seed));
    let game = Game::new(last_setup.unwrap_or(Setup::classic(seed)));
    Round::new(scores.last_number + 1, game, RoundKind::Standard, now)
}

impl Context {
    /// Returns the round that `Y` in the menu would continue.
    pub fn continuable_round(&self) -> Option<&RoundSummary> {
        self.results().round_to_continue()
    }

    /// Returns the setup that `Y` in the menu starts if there is nothing to continue. It has the
    /// board size and target tile of the player's last round, ignoring practice and sprints.
    pub fn last_ranked_setup(&self, seed: u64) -> Setup {
        let last = self.results().last_ranked_round();
        last.map_or(Setup::classic(seed), |last| {
            Setup::with_random_start(last.size, last.target, seed)
        })
    }

    /// Returns the board size of the round that `Y` in the menu would continue or start.
    pub fn next_round_board_size(&self) -> Size {
        self.continuable_round().map_or(self.last_ranked_setup(0).size(), |round| round.size)
    }

    pub fn continue_or_start(&mut self) -> Outcome {
        self.load_menu_scores_then(|cx| match cx.continuable_round() {
            Some(round) => cx.resume_round(round.clone(), Self::start_with_last_setup),
            None => cx.start_with_last_setup(),
        })
    }

    fn start_with_last_setup(&mut self) -> Outcome {
        let seed = self.random_number();
        self.start_round_with_setup(self.last_ranked_setup(seed))
    }

    pub fn start_classic_round(&mut self) -> Outcome {
        let seed = self.random_number();
        self.start_round_with_setup(Setup::classic(seed))
    }

    /// Returns a setup with the board size and target tile of the last sprint (a timed race). Only
    /// won sprints are saved, so one started since launch takes priority over the saved ones.
    pub fn default_sprint_setup(&self, seed: u64) -> Setup {
        let sprints = self.results().rounds().filter(|round| round.kind() == RoundKind::Sprint);
        let last_won = sprints
            .max_by_key(|round| round.last_played_sort_key())
            .map(|won| (won.size, won.target));
        let classic = (Size::CLASSIC, sprint::default_target(Size::CLASSIC));
        let (size, target) = self.last_sprint.or(last_won).unwrap_or(classic);
        Setup::with_random_start(size, target, seed)
    }

    pub fn play_sprint(&mut self) -> Outcome {
        self.load_all_scores_then(|cx| {
            let seed = cx.random_number();
            cx.start_round(Game::new(cx.default_sprint_setup(seed)), RoundKind::Sprint)
        })
    }

    pub fn play_daily(&mut self) -> Outcome {
        self.load_menu_scores_then(|cx| {
            match cx.results().daily_attempts().resumable_attempt(cx.today()) {
                Some(attempt) => cx.resume_round(attempt.clone(), Self::start_daily_round),
                None => cx.start_daily_round(),
            }
        })
    }

    /// Starts the daily challenge for `date` as practice, or resumes an unfinished attempt at it.
    pub fn practise_daily(&mut self, date: Date) -> Outcome {
        match self.results().daily_attempts().resumable_attempt(date) {
            Some(attempt) => self.resume_round(attempt.clone(), |_| Outcome::Stay),
            None => self.start_round(
                Game::new(daily::setup_for_date(date)),
                RoundKind::Practice(Some(date)),
            ),
        }
    }

    fn start_daily_round(&mut self) -> Outcome {
        self.start_round_with_setup(daily::setup_for_date(self.today()))
    }

    /// Starts a round with a setup that the player chose. If the setup is that of today's daily
    /// challenge (say, from a command line that a friend shared), this plays the challenge.
    pub fn start_chosen_setup(&mut self, setup: Setup) -> Outcome {
        match daily::challenge_date_of(&setup) {
            Some(_) if setup == daily::setup_for_date(self.today()) => self.play_daily(),
            // This is another day's challenge. Load the scores to see if the player has tried it.
            Some(_) => self.load_menu_scores_then(move |cx| cx.start_round_with_setup(setup)),
            None => self.start_round_with_setup(setup),
        }
    }

    /// Starts a round with the current size and target and a new seed.
    pub fn start_next_round(&mut self) -> Outcome {
        let (setup, seed) = (*self.current.setup(), self.random_number());
        let next = Setup::with_random_start(setup.size(), setup.target(), seed);
        match self.current.kind() {
            RoundKind::Sprint => self.start_round(Game::new(next), RoundKind::Sprint),
            _ => self.start_round_with_setup(next),
        }
    }

    /// Starts a new practice round from the current position of `game`.
    pub fn start_practice_from(&mut self, game: &Game) -> Outcome {
        let seed = self.random_number();
        self.start_round(game.with_reseeded_future_spawns(seed), RoundKind::Practice(None))
    }

    /// Turns the current round into a practice round, which cannot enter the high scores. If it
    /// already has points, it is ended so that they still count, and play continues in a copy.
    pub fn continue_as_practice(&mut self) {
        if self.current.round().state_for_score_lists().score() == 0 {
            self.apply_change(Change::Practice);
            return;
        }
        self.apply_change(Change::End);
        let seed = self.random_number();
        let original = self.current.round();
        let game = original.game.with_reseeded_future_spawns(seed);
        let mut copy = Round::new(0, game, RoundKind::Practice(None), self.now.wall_clock);
        copy.metadata.won = original.metadata.won;
        copy.metadata.played_ms = original.metadata.played_ms;
        copy.metadata.tile_times.clone_from(&original.metadata.tile_times);
        self.install_new_round(copy);
    }

    pub fn start_round_with_setup(&mut self, setup: Setup) -> Outcome {
        self.start_round(Game::new(setup), RoundKind::for_new_round(&setup, || self.today()))
    }

    pub fn start_round(&mut self, game: Game, kind: RoundKind) -> Outcome {
        self.install_new_round(Round::new(0, game, kind, self.now.wall_clock));
        Outcome::ShowCurrentRound
    }

    fn install_new_round(&mut self, round: Round) {
        if self.current.is_stored() {
            self.send_store_request(Request::CloseRound);
        }
        if round.kind() == RoundKind::Sprint {
            self.last_sprint = Some((round.game.setup().size(), round.game.setup().target()));
        }
        let next = CurrentRound::new_unstored(round, self.random_number());
        self.replace_round(next);
        self.current.set_number(self.scores.last_number + 1);
        self.mark_practice_if_daily_repeat();
        self.mark_assisted_if_seed_known();
    }

    /// Marks the round as assisted if the player has played its seed before, and so knows which
    /// tiles will appear. A resumed round is left unchanged.
    pub(super) fn mark_assisted_if_seed_known(&mut self) {
        let (summary, details) = (self.current.round().summary(), &self.current.round().metadata);
        let was_played = self.results().rounds().any(|other| {
            other.internal.seed == summary.internal.seed
                && other.size == summary.size
                && (!self.current.is_stored() || other.internal.begun < details.begun)
        });
        if summary.internal.seed.is_some()
            && !details.known_seed
            && self.current.is_newly_started()
            && was_played
        {
            self.apply_change(Change::KnownSeed);
        }
    }

    /// Marks the current round as practice if it is a daily challenge that the player has already
    /// attempted, since only the first attempt counts.
    pub(super) fn mark_practice_if_daily_repeat(&mut self) {
        let mut summary = self.current.round().summary();
        if !self.current.is_stored() {
            // The round has no moves yet, so make its summary sort after every other attempt.
            summary.practice = true;
            summary.internal.begun = i64::MAX;
        }
        let dailies = self.round_results().daily_attempts();
        if !self.current.kind().is_practice() && dailies.is_repeat(&summary) {
            // `apply_change` rejects a finished round, so also set the flag in memory. It need not
            // be saved, because the score lists detect repeated attempts themselves.
            self.apply_change(Change::Practice);
            self.current.make_practice();
        }
    }
}
