use std::collections::BTreeSet;

use super::*;
use crate::coach::{AdviceLevel, CancelFlag, DrillFeedback, advise, current_goal_tile, review};
use crate::game::{Direction, Tile};
use crate::rounds::testing::{fresh_round, lost_round, noon_plus_secs, play_any_move};

const SECONDS_PER_DAY: i64 = 86_400;

fn record_try_of_first_drill(learning: &mut LearningProgress, solved: bool, second: i64) {
    learning.schedule_mut(&BUILT_IN_DRILLS[0].board).record_try(solved, noon_plus_secs(second));
}

fn is_first_drill_due(learning: &LearningProgress, second: i64) -> bool {
    learning.due_drills(noon_plus_secs(second)).contains(&&BUILT_IN_DRILLS[0])
}

fn good_moves(board: &Board, goal: Tile) -> HashSet<Direction> {
    let advice = advise(board, goal, AdviceLevel::Coach, &CancelFlag::default()).unwrap();
    advice.ranked_directions().filter(|&direction| advice.is_good(direction)).collect()
}

#[test]
fn a_drills_answers_are_its_good_moves_at_its_own_goal_and_the_usual_one() {
    let lessons = LessonTopic::ALL.into_iter().flat_map(|topic| topic.lesson().drills());
    for (drill, symmetry) in BUILT_IN_DRILLS.iter().cloned().chain(lessons).zip((0..8).cycle()) {
        let Drill { board, goal: own, answers, .. } = drill.with_symmetry(symmetry);
        for goal in [own, current_goal_tile(&board, Tile::from_rank(11))] {
            assert_eq!(good_moves(&board, goal), HashSet::from_iter(answers.clone()), "{board}");
        }
    }
}

#[test]
fn the_built_in_drills_are_many_and_hard_to_guess() {
    assert_eq!(BUILT_IN_DRILLS.len(), include_str!("../../assets/drills.jsonl").lines().count());
    assert!(BUILT_IN_DRILLS.len() >= 100);
    assert!(
        BUILT_IN_DRILLS.iter().filter(|drill| drill.board.max_tile().value() >= 4096).count() >= 40
    );
    assert!(BUILT_IN_DRILLS.iter().map(|drill| drill.kind).collect::<BTreeSet<_>>().len() >= 7);
    for drill in BUILT_IN_DRILLS.iter() {
        let legal = Direction::ALL
            .iter()
            .filter(|&&direction| drill.board.slide(direction).is_some())
            .count();
        assert!(3 * drill.answers.len() <= legal, "{}", drill.board);
    }
}

#[test]
fn a_solved_drill_returns_after_ever_longer_gaps_and_a_missed_one_at_once_and_turned() {
    let (mut learning, mut now) = (LearningProgress::default(), 0);
    for days in [1, 3, 7] {
        record_try_of_first_drill(&mut learning, true, now);
        now += days * SECONDS_PER_DAY;
        assert!(!is_first_drill_due(&learning, now - 1) && is_first_drill_due(&learning, now));
    }
    record_try_of_first_drill(&mut learning, false, now);
    assert!(
        is_first_drill_due(&learning, now)
            && learning.orient_drill_for_next_try(&BUILT_IN_DRILLS[0]).board
                != BUILT_IN_DRILLS[0].board
    );
}

#[test]
fn a_drill_solved_with_the_clock_ahead_is_not_hidden() {
    let mut learning = LearningProgress::default();
    record_try_of_first_drill(&mut learning, true, 3650 * SECONDS_PER_DAY);
    assert!(is_first_drill_due(&learning, 0));
}

#[test]
fn a_few_opening_moves_do_not_count_towards_the_accuracy() {
    let mut round = fresh_round(1, 1);
    play_any_move(&mut round, 0);
    for (round, counts) in [(round, false), (lost_round(2, 2), true)] {
        let review = review(&round.game, &CancelFlag::default(), |_| {}).unwrap();
        let update = LearningUpdate::from_review(&review, &round.reference(), Size::CLASSIC);
        let learning =
            LearningProgress::for_player(&round.metadata.name, &[update], &Scores::default());
        assert_eq!(learning.accuracy_trend(Size::CLASSIC).0[0].is_some(), counts);
    }
}

#[test]
fn the_built_in_drills_grow_from_512_to_8192_and_mix_their_kinds() {
    let mut goals: Vec<_> = BUILT_IN_DRILLS.iter().map(|drill| drill.goal.value()).collect();
    goals.dedup();
    assert_eq!(goals, [512, 1024, 2048, 4096, 8192]);
    assert!(
        BUILT_IN_DRILLS.windows(3).all(|run| run.iter().any(|drill| drill.kind != run[0].kind))
    );
}

#[test]
fn many_drills_are_easy_ones_on_the_first_four_lessons() {
    let is_easy = |drill: &&Drill| {
        drill.goal.value() == 512
            && LessonTopic::ALL[..4].iter().any(|topic| topic.includes_drill(drill))
    };
    assert!(BUILT_IN_DRILLS.iter().filter(is_easy).count() >= 25);
}

#[test]
fn players_get_the_drills_for_their_own_level_first() {
    let first_goal = |max_tile: Option<u8>| {
        let mut row = lost_round(1, 1).summary();
        let (name, rank) = (row.name.clone(), max_tile.unwrap_or(1));
        row.max_tile = Tile::from_rank(rank);
        let scores = Scores::new(Vec::from_iter(max_tile.map(|_| row)), 0, Default::default());
        LearningProgress::for_player(&name, &[], &scores).due_drills(noon_plus_secs(0))[0]
            .goal
            .value()
    };
    assert_eq!([None, Some(7), Some(10), Some(12)].map(first_goal), [512, 512, 2048, 8192]);
}

#[test]
fn each_board_of_a_lesson_shows_what_the_lesson_teaches() {
    for topic in LessonTopic::ALL {
        assert!(topic.lesson().example_board().is_some() && topic.lesson().drills().count() >= 2);
        for drill in topic.lesson().drills() {
            let (board, cancel) = (drill.board, &CancelFlag::default());
            let hint = advise(&board, drill.goal, AdviceLevel::Coach, cancel)
                .unwrap()
                .best_direction()
                .unwrap();
            assert!(
                drill.answers.contains(&hint) && topic.includes_drill(&drill),
                "{board}: {hint:?}"
            );
            for direction in
                Direction::ALL.into_iter().filter(|&direction| board.slide(direction).is_some())
            {
                let feedback = DrillFeedback::judge_answer(&drill, direction, cancel).unwrap();
                assert_eq!(feedback.is_correct(), drill.answers.contains(&direction));
                assert!(
                    feedback.explanation.reason.is_some(),
                    "{board}: {direction:?} has no reason"
                );
                assert!(
                    !feedback.is_correct() || feedback.explanation.kind() == drill.kind,
                    "{board}: {direction:?}"
                );
            }
        }
    }
}

#[test]
fn a_trend_sets_the_last_ten_beside_the_thirty_before() {
    let trend = |results: &[f32]| Trend::from_rounds(results, |&result| (result, 1.0)).0;
    let long = [vec![1.0; 5], vec![0.25; 30], vec![0.5; 10]].concat();
    assert_eq!(trend(&long), [Some(0.5), Some(0.25)]);
    assert_eq!(
        [trend(&[0.0, 1.0, 0.0]), trend(&[1.0])],
        [[Some(0.5), Some(0.0)], [Some(1.0), None]]
    );
}

#[test]
fn a_mended_habit_falls_in_its_trend_and_is_no_longer_the_thing_to_practise() {
    let mut learning = LearningProgress::default();
    let mut add = |round, count| {
        let habits = Vec::from_iter((count > 0).then_some(HabitKind::SlidesRow));
        let habit_counts = [(HabitKind::SlidesRow, CountOutOf { count, out_of: 20 })].into();
        let (size, kinds) = (Size::CLASSIC, vec![ReasonKind::BuriedTile]);
        let review = ReviewSummary {
            round_id: round,
            round,
            size,
            accuracy: 50.0,
            kinds,
            habits,
            habit_counts,
        };
        learning.add_review_and_drills(round, Some(&review), &[]);
        learning.topic_to_practise(size)
    };
    assert!((1..=5).all(|round| add(round, 10) == Some(LessonTopic::Row)));
    assert_eq!(
        (6..=10).map(|round| add(round, 0)).collect::<Vec<_>>()[4],
        Some(LessonTopic::BuriedTile)
    );
    let mended = (HabitKind::SlidesRow, Trend([Some(0.0), Some(0.5)]));
    assert_eq!(learning.habit_trends(Size::CLASSIC), [mended]);
}
