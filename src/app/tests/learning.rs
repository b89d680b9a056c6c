//! From a lost round to its drills, and the other ways to learn.

use crate::app::screens::*;
use crate::app::testing::Rig;
use crate::app::*;
use crate::coach::Drill;
use crate::game::Direction;
use crate::rounds::testing::{at, lost_round};
use crate::settings::Setting;

const DUE: Launch = Launch::Drills { all: false };
const TO_LEARN: &str = "up up enter";

fn shown(rig: &Rig) -> Drill {
    rig.screen::<Drills>().shown.clone().unwrap()
}

fn answer(rig: &mut Rig, rightly: bool) {
    let drill = shown(rig);
    let fits = |way: &Direction| {
        drill.board.slide(*way).is_some() && drill.answers.contains(way) == rightly
    };
    rig.think().press(Direction::ALL.into_iter().find(fits).unwrap().name());
}

#[test]
fn a_lost_round_is_reviewed_and_its_drill_is_missed_met_again_and_solved() {
    let mut rig = Rig::dealt(0);
    let lost = rig.lose().press("v").think().stored(1);
    let first = shown(rig.relaunch(DUE));
    assert!(first.round == Some(1) && lost.game.turns().any(|turn| turn.0 == first.board));
    answer(&mut rig, false);

    let again = shown(rig.relaunch(DUE));
    assert!((1..8).any(|symmetry| first.turned(symmetry) == again));
    answer(&mut rig, true);
    assert!(rig.store().learning().due(at(4000)).iter().all(|drill| drill.board != first.board));
    assert_eq!((rig.store().ledger().rounds().len(), rig.stored(1)), (1, lost));
}

#[test]
fn a_missed_drill_comes_again_in_the_same_run() {
    let mut rig = Rig::new(Launch::Drills { all: true }, []);
    let first = shown(&rig);
    for rightly in [false, true, true, true] {
        answer(&mut rig, rightly);
        rig.press("enter");
    }
    assert_eq!(shown(&rig), first.turned(1));
}

#[test]
fn the_first_visit_is_the_lesson_and_later_ones_are_not() {
    let mut rig = Rig::new(Launch::Menu, []);
    rig.press(TO_LEARN);
    for _chapter in 0..4 {
        for _ in 0..3 {
            answer(rig.press("enter"), true);
        }
        rig.press("enter");
    }
    rig.press("enter").screen::<Learn>();
    rig.relaunch(Launch::Menu).press(TO_LEARN).screen::<Learn>();
}

#[test]
fn two_windows_keep_each_others_tries_and_damage_is_set_aside() {
    let mut first = Rig::new(Launch::Drills { all: true }, []);
    let mut second = first.another_window(Launch::Drills { all: true });
    answer(&mut first, true);
    answer(&mut second, true);
    answer(second.press("enter"), true);
    let due = |rig: &Rig| rig.store().learning().due(at(4000)).len();
    assert_eq!(due(&first), crate::learning::BUILT_IN.len() - 2);

    std::fs::write(first.folder.path().join("learning/learnt-0.json"), "{\"format\":3,").unwrap();
    first.relaunch(Launch::Drills { all: true });
    assert!(matches!(
        first.app.cx.notices.current(),
        Some(Notice::Store(crate::store::Notice::SetAside { .. }))
    ));
}

#[test]
fn the_review_offers_to_find_the_better_move() {
    let mut rig = Rig::dealt(0);
    let mistake = rig.lose().press("v").think().screen::<ReviewScreen>().mistake().unwrap().clone();
    assert!(rig.screen::<ReviewScreen>().hides_answer());
    assert_eq!(shown(rig.press("f")).board, mistake.board);
    assert!(
        !rig.press(mistake.best.direction.name())
            .press("enter")
            .screen::<ReviewScreen>()
            .hides_answer()
    );
}

#[test]
fn the_replay_jumps_between_mistakes_and_gives_hints() {
    let mut rig = Rig::new(Launch::Menu, [lost_round(1, 2)]);
    let mut marks = rig.press("h enter").think().screen::<Replay>().notes.marks();
    marks.sort();
    let steps = |rig: &mut Rig, keys| rig.press(keys).screen::<Replay>().game.steps();
    assert_eq!(
        [steps(&mut rig, "]"), steps(&mut rig, "]"), steps(&mut rig, "[")],
        [marks[0], marks[1], marks[0]]
    );
    let replay = rig.press("t").think().screen::<Replay>();
    assert!(replay.notes.hint(&replay.game).is_some());
}

#[test]
fn v_in_a_replay_shows_the_review_that_the_replay_holds() {
    let mut rig = Rig::new(Launch::Menu, [lost_round(1, 2)]);
    assert!(rig.press("h enter").think().press("v").screen::<ReviewScreen>().mistake().is_some());
    assert_eq!(rig.job, None);
    assert!(rig.store().learning().drills().any(|drill| drill.round == Some(1)));
}

#[test]
fn progress_drills_the_commonest_kind_and_computes_nothing() {
    let mut rig = Rig::dealt(0);
    rig.lose().press("v").think().relaunch(Launch::Menu).press("h tab tab tab");
    let kind = rig.app.cx.learning.commonest_kind(rig.screen::<Lists>().view.size).unwrap();
    assert_eq!(rig.job, None);
    assert_eq!(shown(rig.press("enter")).kind, kind);
}

#[test]
fn the_tutor_speaks_after_a_blunder_only_when_it_is_on_and_counts_as_an_assist() {
    for is_on in [false, true] {
        let mut rig = Rig::on_board("8192 4096 2048 1024/64 128 256 512/32 16 8 0/0 0 0 0");
        rig.app.cx.set(Setting::Tutor(is_on));
        assert_eq!(rig.press("down").round().game.steps(), 1);
        assert_eq!(tutor::current(&rig.think().app.cx).is_some(), is_on);
        assert_eq!(rig.stored(1).is_assisted(), is_on);
        assert!(tutor::current(&rig.press("u").app.cx).is_none());
    }
}
