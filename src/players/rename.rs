//! Works out what a rename would change, so that the player can be asked before it merges two
//! players.

use std::collections::BTreeSet;

use crate::learning::LearningUpdate;
use crate::rounds::{Naming, Player, PlayerName, RoundSummary, Scores};

/// A rename that has not been stored yet.
#[derive(Clone, Debug)]
pub struct Rename {
    pub old: PlayerName,
    pub new: PlayerName,
    pub naming: Naming,
    /// What changes because another player is already called `new`.
    pub merge: Option<Merge>,
}

#[derive(Clone, Debug)]
pub struct Merge {
    /// How many rounds are listed under the old name, and under the new one.
    pub round_counts: [usize; 2],
    /// The dailies that become practice, because the other player began the same day's first.
    pub demoted_dailies: Vec<RoundSummary>,
}

impl Rename {
    /// Plans to rename the ids that this machine knows as `old`, and no others.
    pub fn plan(
        [old, new]: [&PlayerName; 2],
        current: &Player,
        scores: &Scores,
        learning: &[LearningUpdate],
    ) -> Self {
        // Someone who has played no round is known only from their drills, or from playing now.
        let others = learning.iter().filter_map(LearningUpdate::player).chain([current.clone()]);
        let others = others.map(|player| scores.namings().apply_to(player));
        let mut ids = BTreeSet::from_iter(scores.ids_named(old));
        ids.extend(others.filter(|player| player.name == *old).map(|player| player.id));

        let other_player = scores.player_names().get(new).filter(|&name| name != old);
        let new = other_player.unwrap_or(new);
        let naming = scores.namings().new_naming(new, ids, Some(current.id));
        let merge = other_player.map(|_| Merge {
            round_counts: [old, new].map(|name| scores.results_of(name).rounds().count()),
            demoted_dailies: demoted_dailies(scores, &naming),
        });
        Self { old: old.clone(), new: new.clone(), naming, merge }
    }
}

fn demoted_dailies(scores: &Scores, naming: &Naming) -> Vec<RoundSummary> {
    let dailies = || scores.rounds().iter().filter(|round| round.internal.seed_date.is_some());
    let namings = BTreeSet::from([naming.clone()]).into();
    let merged = Scores::new(dailies().cloned().collect(), 0, namings);
    let is_demoted = |round: &&RoundSummary| {
        !round.practice && merged.row_of(&round.reference()).is_some_and(|after| after.practice)
    };
    let mut demoted = Vec::from_iter(dailies().filter(is_demoted).cloned());
    demoted.sort_by_key(|round| round.round);
    demoted
}
