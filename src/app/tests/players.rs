//! Tests with two players on one machine.

use super::drawing::screen_text;
use crate::app::Launch;
use crate::app::screens::{Menu, Replay};
use crate::app::testing::{KEYS_TO_DAILY, KEYS_TO_SETTINGS, Rig};
use crate::rounds::testing::lost_round;
use crate::rounds::{Player, PlayerId};

/// Switches to the player `bob` in the settings, starting and ending at the menu.
fn switch_player_to_bob(rig: &mut Rig) -> &mut Rig {
    rig.press(KEYS_TO_SETTINGS).press("down down down down down down enter b o b enter esc down")
}

#[test]
fn someone_who_plays_alone_sees_no_name() {
    let mut rig = Rig::with_seed(0);
    assert!(!screen_text(rig.lose()).contains("ada"));
    assert!(!screen_text(rig.press("n")).contains("ada"));
    rig.press("p").screen::<Menu>();
}

#[test]
fn one_key_switches_to_a_known_name_or_types_a_new_one() {
    let mut rig = Rig::with_seed(0);
    switch_player_to_bob(rig.play_steps(50).press("esc"));
    assert!(
        screen_text(&rig).contains("Playing as bob · P switch")
            && rig.continuable_round_number().is_none()
    );
    assert_eq!(
        rig.press("y").play_steps(5).relaunch(Launch::Menu).continuable_round_number(),
        Some(2)
    );
    assert_eq!(rig.press("p enter").continuable_round_number(), Some(1));
    assert!(screen_text(rig.press("p q y enter").resize(40, 12)).contains("Playing as qy"));
    assert!(screen_text(rig.press("p down enter")).contains("Playing as bob"));
    assert!(screen_text(rig.press("p x esc")).contains("Playing as bob"));
    assert_eq!(
        [1, 2].map(|number| rig.stored_round(number).metadata.name.to_string()),
        ["ada", "bob"]
    );
}

#[test]
fn the_best_is_each_players_own_and_the_result_names_them() {
    let mut rounds: Vec<_> = (1..=20).map(|number| lost_round(number, number)).collect();
    rounds.sort_by_key(|round| round.score());
    for (nth, round) in rounds.iter_mut().enumerate() {
        round.metadata.name = if nth == 0 { "bob" } else { "ada" }.into();
    }
    let [bobs, adas] = [0, 19].map(|nth| format!("Best {}", rounds[nth].score()));
    let to_beat = rounds[0].score();
    let mut rig = Rig::new(Launch::Menu, rounds);
    assert!(screen_text(&rig).contains(&adas));
    assert!(screen_text(rig.press("p enter")).contains(&bobs));
    let leaders = rig.open_store().load_leaders().0;
    assert!(leaders.top_rounds_of_each_size().count() == 10 && leaders.player_names().len() == 2);
    assert!(screen_text(rig.press("y")).contains(&bobs));
    while rig.lose().round().score() <= to_beat {
        assert!(!screen_text(&rig).contains("A new best!"));
        rig.press("y");
    }
    let result = screen_text(&rig);
    assert!(["bob", "ada", "A new best!"].iter().all(|words| result.contains(words)), "{result}");
}

#[test]
fn each_player_has_their_own_daily_and_streak() {
    let mut rig = Rig::new(Launch::Daily, []);
    let menu = screen_text(switch_player_to_bob(rig.lose().press("n")));
    assert!(menu.contains("new today") && !menu.contains("Streak"), "{menu}");
    rig.press(KEYS_TO_DAILY).lose().relaunch(Launch::Menu);
    assert!(screen_text(&rig).contains("played · Streak 1"));
    assert!(rig.open_store().load_scores().rounds().iter().all(|round| round.is_ranked()));
}

#[test]
fn the_board_names_its_player_and_the_totals_are_theirs() {
    let mut rig = Rig::with_seed(0);
    assert!(screen_text(switch_player_to_bob(rig.lose().press("n")).press("y")).contains("bob"));
    assert!(screen_text(rig.press("left right esc p A D A enter")).contains("Playing as ada"));
    assert!(
        !screen_text(rig.press("h")).contains("4x4   ada")
            && screen_text(rig.press("tab tab")).contains("4x4   ada")
    );
}

#[test]
fn filling_in_the_name_renames_the_player_and_keeps_what_is_theirs() {
    let mut rig = Rig::new(Launch::Daily, []);
    rig.lose().press("y").play_steps(30).press("esc");
    let before = screen_text(&rig);
    rig.press(KEYS_TO_SETTINGS).press("down down down down down enter B e a enter");
    assert!(screen_text(&rig).contains("Bea"));
    assert_eq!(screen_text(rig.press("esc down")), before);
    assert_eq!(screen_text(rig.relaunch(Launch::Menu)), before);
    rig.press("y").lose().press("y").play_steps(1);
    assert_eq!(
        Vec::from_iter(rig.open_store().load_scores().player_names().iter().map(|n| n.as_str())),
        ["Bea"]
    );
}

#[test]
fn each_player_has_their_own_drills_accuracy_and_lessons() {
    let mut rig = Rig::with_seed(0);
    rig.lose().press("v").run_pending_coach_job().press("esc n");
    let lesson = crate::learning::LessonTopic::Corner;
    for drill in lesson.lesson().drills() {
        let cx = &mut rig.app.cx;
        cx.records.save_drill_answer(drill.board, true, cx.clock.wall(), &mut cx.outbox);
    }
    let learning_flags = |rig: &Rig| {
        let cx = &rig.app.cx;
        let accuracy = cx.records.learning().accuracy_trend(crate::game::Size::CLASSIC).0[0];
        [
            cx.records.learning().count_own_due_drills(cx.clock.wall()) > 0,
            accuracy.is_some(),
            cx.records.learning().has_taken_lesson(lesson),
        ]
    };
    assert_eq!(learning_flags(&rig), [true; 3]);
    assert_eq!(learning_flags(switch_player_to_bob(&mut rig)), [false; 3]);
    assert_eq!(learning_flags(rig.relaunch(Launch::Menu)), [false; 3]);
    assert_eq!(learning_flags(rig.press("p enter")), [true; 3]);
}

#[test]
fn taking_another_players_name_asks_before_it_merges_the_two() {
    let mut rig = Rig::with_seed(0);
    switch_player_to_bob(rig.lose().press("n")).press("y").lose().press("n");
    rig.press(KEYS_TO_SETTINGS).press("down down down down down");
    assert!(screen_text(rig.press("enter a d a enter")).contains("bob → ada"));
    assert_eq!(rig.press("n").open_store().load_scores().player_names().len(), 2);
    assert_eq!(rig.press("enter a d a enter y").open_store().load_scores().player_names().len(), 1);
}

#[test]
fn a_new_player_can_take_a_name_that_was_given_up() {
    let mut rig = Rig::with_seed(0);
    rig.play_steps(30).press("esc").press(KEYS_TO_SETTINGS);
    rig.press("down down down down down enter B e a enter down enter a d a enter");
    assert!(
        screen_text(rig.relaunch(Launch::Menu)).contains("Playing as ada")
            && rig.continuable_round_number().is_none()
    );
    let scores = rig.press("y").play_steps(1).open_store().load_scores();
    assert_eq!(
        [1, 2].map(|number| scores.find_by_number(number).unwrap().name.to_string()),
        ["Bea", "ada"]
    );
}

/// Starts the game on a history that only `root` has played in, with today's daily among it.
fn rig_after_another_login() -> Rig {
    let mut rig = Rig::new(Launch::Daily, []);
    rig.lose().press("y").play_steps(30);
    rig.relaunch(Launch::Menu);
    let rounds = [1, 2].map(|number| {
        let mut round = rig.stored_round(number);
        round.set_player(Player { id: PlayerId(1), name: "root".into() });
        round
    });
    Rig::new(Launch::Menu, rounds)
}

#[test]
fn an_unknown_login_is_a_new_player_who_can_switch() {
    let mut rig = rig_after_another_login();
    let menu = screen_text(&rig);
    assert!(menu.contains("Playing as ada · P switch") && !menu.contains("Best"), "{menu}");
    let menu = screen_text(rig.press("p enter"));
    let parts = ["Continue round 2", "played · Streak 1", "Best"];
    assert!(parts.iter().all(|words| menu.contains(words)), "{menu}");
}

#[test]
fn a_second_login_that_fills_in_its_name_takes_no_rounds() {
    let mut rig = rig_after_another_login();
    rig.press(KEYS_TO_SETTINGS).press("down down down down down enter B e a enter");
    assert!(rig.open_store().load_scores().rounds().iter().all(|row| row.name.as_str() == "root"));
}

#[test]
fn a_hint_in_the_replay_of_another_players_round_is_not_their_assist() {
    let mut rig = Rig::with_seed(0);
    switch_player_to_bob(rig.play_steps(30).press("esc")).relaunch(Launch::Menu);
    let round = rig.stored_round(1);
    let replay = Replay::new(round.game.clone(), Some(round.reference()));
    rig.relaunch(Launch::Screen(Box::new(replay))).press("end t").run_pending_coach_job();
    assert!(rig.screen::<Replay>().current_hint().is_some());
    assert!(!rig.relaunch(Launch::Menu).stored_round(1).is_assisted());
}

#[test]
fn an_added_player_stays_without_having_played() {
    let mut rig = Rig::with_seed(0);
    switch_player_to_bob(rig.lose().press("n")).press("p enter").relaunch(Launch::Menu);
    assert!(screen_text(&rig).contains("Playing as ada"));
    assert!(screen_text(rig.press("p enter")).contains("Playing as bob"));
}

#[test]
fn an_open_window_follows_its_player_and_not_their_old_name() {
    let mut rig = Rig::with_seed(0);
    rig.play_steps(30).press("esc");
    let mut other = rig.another_window(Launch::Menu);
    other.press(KEYS_TO_SETTINGS).press("down down down down down enter B e a enter");
    other.press("down enter a d a enter");
    assert!(screen_text(rig.press("h esc")).contains("Playing as Bea"));
}

#[test]
fn a_right_to_left_name_is_closed_before_the_figures_of_its_row() {
    let mut round = lost_round(1, 1);
    round.metadata.name = "שלום עולם".into();
    let score = round.score().to_string();
    let list = screen_text(Rig::new(Launch::Menu, [round]).resize(120, 30).press("h"));
    let (_, figures) = list.split_once("שלום עולם\u{200e}").unwrap();
    assert!(figures.trim_start().starts_with(&score), "{list}");
}
