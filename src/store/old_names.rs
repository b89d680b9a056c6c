//! The names that rounds and drill answers from before format 5 are listed under.
//!
//! Format 4 had no player ids. It stored a name and a generation, which counts the earlier players
//! who gave up that name, and applied its renames to those. The store does the same as it reads.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use crate::learning::{DrillPlayer, LearningUpdate};
use crate::rounds::{Player, PlayerName, Round, RoundSummary};

/// Names are plain strings here, because format 4 compared them exactly.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
struct OldPlayer {
    name: String,
    generation: u32,
}

/// The contents of a `players/renamed-….json` file.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub struct OldRename {
    order: u64,
    from: OldPlayer,
    to: String,
}

/// The last name of each player that a rename affected.
#[derive(Default)]
pub struct OldNames(BTreeMap<OldPlayer, String>);

impl OldNames {
    pub fn from_renames(renames: &BTreeSet<OldRename>) -> Self {
        let mut names = Self::default();
        for OldRename { from, to, .. } in renames {
            let old = names.0.get(from).unwrap_or(&from.name).clone();
            let affected = [from.clone(), names.player_named(&old), names.player_named(to)];
            for name in names.0.values_mut().filter(|name| **name == old) {
                name.clone_from(to);
            }
            names.0.extend(affected.map(|player| (player, to.clone())));
        }
        names
    }

    /// Returns the name that the last player who was called `name` ended up with.
    pub fn latest_name(&self, name: &PlayerName) -> PlayerName {
        self.last_player_with_name(name.as_str()).map_or(name.as_str(), |(_, last)| last).into()
    }

    pub fn apply_to_round(&self, round: &mut Round) {
        if round.metadata.player_id.is_none() {
            let mut player = round.player();
            self.rename(&mut player.name, round.metadata.name_generation);
            round.set_player(player);
        }
    }

    pub fn apply_to_summary(&self, row: &mut RoundSummary) {
        if row.internal.player_id.is_none() {
            self.rename(&mut row.name, row.internal.name_generation);
        }
    }

    pub fn apply_to_answer(&self, update: &mut LearningUpdate) {
        if let LearningUpdate::Tried { player: Some(player), .. } = update
            && let DrillPlayer { name, generation, id: None } = player
        {
            self.rename(name, *generation);
        }
    }

    /// Returns the player of `round` under the name that this folder's old renames give them.
    pub fn player_of_round(&self, round: &Round) -> Player {
        let mut row = round.summary();
        self.apply_to_summary(&mut row);
        Player { id: row.player_id(), name: row.name }
    }

    /// Like [`Self::player_of_round`], for a drill answer.
    pub fn player_of_answer(&self, update: &LearningUpdate) -> Option<Player> {
        let mut update = update.clone();
        self.apply_to_answer(&mut update);
        update.player()
    }

    fn rename(&self, name: &mut PlayerName, generation: Option<u32>) {
        let player = OldPlayer { name: name.to_string(), generation: generation.unwrap_or(0) };
        if let Some(last) = self.0.get(&player) {
            *name = last.as_str().into();
        }
    }

    fn player_named(&self, name: &str) -> OldPlayer {
        let generation = match self.last_player_with_name(name) {
            Some((owner, last)) if last == name => owner.generation,
            Some((owner, _)) => owner.generation.saturating_add(1),
            None => 0,
        };
        OldPlayer { name: name.to_owned(), generation }
    }

    fn last_player_with_name(&self, name: &str) -> Option<(&OldPlayer, &String)> {
        self.0.iter().rfind(|(player, _)| player.name == name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Takes each rename as the old name, its generation and the new name.
    fn old_names(renames: &[(&str, u32, &str)]) -> OldNames {
        let rename = |(&(name, generation, to), order): (&(&str, u32, &str), u64)| OldRename {
            order,
            from: OldPlayer { name: name.into(), generation },
            to: to.into(),
        };
        OldNames::from_renames(&renames.iter().zip(1..).map(rename).collect())
    }

    fn listed_name(names: &OldNames, name: &str, generation: u32) -> String {
        let mut name = name.into();
        names.rename(&mut name, Some(generation));
        name.to_string()
    }

    #[test]
    fn two_players_who_swapped_names_stay_swapped() {
        let names = old_names(&[("ada", 0, "x"), ("bob", 0, "ada"), ("x", 0, "bob")]);
        assert_eq!(["ada", "bob"].map(|name| listed_name(&names, name, 0)), ["bob", "ada"]);
        assert_eq!(names.latest_name(&"ada".into()).as_str(), "ada");
    }

    #[test]
    fn a_newcomer_who_took_a_freed_name_stays_another_player() {
        let names = old_names(&[("ada", 0, "bob"), ("ada", 1, "ada")]);
        assert_eq!([0, 1].map(|nth| listed_name(&names, "ada", nth)), ["bob", "ada"]);
    }

    #[test]
    fn one_player_who_was_renamed_on_two_machines_stays_one() {
        let names = old_names(&[("ada", 0, "bob"), ("ada", 0, "cy")]);
        assert_eq!(["ada", "bob", "cy"].map(|name| listed_name(&names, name, 0)), ["cy"; 3]);
    }
}
