//! Tests for the high score, history and statistics tabs: selecting, deleting and the figures
//! shown.

use jiff::SignedDuration;
use ratatui::layout::Position;

use jiff::tz::TimeZone;

use super::drawing::{render_frame, screen_text};
use crate::app::screens::*;
use crate::app::testing::Rig;
use crate::app::*;
use crate::game::{Setup, Size, Tile};
use crate::rounds::testing::{fresh_round, lost_round, play_any_move};
use crate::rounds::{SortOrder, Statistics};

fn rig_with_three_rounds() -> Rig {
    Rig::new(Launch::Menu, [1, 2, 3].map(|number| lost_round(number, number)))
}

fn listed_round_numbers(rig: &Rig) -> Vec<u64> {
    rig.screen::<ListsScreen>().view.rows(&rig.app.cx).iter().map(|row| row.round).collect()
}

fn stored_round_numbers(rig: &Rig) -> Vec<u64> {
    let mut numbers: Vec<_> =
        rig.open_store().load_scores().rounds().iter().map(|row| row.round).collect();
    numbers.sort_unstable();
    numbers
}

/// Clicks the cell where `label` begins in an 80x24 window.
fn click_on_text<'a>(rig: &'a mut Rig, label: &str) -> &'a mut Rig {
    let shown = screen_text(rig);
    let (y, before) = (0..)
        .zip(shown.lines())
        .find_map(|(y, line)| Some((y, line.split_once(label)?.0)))
        .unwrap();
    let overlay = render_frame(rig).1;
    for &action in overlay.click_actions_at(Position::new(before.chars().count() as u16, y)) {
        rig.send(Event::Input(Input::Action(action)));
    }
    rig
}

#[test]
fn the_tabs_share_the_shape() {
    let mut rig = rig_with_three_rounds();
    rig.relaunch(Launch::NewRound(Setup::with_random_start(
        Size::THREE_BY_THREE,
        Tile::from_rank(8),
        1,
    )))
    .lose()
    .press("tab");
    assert_eq!(listed_round_numbers(&rig), [4]);
    assert_eq!(listed_round_numbers(rig.press("right tab")), [3, 2, 1]);
    assert_eq!(listed_round_numbers(rig.press("tab left tab")), [4]);
}

#[test]
fn a_choice_of_player_and_of_assists_appears_only_once_it_matters() {
    let mut rig = rig_with_three_rounds();
    let shown = screen_text(rig.press("h")) + &screen_text(rig.press("tab tab"));
    assert!(["everyone", "assist"].iter().all(|word| !shown.contains(word)), "{shown}");
    rig.switch_player("Bo");
    let shown = screen_text(rig.press("esc y left right u").lose().press("tab"));
    assert!(shown.contains("P player") && !shown.contains("everyone"), "{shown}");
    assert!(
        screen_text(rig.resize(120, 32)).contains("F unassisted")
            && !screen_text(&rig).contains("by score")
    );
    assert!(screen_text(rig.press("f o")).contains("4x4   by tile   unassisted"));
    rig.press("f o o");
    assert_eq!(listed_round_numbers(rig.press("p p")), [4]);
    assert_eq!(listed_round_numbers(rig.press("p p tab")), [3, 2, 1]);
}

#[test]
fn x_deletes_the_selected_round_only_after_a_yes_and_selects_the_next() {
    let mut rig = rig_with_three_rounds();
    assert!(screen_text(rig.press("h tab down x")).contains("Delete round 2? (Y/N)"));
    assert_eq!(listed_round_numbers(rig.press("enter x n x esc")), [3, 2, 1]);
    assert_eq!(listed_round_numbers(rig.press("x y")), [3, 1]);
    assert!(screen_text(rig.press("x")).contains("Delete round 1?"));
    assert_eq!(stored_round_numbers(&rig), [1, 3]);
}

#[test]
fn deleting_the_round_just_played_leads_back_to_the_menu_and_spends_its_number() {
    for finishes in [true, false] {
        let mut rig = Rig::with_seed(1);
        if finishes {
            rig.lose().press("tab")
        } else {
            rig.play_steps(30).press("esc h")
        };
        rig.press("x y esc").screen::<Menu>();
        assert_eq!((rig.continuable_round_number(), stored_round_numbers(&rig)), (None, vec![]));
        assert_eq!(rig.relaunch(Launch::ContinueOrStart).play_steps(1).round().number, 2);
    }
}

#[test]
fn clearing_the_history_says_how_many_rounds_go_and_spares_another_windows() {
    let mut rig = rig_with_three_rounds();
    let mut other = rig.another_window(Launch::ContinueOrStart);
    other.play_steps(3);
    assert!(
        screen_text(rig.relaunch(Launch::Menu).press("up enter up enter"))
            .contains("Delete all 3 rounds? (Y/N)")
    );
    rig.press("y").screen::<SettingsScreen>();
    assert_eq!(stored_round_numbers(&rig), [4]);
}

#[test]
fn a_letter_that_the_player_has_bound_keeps_its_meaning() {
    let mut rig = rig_with_three_rounds();
    rig.bind_keys(serde_json::json!({"down": "x"}));
    assert!(screen_text(rig.press("h tab x")).contains("Z delete"));
    assert_eq!(rig.screen::<ListsScreen>().selection.round.as_ref().unwrap().number, 2);
}

#[test]
fn the_mouse_reaches_the_tabs_the_order_and_deleting() {
    let mut rig = rig_with_three_rounds();
    click_on_text(rig.press("h"), "O order");
    assert_eq!(rig.screen::<ListsScreen>().view.order(), SortOrder::Tile);
    for words in ["History", "X delete", "Y  Delete"] {
        click_on_text(&mut rig, words);
    }
    assert_eq!(listed_round_numbers(&rig), [2, 1]);
}

#[test]
fn rounds_that_were_given_up_stay_out_of_the_mean() {
    let mut rig = Rig::with_seed(1);
    for _ in 0..12 {
        rig.play_steps(4).press("r y");
    }
    let score = rig.lose().round().score();
    rig.press("tab tab tab");
    let statistics =
        Statistics::from_rounds(&rig.screen::<ListsScreen>().view.rows(&rig.app.cx)).unwrap();
    assert_eq!(
        (statistics.rounds, statistics.given_up_count, statistics.mean_score),
        (13, 12, Some(score))
    );
}

#[test]
fn a_seed_played_before_gives_no_unassisted_result_and_stored_rounds_keep_theirs() {
    let mut same_seed_round = fresh_round(2, 1);
    play_any_move(&mut same_seed_round, 0);
    let mut rig = Rig::new(Launch::ContinueOrStart, [lost_round(1, 1), same_seed_round]);
    rig.relaunch(Launch::Menu).press("h tab enter").lose();
    for (name, seed) in [("ada", 1), ("ada", 2), ("Bo", 1)] {
        rig.switch_player(name);
        rig.relaunch(Launch::NewRound(Setup::classic(seed))).lose();
    }
    let scores = rig.open_store().load_scores();
    assert_eq!(
        [1, 2, 3, 4, 5].map(|number| scores.find_by_number(number).unwrap().is_unassisted()),
        [true, true, false, true, true]
    );
}

#[test]
fn a_row_says_whether_it_is_a_daily_was_assisted_or_is_in_play() {
    let mut rig = Rig::new(Launch::Daily, []);
    rig.lose().press("y").play_steps(5).press("u").lose().press("y").play_steps(25).press("esc h");
    let shown = screen_text(&rig);
    for note in ["daily", "1 undo", "in play"] {
        assert_eq!(shown.matches(note).count(), 1, "{note}\n{shown}");
    }
}

#[test]
fn a_round_of_under_20_steps_is_in_the_history_but_has_no_rank() {
    let mut rig = rig_with_three_rounds();
    assert_eq!(listed_round_numbers(rig.press("y").play_steps(19).press("esc h")).len(), 3);
    assert_eq!(listed_round_numbers(rig.press("tab")).len(), 4);
    assert_eq!(rig.open_store().load_scores().top_rounds_of_each_size().count(), 4);
    assert!(screen_text(rig.press("esc r").lose()).contains(" of 4"));
    assert_eq!(
        listed_round_numbers(rig.press("n h tab down enter").play_steps(1).press("esc h")).len(),
        5
    );
}

#[test]
fn the_shelf_counts_each_large_tile_from_its_first_day_and_shows_the_next() {
    let mut rounds = Vec::from_iter((1..=12).map(|number| lost_round(number, number)));
    for round in &mut rounds {
        round.metadata.last_step -= SignedDuration::from_hours(24 * (20 - round.number as i64));
    }
    let has_256 =
        Vec::from_iter(rounds.iter().filter(|r| r.game.board().max_tile().value() >= 256));
    let (count, first) =
        (format!("{} times", has_256.len()), format!("Dec {}", 5 + has_256[0].number));
    let shown = screen_text(Rig::new(Launch::Menu, rounds.clone()).press("h tab tab"));
    let row_with = |words: &str| shown.lines().find(|row| row.contains(words)).unwrap();
    let second_column = |row: &str| {
        row.split("  ").filter(|part| !part.is_empty()).nth(1).unwrap().trim().to_owned()
    };
    assert_eq!(
        [second_column(row_with("times")), second_column(row_with("Dec "))],
        [count, first],
        "{shown}"
    );
    assert!(shown.contains("Rounds 12") && row_with("128").contains("2048"), "{shown}");
}

#[test]
fn a_tile_made_for_the_first_time_ever_is_announced_in_play_and_at_game_over() {
    let mut games = (1..).map(|seed| lost_round(1, seed).game);
    let game = games.find(|game| game.board().max_tile().value() == 256).unwrap();
    let mut rig = Rig::new(Launch::Menu, []);
    for is_first_time in [true, false] {
        rig.relaunch(Launch::NewRound(*game.setup()));
        for direction in game.moves() {
            let shown = screen_text(rig.press(direction.name()));
            let largest = rig.round().game.board().max_tile();
            let is_announced = shown.contains(&format!("Your first {largest}!"));
            assert_eq!(is_announced, is_first_time && largest.value() >= 128, "{shown}");
        }
        rig.screen::<GameOver>();
    }
}

#[test]
fn a_win_counts_in_the_average_even_if_it_is_unfinished() {
    let mut rig = Rig::new(
        Launch::NewRound(Setup::with_random_start(Size::CLASSIC, Tile::from_rank(6), 1)),
        [],
    );
    while !rig.round().game.has_won() {
        rig.play_steps(1);
    }
    let score = rig.round().score();
    rig.relaunch(Launch::Menu).press("h tab tab");
    let statistics =
        Statistics::from_rounds(&rig.screen::<ListsScreen>().view.rows(&rig.app.cx)).unwrap();
    assert_eq!((statistics.mean_score, statistics.score_history.len()), (Some(score), 1));
}

#[test]
fn by_win_time_lists_only_wins() {
    let mut rig = rig_with_three_rounds();
    assert!(screen_text(rig.press("h o o")).contains("No 4x4 round has been won"));
}

#[test]
fn two_players_keep_the_date_column_at_80x24() {
    let mut rig = rig_with_three_rounds();
    rig.switch_player("Bartholomew")
        .press("y left right u")
        .lose()
        .relaunch_at_time("2027-01-02T12:00Z", || TimeZone::UTC);
    for keys in ["h", "tab"] {
        let shown = screen_text(rig.press(keys));
        assert!(
            shown.lines().any(|row| ["Name", "Max tile", "Date"]
                .iter()
                .all(|heading| row.contains(heading))),
            "{shown}"
        );
    }
}
