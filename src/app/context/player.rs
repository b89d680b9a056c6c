//! Who is playing, and what is theirs. Someone who plays alone never hears of names.

use super::Context;
use crate::game::Size;
use crate::rounds::daily::Dailies;
use crate::rounds::{Name, Ranking, Round, Summary};
use crate::text::tr;

impl Context {
    pub fn player_name(&self) -> &Name {
        self.chosen_name().unwrap_or(&self.environment.login)
    }

    fn chosen_name(&self) -> Option<&Name> {
        Some(&self.settings.name).filter(|name| !name.as_str().is_empty())
    }

    /// The names in the history, and a new one that has been chosen but has yet to play.
    pub fn players(&self) -> Vec<&Name> {
        let known = self.scores.names();
        known.iter().chain(self.chosen_name().filter(|name| !known.contains(name))).collect()
    }

    pub fn is_shared(&self) -> bool {
        self.players().len() > 1
    }

    /// Whose the round in play is. One that is resumed from the history may be another player's.
    pub fn round_owner(&self) -> &Name {
        if self.current.is_stored() {
            &self.current.round().details.name
        } else {
            self.player_name()
        }
    }

    /// The best score of the round's owner on this size of board, the round itself included.
    pub fn best_score(&self) -> u64 {
        let own = Some(self.current.round().listed())
            .filter(|own| own.kind().ranking() == Ranking::HighScores);
        self.score_to_beat().max(own.map(Round::score)).unwrap_or(0)
    }

    /// The same for their other rounds.
    pub fn score_to_beat(&self) -> Option<u64> {
        let mut rounds = self.high_scores_of(self.round_owner(), self.current.setup().size());
        rounds.find(|other| !self.current.is(other)).map(|other| other.score)
    }

    /// Best first.
    pub fn high_scores_of(&self, name: &Name, size: Size) -> impl Iterator<Item = &Summary> {
        let table = self.scores.table(size);
        let is_shared = self.is_shared();
        table.iter().filter(move |round| !is_shared || round.name == *name)
    }

    pub fn dailies(&self) -> Dailies<'_> {
        self.scores.dailies(self.player_name())
    }

    /// `Streak 4`, once that player has one.
    pub fn streak_label(&self, name: &Name) -> Option<String> {
        let days = self.scores.dailies(name).streak(self.today());
        (days > 0).then(|| tr!(self.texts, "daily-streak", days = days))
    }
}
