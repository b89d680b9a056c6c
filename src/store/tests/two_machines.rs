//! Two machines that play, get killed and copy their folders both ways.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::syncing::Tool;
use super::*;
use crate::game::testing::seeded;
use crate::game::{Game, Setup, Size};
use crate::rounds::Arrival;

/// One machine in the property test: its folder, and the window that is open on it.
struct Machine {
    folder: Folder,
    window: Window,
    round: Option<Round>,
    sitting: u64,
}

#[derive(Clone, Debug)]
enum Happening {
    Begin,
    Resume(prop::sample::Index),
    Play(usize),
    Undo(usize),
    Quit,
    Kill,
    ReceiveCopy(Tool),
}

fn any_happening() -> impl Strategy<Value = Happening> {
    let tools = vec![Tool::OverwriteInPlace, Tool::Replace, Tool::KeepBoth];
    prop_oneof![
        2 => Just(Happening::Begin),
        3 => any::<prop::sample::Index>().prop_map(Happening::Resume),
        5 => prop_oneof![1..12_usize, Just(500)].prop_map(Happening::Play),
        3 => (1..9_usize).prop_map(Happening::Undo),
        1 => Just(Happening::Quit),
        1 => Just(Happening::Kill),
        3 => prop::sample::select(tools).prop_map(Happening::ReceiveCopy),
    ]
}

impl Machine {
    fn new() -> Self {
        let folder = Folder::holding([]);
        Self { window: folder.window(), folder, round: None, sitting: 0 }
    }

    /// Returns the round if this has finished it.
    fn change(&mut self, changes: impl Iterator<Item = Change>) -> Option<Round> {
        let round = self.round.as_mut()?;
        let (before, arrival) =
            (round.details.revision, Some(Arrival { at: at(0), sitting: self.sitting, after: 0 }));
        let possible = changes.filter(|change| round.apply_after(arrival, change, at(0)).is_some());
        self.window.serve(possible.map(|change| Request::Apply(arrival, change, at(0))));
        (round.is_finished() && round.details.revision > before).then(|| round.clone())
    }

    /// `fresh` is a number that has not been used before.
    fn undergo(&mut self, happening: Happening, fresh: u64, other: &Folder) -> Option<Round> {
        match happening {
            Happening::Begin => {
                let mut round = round_of(
                    1,
                    Game::new(Setup::dealt(Size::SMALL, Setup::default_target(Size::SMALL), fresh)),
                );
                play_any_move(&mut round, 0);
                self.window.serve([begin(round.clone())]);
                (self.sitting, self.round) = (round.version().tip().0, Some(round));
            }
            Happening::Resume(which) => {
                self.window.serve([Request::Close]);
                let mut rows = self.folder.store().ledger().into_rounds();
                rows.retain(|row| row.resumable);
                let number = (!rows.is_empty()).then(|| which.get(&rows).round);
                (self.sitting, self.round) =
                    (fresh, number.and_then(|n| resume(&mut self.window, n)));
            }
            Happening::Play(count) => {
                return self.change(moves(fresh as usize % 4 + count).skip(fresh as usize % 4));
            }
            Happening::Undo(count) => return self.change(std::iter::repeat_n(Change::Undo, count)),
            Happening::Quit | Happening::Kill => {
                if matches!(happening, Happening::Quit) {
                    self.window.serve([Request::Close]);
                }
                (self.window, self.round) = (self.folder.window(), None);
            }
            Happening::ReceiveCopy(tool) => self.folder.receive(other, tool),
        }
        None
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 300, ..seeded(40) })]

    #[test]
    fn two_machines_that_copy_both_ways_lose_and_double_no_finished_round(
        happenings in prop::collection::vec((any::<bool>(), any_happening()), 50),
    ) {
        let (mut first, mut second) = (Machine::new(), Machine::new());
        let mut finishes = Vec::new();
        for (fresh, (is_first, happening)) in (1..).zip(happenings) {
            let (here, there) = if is_first { (&mut first, &second) } else { (&mut second, &first) };
            finishes.extend(here.undergo(happening, fresh, &there.folder));
        }
        drop((first.window, second.window));
        for (here, there) in [(&first.folder, &second.folder), (&second.folder, &first.folder)] {
            here.receive(there, Tool::Replace);
            let (mut store, mut listed) = (here.store(), BTreeSet::new());
            let rows = store.ledger().into_rounds();
            prop_assert_eq!(&store.notices, &[]);
            let rounds: Vec<_> = rows.iter().map(|row| store.load_round(row.round).unwrap()).collect();
            for (row, round) in rows.iter().zip(&rounds) {
                let game = Record::of(&round.listed().game).play().unwrap();
                let replayed = (game.position().score, game.steps() as u64, game.position().won, game.is_over());
                prop_assert_eq!((row.score, row.steps, row.won, row.finished), replayed);
                prop_assert!(listed.insert(round.listed().version().tip()), "round {} is doubled", row.round);
            }
            for finish in &finishes {
                // An undo may have reopened it since, and a better finish then takes its place.
                let is_continued = rounds.iter().any(|round| round.version().covers(&finish.version()));
                let mut same_round = rows.iter().filter(|row| row.id() == finish.version().round_id());
                prop_assert!(is_continued && same_round.any(|row| row.score >= finish.score()), "{finish:?} is missing");
            }
        }
        prop_assert_eq!(first.folder.sorted_scores(), second.folder.sorted_scores());
    }
}
