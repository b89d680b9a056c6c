//! A property test in which three people, each on their own machine, play, rename themselves, add
//! players, and import or sync each other's folders. Two of them share a login name.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::game::testing::seeded_proptest_config;
use crate::rounds::testing::{fresh_round, play_any_move};
use crate::store::{Folders, Store};

const LOGINS: [&str; 3] = ["user", "user", "cy"];
const NAMES: [&str; 6] = ["user", "a", "A", "b", "c", "cy"];

#[derive(Clone, Debug)]
enum Event {
    Play,
    Rename { name: &'static str, confirms_merge: bool },
    Switch(&'static str),
    Import { from: usize },
    Sync { from: usize },
}

fn any_event() -> impl Strategy<Value = Event> {
    let name = || prop::sample::select(&NAMES[..]);
    prop_oneof![
        4 => Just(Event::Play),
        4 => (name(), prop::bool::weighted(0.2))
            .prop_map(|(name, confirms_merge)| Event::Rename { name, confirms_merge }),
        1 => name().prop_map(Event::Switch),
        1 => (0..3_usize).prop_map(|from| Event::Import { from }),
        2 => (0..3_usize).prop_map(|from| Event::Sync { from }),
    ]
}

/// What the people did and chose.
#[derive(Default)]
struct World {
    /// The person who played each round, by its seed.
    played_by: BTreeMap<u64, usize>,
    /// Each person's login, and every name that they have typed.
    chosen_names: [BTreeSet<PlayerName>; 3],
    /// People with the same number have confirmed a merge, or were seen together under a name that
    /// both had chosen. After that they are one player, whom either may rename.
    groups: [usize; 3],
}

impl World {
    fn join(&mut self, one: usize, other: usize) {
        let (kept, gone) = (self.groups[one], self.groups[other]);
        self.groups = self.groups.map(|group| if group == gone { kept } else { group });
    }

    /// Returns whether `person`, or someone who is one player with them, has chosen `name`.
    fn has_chosen(&self, person: usize, name: &PlayerName) -> bool {
        (0..3).any(|other| {
            self.groups[other] == self.groups[person] && self.chosen_names[other].contains(name)
        })
    }

    /// Checks that every round is listed under a name that its player chose.
    fn check(&self, scores: &Scores) {
        for round in scores.rounds() {
            let person = self.played_by[&round.internal.seed.unwrap()];
            assert!(self.has_chosen(person, &round.name), "{person} is listed as {}", round.name);
        }
    }

    /// Joins `person` with everyone whose rounds or choice of name they see under their own name.
    fn join_namesakes(&mut self, person: usize, name: &PlayerName, scores: &Scores, ids: &Ids) {
        for id in scores.ids_named(name) {
            self.join(person, ids[&id]);
        }
    }
}

/// The person on whose machine each id was made.
type Ids = BTreeMap<PlayerId, usize>;

fn open_store(folder: &TempDir) -> Store {
    Store::new(Folders::under_one_folder(folder.path()))
}

fn copy_history(from: &TempDir, to: &TempDir) {
    for folder in ["rounds", "players"] {
        fs::create_dir_all(to.path().join(folder)).unwrap();
        for file in fs::read_dir(from.path().join(folder)).into_iter().flatten().flatten() {
            fs::write(
                to.path().join(folder).join(file.file_name()),
                fs::read(file.path()).unwrap(),
            )
            .unwrap();
        }
    }
}

proptest! {
    #![proptest_config(seeded_proptest_config(100))]

    #[test]
    fn two_peoples_rounds_share_a_name_only_if_both_chose_it_or_confirmed_a_merge(
        events in prop::collection::vec((0..3_usize, any_event()), 25),
    ) {
        let folders = [(); 3].map(|()| TempDir::new().unwrap());
        let chosen_names = LOGINS.map(|login| [login.into()].into());
        let mut world = World { chosen_names, groups: [0, 1, 2], ..World::default() };
        let mut ids = Ids::new();
        for (number, (person, event)) in (1_u64..).zip(events) {
            // Each event is a fresh launch, which must work out who is playing.
            let mut store = open_store(&folders[person]);
            let (scores, settings) = (store.load_scores(), store.load_settings(&[]));
            let mut current = store.load_current_player(&settings, LOGINS[person].into());
            let _ = current.update_from(&scores);
            let random = number << 11;
            ids.insert(PlayerId::from_random(random), person);
            prop_assert!(world.has_chosen(person, current.name()));
            world.join_namesakes(person, current.name(), &scores, &ids);
            match event {
                Event::Play => {
                    let mut round = fresh_round(number, number);
                    play_any_move(&mut round, 0);
                    round.set_player(current.get_or_create(random));
                    store.write_round_file(&round, false).unwrap();
                    world.played_by.insert(number, person);
                }
                Event::Rename { name, confirms_merge } => {
                    let (player, name) = (current.get_or_create(random), name.into());
                    let rename = Rename::plan([&player.name, &name], &player, &scores, &[]);
                    if rename.merge.is_none() || confirms_merge {
                        store.save_namings(&[rename.naming]).unwrap();
                        world.chosen_names[person].insert(name);
                    }
                }
                Event::Switch(name) => {
                    let naming = current.switch_to(name.into(), &scores, random);
                    store.save_namings(naming.as_slice()).unwrap();
                    world.chosen_names[person].insert(name.into());
                }
                Event::Import { from } => {
                    store.import(vec![open_store(&folders[from]).read_as_import_source()]).unwrap();
                }
                Event::Sync { from } => copy_history(&folders[from], &folders[person]),
            }
            store.save_current_player(&current).unwrap();
            world.check(&store.load_scores());
        }
    }
}
