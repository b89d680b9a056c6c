//! Renaming players.
//!
//! A round keeps the name that it was played under. Each rename is stored as a separate record, and
//! applied whenever rounds are listed. No round is rewritten, and the rename also covers rounds
//! played on another machine before the record is synced there.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::PlayerName;

/// A player's identity as stored in files.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Player {
    pub name: PlayerName,
    /// How many earlier players gave up this name. This lets a new player reuse a name without
    /// inheriting its former owner's rounds.
    pub generation: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rename {
    /// A sequence number, higher than that of any name change known when this one was made. Name
    /// changes are applied in this order, so a wrong clock cannot reorder them.
    order: u64,
    from: Player,
    to: PlayerName,
}

/// All known player name changes, and the current names that result from them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "BTreeSet<Rename>", into = "BTreeSet<Rename>")]
pub struct Renames {
    notes: BTreeSet<Rename>,
    /// The current name of each player affected by a rename.
    names: BTreeMap<Player, PlayerName>,
}

impl Renames {
    pub fn records(&self) -> &BTreeSet<Rename> {
        &self.notes
    }

    /// Returns a record that renames the player called `old` to `new`. If another player is already
    /// called `new`, the two players are merged.
    pub fn new_record(&self, old: &PlayerName, new: &PlayerName) -> Rename {
        let order = self.notes.last().map_or(0, |last| last.order).saturating_add(1);
        Rename { order, from: self.player_named(old), to: new.clone() }
    }

    /// Returns the identity to store for the player who is currently called `name`.
    pub fn player_named(&self, name: &PlayerName) -> Player {
        let generation = match self.last_player_with_name(name) {
            Some((owner, current)) if current == name => owner.generation,
            Some((owner, _)) => owner.generation.saturating_add(1),
            None => 0,
        };
        Player { name: name.clone(), generation }
    }

    /// Returns the current name of the [`Player`] who has this `name` and `generation`.
    pub fn current_name_of_player<'a>(
        &'a self,
        name: &'a PlayerName,
        generation: u32,
    ) -> &'a PlayerName {
        if self.names.is_empty() {
            return name;
        }
        self.names.get(&Player { name: name.clone(), generation }).unwrap_or(name)
    }

    /// Returns the current name of the last player who was called `name`. Use this when only a name
    /// is known and not a full [`Player`], as with a login name or a name from the settings.
    pub fn resolve_current_name<'a>(&'a self, name: &'a PlayerName) -> &'a PlayerName {
        self.last_player_with_name(name).map_or(name, |(_, current)| current)
    }

    fn last_player_with_name(&self, name: &PlayerName) -> Option<(&Player, &PlayerName)> {
        self.names.iter().rfind(|(player, _)| player.name == *name)
    }

    fn apply(&mut self, Rename { from, to, .. }: &Rename) {
        let old = self.current_name_of_player(&from.name, from.generation).clone();
        let affected = [from.clone(), self.player_named(&old), self.player_named(to)];
        for name in self.names.values_mut().filter(|name| **name == old) {
            name.clone_from(to);
        }
        self.names.extend(affected.map(|player| (player, to.clone())));
    }
}

impl From<BTreeSet<Rename>> for Renames {
    fn from(records: BTreeSet<Rename>) -> Self {
        let mut renames = Self::default();
        for record in &records {
            renames.apply(record);
        }
        Self { notes: records, ..renames }
    }
}

impl From<Renames> for BTreeSet<Rename> {
    fn from(renames: Renames) -> Self {
        renames.notes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_rename(renames: &Renames, old: &str, new: &str) -> Renames {
        let record = renames.new_record(&old.into(), &new.into());
        BTreeSet::from_iter(renames.notes.iter().cloned().chain([record])).into()
    }

    fn current_name(renames: &Renames, player: &Player) -> String {
        renames.current_name_of_player(&player.name, player.generation).to_string()
    }

    #[test]
    fn two_players_can_swap_names() {
        let start = Renames::default();
        let players = ["ada", "bob"].map(|name| start.player_named(&name.into()));
        let swapped =
            with_rename(&with_rename(&with_rename(&start, "ada", "x"), "bob", "ada"), "x", "bob");
        assert_eq!(players.map(|player| current_name(&swapped, &player)), ["bob", "ada"]);
        let newly_recorded = swapped.player_named(&"ada".into());
        assert_eq!(current_name(&swapped, &newly_recorded), "ada");
        assert_eq!(swapped.resolve_current_name(&"ada".into()).as_str(), "ada");
    }

    #[test]
    fn a_newcomer_with_a_freed_name_is_another_player() {
        let renamed = with_rename(&Renames::default(), "ada", "bob");
        assert_eq!(renamed.resolve_current_name(&"ada".into()).as_str(), "bob");
        let added = with_rename(&renamed, "ada", "ada");
        let [first, second] = [0, 1].map(|generation| Player { name: "ada".into(), generation });
        assert_eq!(added.player_named(&"ada".into()), second);
        assert_eq!([current_name(&added, &first), current_name(&added, &second)], ["bob", "ada"]);
    }

    #[test]
    fn two_machines_that_rename_one_player_still_have_one_player() {
        let [here, there] = ["bob", "cy"].map(|new| with_rename(&Renames::default(), "ada", new));
        let recorded = [(&here, "bob"), (&there, "cy")]
            .map(|(renames, name)| renames.player_named(&name.into()));
        let both = Renames::from(&here.notes | &there.notes);
        assert_eq!(recorded.map(|player| current_name(&both, &player)), ["cy", "cy"]);
        assert_eq!(both.resolve_current_name(&"ada".into()).as_str(), "cy");
    }
}
