use std::collections::BTreeSet;

use super::*;
use crate::coach::{Cancel, Level, advise, review};
use crate::rounds::testing::{at, fresh_round, lost_round, play_any_move};

const DAY: i64 = 86_400;

fn try_first(learning: &mut Learning, solved: bool, second: i64) {
    learning.apply(&learning.answer(BUILT_IN[0].board, solved, at(second)));
}

fn is_due(learning: &Learning, second: i64) -> bool {
    learning.due(at(second)).contains(&&BUILT_IN[0])
}

#[test]
fn the_built_in_drills_are_many_and_varied_and_the_coach_agrees_with_them() {
    assert!(
        BUILT_IN.len() >= 100
            && BUILT_IN.len() == include_str!("../../assets/drills.jsonl").lines().count()
    );
    assert!(BUILT_IN.iter().map(|drill| drill.kind).collect::<BTreeSet<_>>().len() >= 4);
    for (drill, symmetry) in BUILT_IN.iter().zip((0..8).cycle()) {
        let drill = drill.turned(symmetry);
        let advice = advise(&drill.board, drill.goal, Level::Coach, &Cancel::default()).unwrap();
        assert!(drill.answers.contains(&advice.best().unwrap()), "{drill:?}");
        assert!(drill.answers.len() < advice.moves.len(), "{drill:?}");
    }
}

#[test]
fn a_solved_drill_returns_after_ever_longer_gaps_and_a_missed_one_at_once_and_turned() {
    let (mut learning, mut now) = (Learning::default(), 0);
    for days in [1, 3, 7] {
        try_first(&mut learning, true, now);
        now += days * DAY;
        assert!(!is_due(&learning, now - 1) && is_due(&learning, now));
    }
    try_first(&mut learning, false, now);
    assert!(is_due(&learning, now) && learning.as_shown(&BUILT_IN[0]).board != BUILT_IN[0].board);
}

#[test]
fn a_drill_solved_with_the_clock_ahead_is_not_hidden() {
    let mut learning = Learning::default();
    try_first(&mut learning, true, 3650 * DAY);
    assert!(is_due(&learning, 0));
}

#[test]
fn a_few_opening_moves_do_not_count_towards_the_accuracy() {
    let mut round = fresh_round(1, 1);
    play_any_move(&mut round, 0);
    for (round, counts) in [(round, false), (lost_round(2, 2), true)] {
        let review = review(&round.game, &Cancel::default(), |_| {}).unwrap();
        let mut learning = Learning::default();
        learning.apply(&Update::of_review(&review, round.name(), Size::CLASSIC));
        assert_eq!(learning.recent_accuracy(Size::CLASSIC).is_some(), counts);
    }
}
