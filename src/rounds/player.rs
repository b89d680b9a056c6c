//! A player is an id, and a name is a label. Ids with the same name are listed as one player.
//!
//! A round keeps the id and the name that it was played under. A [`Naming`] gives some ids a name,
//! and is applied whenever rounds are listed. So no round is rewritten, and a rename also covers
//! the rounds that those ids play on another machine before the naming is synced there.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{PlayerName, Session};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub u64);

impl PlayerId {
    pub fn from_random(random: u64) -> Self {
        Self(Session::id_from_random(random))
    }
}

/// A player's id, with the name that it had when this value was made.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub name: PlayerName,
}

/// A stored record that gives a name to some ids, because a player was added or renamed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Naming {
    /// Higher than that of any naming known when this one was made, so that a wrong clock cannot
    /// reorder them.
    order: u64,
    /// Not a [`PlayerName`], because namings that differ only in case must stay distinct.
    name: String,
    ids: BTreeSet<PlayerId>,
    /// The id that was playing where the naming was made.
    by: Option<PlayerId>,
}

impl Naming {
    /// Returns a naming that any other overrules.
    pub fn initial(name: String, ids: BTreeSet<PlayerId>) -> Self {
        Self { order: 0, name, ids, by: None }
    }
}

/// All known namings, and the name that each id has as a result.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "BTreeSet<Naming>", into = "BTreeSet<Naming>")]
pub struct Namings {
    records: BTreeSet<Naming>,
    names: BTreeMap<PlayerId, PlayerName>,
}

impl Namings {
    pub fn records(&self) -> &BTreeSet<Naming> {
        &self.records
    }

    /// Returns a naming that overrules all of these.
    pub fn new_naming(
        &self,
        name: &PlayerName,
        ids: BTreeSet<PlayerId>,
        by: Option<PlayerId>,
    ) -> Naming {
        let order = self.records.last().map_or(0, |last| last.order).saturating_add(1);
        Naming { order, name: name.to_string(), ids, by }
    }

    /// Returns the name of `id`, or `None` if it still has the name that it first played under.
    pub fn name_of(&self, id: PlayerId) -> Option<&PlayerName> {
        self.names.get(&id)
    }

    /// Returns `player` under their latest name.
    pub fn apply_to(&self, player: Player) -> Player {
        let name = self.name_of(player.id).cloned().unwrap_or(player.name);
        Player { name, ..player }
    }

    pub fn named_ids(&self) -> impl Iterator<Item = (PlayerId, &PlayerName)> {
        self.names.iter().map(|(&id, name)| (id, name))
    }
}

impl From<BTreeSet<Naming>> for Namings {
    fn from(records: BTreeSet<Naming>) -> Self {
        let mut names = BTreeMap::new();
        for simultaneous in Vec::from_iter(&records).chunk_by(|a, b| a.order == b.order) {
            for naming in simultaneous {
                let name = PlayerName::from(naming.name.as_str());
                names.extend(naming.ids.iter().map(|&id| (id, name.clone())));
            }
            // Two people who shared a name may each rename it before the next sync. Each keeps the
            // name that they chose.
            for naming in simultaneous {
                let own_id = naming.by.filter(|by| naming.ids.contains(by));
                names.extend(own_id.map(|id| (id, naming.name.as_str().into())));
            }
        }
        Self { records, names }
    }
}

impl From<Namings> for BTreeSet<Naming> {
    fn from(namings: Namings) -> Self {
        namings.records
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOTH: [PlayerId; 2] = [PlayerId(1), PlayerId(2)];

    fn names_of_both(records: impl IntoIterator<Item = Naming>) -> [String; 2] {
        let namings = Namings::from(BTreeSet::from_iter(records));
        BOTH.map(|id| namings.name_of(id).unwrap().to_string())
    }

    #[test]
    fn a_later_naming_overrules_an_earlier_one_for_its_own_ids_only() {
        let first = Namings::default().new_naming(&"zoe".into(), BOTH.into(), None);
        let known = Namings::from(BTreeSet::from([first.clone()]));
        let second = known.new_naming(&"ada".into(), [BOTH[1]].into(), None);
        assert_eq!(names_of_both([second, first]), ["zoe", "ada"]);
    }

    #[test]
    fn two_people_who_rename_their_shared_name_at_once_each_get_their_own() {
        let rename = |(name, by): (&str, PlayerId)| {
            Namings::default().new_naming(&name.into(), BOTH.into(), Some(by))
        };
        assert_eq!(names_of_both([("A", BOTH[0]), ("B", BOTH[1])].map(rename)), ["A", "B"]);
    }
}
