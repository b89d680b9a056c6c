//! Tests for reviews, the drills made from them, and the other learning features.

use super::drawing::screen_text;
use crate::app::screens::*;
use crate::app::testing::{KEYS_TO_LEARN, Rig};
use crate::app::*;
use crate::coach::{AdviceLevel, CancelFlag, Drill, DrillFeedback, Explanation, advise};
use crate::game::Direction;
use crate::learning::LessonTopic;
use crate::rounds::testing::{lost_round, noon_plus_secs};

const LAUNCH_DUE_DRILLS: Launch = Launch::Drills { include_not_due: false };

fn displayed_drill(rig: &Rig) -> Drill {
    rig.screen::<DrillsScreen>().attempt.as_ref().unwrap().drill.clone()
}

fn unanswered_drill(rig: &Rig) -> Option<Drill> {
    let attempt = rig.screen::<DrillsScreen>().attempt.as_ref().unwrap();
    (attempt.stage == AttemptStage::AwaitingMove).then(|| attempt.drill_for_next_move())
}

/// Plays the drill to its end, using the coach's best moves if `correctly`, or else the worst.
fn play_drill_to_end(rig: &mut Rig, correctly: bool) {
    while let Some(drill) = unanswered_drill(rig) {
        let advice =
            advise(&drill.board, drill.goal, AdviceLevel::Coach, &CancelFlag::default()).unwrap();
        let direction =
            if correctly { advice.best_direction() } else { advice.ranked_directions().last() };
        rig.press(direction.unwrap().name()).run_pending_coach_job();
    }
}

fn rig_reviewing_mistake() -> Rig {
    let mut rig = Rig::with_seed(0);
    rig.lose().press("v").run_pending_coach_job();
    while rig.screen::<Replay>().current_mistake().is_none_or(|mistake| mistake.drill.is_none()) {
        rig.press("down");
    }
    rig
}

#[test]
fn a_lost_round_is_reviewed_and_its_drill_is_missed_met_again_and_solved() {
    let mut rig = Rig::with_seed(0);
    let lost = rig.lose().press("v").run_pending_coach_job().stored_round(1);
    let first = displayed_drill(rig.relaunch(LAUNCH_DUE_DRILLS));
    assert!(
        first.round == Some(1)
            && lost.game.boards_and_moves_played().any(|turn| turn.0 == first.board)
    );
    play_drill_to_end(&mut rig, false);

    let again = displayed_drill(rig.relaunch(LAUNCH_DUE_DRILLS));
    assert!((1..8).any(|symmetry| first.with_symmetry(symmetry) == again));
    play_drill_to_end(&mut rig, true);
    assert!(
        rig.stored_learning()
            .due_drills(noon_plus_secs(4000))
            .iter()
            .all(|drill| drill.board != first.board)
    );
    assert_eq!((rig.open_store().load_scores().rounds().len(), rig.stored_round(1)), (1, lost));
}

#[test]
fn a_missed_drill_comes_again_in_the_same_run() {
    let mut rig = Rig::new(Launch::Drills { include_not_due: true }, []);
    let first = displayed_drill(&rig);
    for correctly in [false, true, true, true] {
        play_drill_to_end(&mut rig, correctly);
        rig.press("enter");
    }
    assert_eq!(displayed_drill(&rig), first.with_symmetry(1));
}

#[test]
fn enter_leads_through_the_whole_course_and_goes_on_where_it_was_left() {
    let mut rig = Rig::new(Launch::Menu, []);
    rig.press(KEYS_TO_LEARN).press("down");
    for topic in LessonTopic::ALL {
        assert_eq!(rig.press("enter").screen::<LessonScreen>().topic, topic);
        for _ in topic.lesson().drills() {
            play_drill_to_end(rig.press("enter"), true);
        }
        rig.press("enter").screen::<LessonEndScreen>();
        assert!(screen_text(&rig).contains("Remember: ") && screen_text(&rig).contains("Next: "));
        assert_eq!(
            rig.app.cx.records.learning().count_solved_drills(topic).count,
            topic.lesson().drills().count()
        );
        if topic == LessonTopic::Chain {
            rig.relaunch(Launch::Menu).press(KEYS_TO_LEARN);
        }
    }
    rig.press("enter").screen::<DrillsScreen>();
}

#[test]
fn a_drill_goes_on_until_its_chain_is_done_and_keys_typed_ahead_count() {
    let drill = LessonTopic::Chain.lesson().drills().nth(1).unwrap();
    let start = || Rig::new(Launch::Screen(Box::new(DrillsScreen::free_practice([&drill]))), []);
    let mut rig = start();
    rig.press("right down left left left");
    rig.run_coach_until_idle();
    assert!(
        screen_text(&rig).contains("That makes 2048")
            && screen_text(&rig).contains("1 of 1 correct")
    );

    let mut rig = start();
    assert!(
        screen_text(rig.press("right").run_pending_coach_job()).contains("Go on, and make 2048")
    );
    assert!(screen_text(rig.press("up").run_pending_coach_job()).contains("Played ↑"));
    assert_eq!(rig.app.cx.records.learning().count_solved_drills(LessonTopic::Chain).count, 0);
}

#[test]
fn two_windows_keep_each_others_tries_and_damage_is_set_aside() {
    let mut first = Rig::new(Launch::Drills { include_not_due: true }, []);
    let mut second = first.another_window(Launch::Drills { include_not_due: true });
    play_drill_to_end(&mut first, true);
    play_drill_to_end(&mut second, true);
    play_drill_to_end(second.press("enter"), true);
    let due = |rig: &Rig| rig.stored_learning().due_drills(noon_plus_secs(4000)).len();
    assert_eq!(due(&first), crate::learning::BUILT_IN_DRILLS.len() - 2);

    std::fs::write(
        first.data_folder.path().join("learning/learnt-0123456789abcdef.json"),
        "{\"format\":3,",
    )
    .unwrap();
    first.relaunch(Launch::Drills { include_not_due: true });
    assert!(matches!(
        first.app.cx.outbox.notice(),
        Some(Notice::Store(crate::store::Notice::Quarantined { .. }))
    ));
}

#[test]
fn the_review_offers_to_find_the_better_move_on_the_board_as_it_was_played() {
    let mut rig = rig_reviewing_mistake();
    let mistake = rig.screen::<Replay>().current_mistake().unwrap().clone();
    assert_eq!(rig.press("f").screen::<Puzzles>().moment(), &mistake);
}

#[test]
fn choosing_the_better_move_in_the_review_plays_its_line() {
    let mut rig = rig_reviewing_mistake();
    let line = rig.screen::<Replay>().current_mistake().unwrap().explanation.good_line.clone();
    assert_eq!(Some(&rig.press("tab").screen::<VariationScreen>().variation), line.as_ref());
}

#[test]
fn a_drill_from_an_own_mistake_asks_for_the_follow_up() {
    for (round, expected) in [(None, AttemptStage::Solved), (Some(1), AttemptStage::AwaitingMove)] {
        let drill = Drill { round, ..LessonTopic::Row.lesson().drills().next().unwrap() };
        let mut attempt = DrillAttempt::new(drill.clone());
        attempt.stage = AttemptStage::AwaitingFeedback(drill.answers[0]);
        attempt.apply_feedback(
            DrillFeedback::judge_answer(&drill, drill.answers[0], &CancelFlag::default()).unwrap(),
        );
        assert_eq!(attempt.stage, expected);
    }
}

#[test]
fn a_review_opens_on_its_lesson_and_a_key_leads_to_the_course() {
    let mut rig = Rig::with_seed(0);
    let shown = screen_text(rig.lose().press("v").run_pending_coach_job());
    assert!(shown.contains("Your largest tile spent") && !shown.contains("Better"), "{shown}");
    assert!(screen_text(rig.press("down")).contains("Better"));
    assert_eq!(rig.press("c").screen::<LessonScreen>().topic, LessonTopic::Corner);
}

#[test]
fn a_puzzle_allows_retries_and_leads_to_the_next_moment() {
    let mut rig = Rig::with_seed(0);
    let moment = rig
        .lose()
        .press("v")
        .run_pending_coach_job()
        .press("f")
        .screen::<Puzzles>()
        .moment()
        .clone();
    assert!(!screen_text(&rig).contains("Better"));
    assert!(screen_text(rig.press(moment.played.direction.name())).contains("Try again"));
    assert!(screen_text(rig.press(moment.best.direction.name())).contains("Correct"));
    assert!(rig.press("f").screen::<Puzzles>().moment().step > moment.step);
    assert!(rig.press("esc").screen::<Replay>().shows_lesson());
}

#[test]
fn playing_from_a_moment_has_a_way_back_to_the_review() {
    let mut rig = Rig::with_seed(0);
    let moment = rig
        .lose()
        .press("v")
        .run_pending_coach_job()
        .press("down")
        .screen::<Replay>()
        .current_mistake()
        .cloned();
    rig.press("enter").press(moment.as_ref().unwrap().best.direction.name());
    assert_eq!(rig.press("esc").screen::<Replay>().current_mistake(), moment.as_ref());
}

#[test]
fn a_replay_gives_hints() {
    let mut rig = Rig::new(Launch::Menu, [lost_round(1, 2)]);
    assert!(
        rig.press("h enter")
            .run_pending_coach_job()
            .press("t")
            .run_pending_coach_job()
            .screen::<Replay>()
            .current_hint()
            .is_some()
    );
}

#[test]
fn v_in_a_replay_shows_the_review_that_the_replay_holds() {
    let mut rig = Rig::new(Launch::Menu, [lost_round(1, 2)]);
    assert!(
        rig.press("h enter").run_pending_coach_job().press("v").screen::<Replay>().shows_lesson()
    );
    assert_eq!(rig.pending_coach_job, None);
    assert!(rig.stored_learning().all_drills().any(|drill| drill.round == Some(1)));
}

#[test]
fn progress_leads_to_the_lesson_for_the_habit_and_computes_nothing() {
    let mut rig = Rig::with_seed(0);
    rig.lose()
        .press("v")
        .run_pending_coach_job()
        .relaunch(Launch::Menu)
        .press(KEYS_TO_LEARN)
        .press("down enter");
    assert!(screen_text(&rig).contains("1 reviewed round"));
    let shown = screen_text(&rig);
    assert!(
        ["Reached 512", "No corner", "Practise next"].iter().all(|row| shown.contains(row)),
        "{shown}"
    );
    assert!(shown.find("Practise next") < shown.find("Reached 512"));
    assert_eq!(rig.pending_coach_job, None);
    assert_eq!(rig.press("enter").screen::<LessonScreen>().topic, LessonTopic::Corner);
}

#[test]
fn a_drills_question_gives_way_to_its_result() {
    let mut rig = Rig::new(Launch::Drills { include_not_due: true }, []);
    assert!(screen_text(&rig).contains("Which move is best"));
    play_drill_to_end(&mut rig, false);
    for (columns, rows) in [(80, 24), (40, 12)] {
        let shown = screen_text(rig.resize(columns, rows));
        assert!(!shown.contains("Which move is best") && shown.contains("Better"), "{shown}");
    }
}

#[test]
fn a_drill_whose_moves_run_out_before_the_merge_is_not_solved() {
    let drill = LessonTopic::Chain.lesson().drills().nth(1).unwrap();
    let mut attempt = DrillAttempt::new(drill.clone());
    let opening =
        DrillFeedback::judge_answer(&drill, drill.answers[0], &CancelFlag::default()).unwrap();
    let mut feedback = Some(opening);
    while attempt.stage == AttemptStage::AwaitingMove {
        // Pick the move with the smallest merge, so that the drill's target merge never happens.
        // Fake the coach's feedback so that the move is still accepted.
        let board = attempt.displayed_board();
        let legal_moves =
            Direction::ALL.into_iter().filter(|&direction| board.slide(direction).is_some());
        let direction =
            legal_moves.min_by_key(|&direction| board.largest_merge(direction)).unwrap();
        let advice =
            advise(&board, drill.goal, AdviceLevel::Coach, &CancelFlag::default()).unwrap();
        let accepted = DrillFeedback {
            advice,
            played: direction,
            explained_move: direction,
            explanation: Explanation::default(),
        };
        let feedback = feedback.take().unwrap_or(accepted);
        attempt.stage = AttemptStage::AwaitingFeedback(feedback.played);
        attempt.apply_feedback(feedback);
    }
    assert_eq!(attempt.stage, AttemptStage::OutOfMoves);
}

#[test]
fn the_review_of_a_lost_game_opens_on_the_first_example_of_its_lesson() {
    for seed in 0..4 {
        let mut rig = Rig::with_seed(seed);
        let replay = rig.lose().press("v").run_pending_coach_job().screen::<Replay>();
        let lesson = replay.review.as_ref().unwrap().lesson.as_ref().unwrap();
        assert_eq!(replay.game.board(), &lesson.examples[0].advice.board, "{seed}");
    }
}

#[test]
fn the_chart_marks_where_the_goal_changes() {
    let mut rig = Rig::with_board("4 0 0 0/0 0 0 0/2 16 4 0/1024 512 256 256");
    rig.press("left left left y right left");
    let review = Replay::review_of_current_round(&rig.app.cx);
    let shown = screen_text(rig.relaunch(Launch::Screen(Box::new(review))).run_pending_coach_job());
    assert!(shown.contains("2048 │") && shown.contains("Chance of 4096"), "{shown}");
}
