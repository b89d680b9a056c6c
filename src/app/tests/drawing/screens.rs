//! Renders every screen in every size, theme and language. Set `INSTA_UPDATE=always` to update the
//! snapshots.

use std::any::Any;

use super::{chinese, render_frame, screen_text};
use crate::app::screens::{LessonEndScreen, PlayScreen, Replay};
use crate::app::testing::{
    KEYS_TO_CUSTOM_GAME, KEYS_TO_DAILY, KEYS_TO_LEARN, KEYS_TO_SETTINGS, KEYS_TO_SPRINT,
    MERGE_CHAIN_BOARD, ONE_MOVE_FROM_A_WIN, Rig,
};
use crate::app::tests::sprint::launch_sprint_to_128;
use crate::app::{Event, Input, Launch};
use crate::rounds::Change;
use crate::rounds::testing::{fresh_round, lost_round, noon_plus_secs, play_any_move};
use crate::settings::Setting;
use crate::store::Reply;

use crate::controls::Action;
use crate::learning::LessonTopic;
use crate::text::Language;

fn rig_with_past_rounds() -> Rig {
    let mut rounds: Vec<_> = (1..=30).map(|number| lost_round(number, number)).collect();
    rounds[1].metadata.name = "小明".into();
    rounds[27].mark_as_practice();
    rounds[28].metadata.hints = 2;
    rounds.push(fresh_round(31, 0));
    (0..9).for_each(|turn| _ = play_any_move(&mut rounds[30], turn));
    rounds[30].apply(&Change::Undo, noon_plus_secs(3000));
    Rig::new(Launch::Menu, rounds)
}

fn after_pressing(mut rig: Rig, keys: &str) -> Rig {
    rig.press(keys).run_coach_until_idle().advance_ms(2000);
    rig
}

fn rig_on_learn_screen() -> Rig {
    after_pressing(Rig::new(Launch::Menu, []), &format!("{KEYS_TO_LEARN} down"))
}

fn rig_on_settings_screen() -> Rig {
    after_pressing(Rig::new(Launch::Menu, []), KEYS_TO_SETTINGS)
}

fn play_until_lost(mut rig: Rig) -> Rig {
    rig.lose();
    rig
}

fn rig_in_second_sprint() -> Rig {
    let mut rig = Rig::new(launch_sprint_to_128(), []);
    rig.play_until_finished(500).relaunch(launch_sprint_to_128());
    rig
}

fn play_until_sprint_ends(mut rig: Rig) -> Rig {
    rig.play_until_finished(400);
    rig
}

fn rig_with_save_failure() -> Rig {
    let mut rig = Rig::with_seed(0);
    rig.send(Event::Store(Reply::SaveError(Some("No space left\x1b on device".into()))));
    rig
}

fn rig_on_review_screen() -> Rig {
    let mut rig = play_until_lost(Rig::with_seed(0));
    rig.press("v");
    rig
}

pub fn rig_after_three_dailies() -> Rig {
    let mut rig = Rig::new(Launch::Menu, []);
    rig.press("d").lose().press("n");
    rig.switch_player("sam")
        .press("d left right u u")
        .play_steps(3)
        .press("down")
        .lose()
        .press("n");
    rig.switch_player("mei").press("d down down").lose();
    rig
}

fn rig_with_tutor_enabled() -> Rig {
    let mut rig = Rig::with_board("8192 4096 2048 1024/64 128 256 512/32 16 8 0/0 0 0 0");
    rig.app.cx.prefs.apply(Setting::Tutor(true));
    rig
}

pub fn every_screen() -> Vec<(&'static str, Rig)> {
    let first_launch = || Rig::new(Launch::Menu, []);
    vec![
        ("menu", first_launch()),
        ("menu_with_a_round_to_continue", rig_with_past_rounds()),
        ("custom_game", after_pressing(first_launch(), KEYS_TO_CUSTOM_GAME)),
        (
            "editor",
            after_pressing(
                after_pressing(first_launch(), KEYS_TO_CUSTOM_GAME),
                "e 5 right 2 5 down 4",
            ),
        ),
        ("game", after_pressing(rig_with_past_rounds(), "y down")),
        ("hint", after_pressing(Rig::with_board("0 0 0 0/0 2 0 0/4 16 8 0/512 256 64 32"), "t")),
        ("hint_with_a_line", after_pressing(Rig::with_board(MERGE_CHAIN_BOARD), "t")),
        (
            "line",
            after_pressing(
                after_pressing(
                    after_pressing(Rig::with_board(MERGE_CHAIN_BOARD), "t"),
                    "m right right right right right",
                ),
                "",
            ),
        ),
        ("autoplay", after_pressing(Rig::with_seed(0), "p y")),
        ("new_round_question", after_pressing(Rig::with_seed(0), "r")),
        ("autoplay_question", after_pressing(Rig::with_seed(0), "p")),
        ("daily_question", after_pressing(Rig::new(Launch::Daily, []), "left right r")),
        ("notice", rig_with_save_failure()),
        ("win", after_pressing(Rig::with_board(ONE_MOVE_FROM_A_WIN), "left")),
        ("game_over", play_until_lost(after_pressing(rig_with_past_rounds(), "y"))),
        (
            "game_over_and_won",
            after_pressing(Rig::with_board("128 128 8/16 32 64/8 16 32"), "left"),
        ),
        ("daily_result", play_until_lost(Rig::new(Launch::Daily, []))),
        (
            "daily_done",
            after_pressing(
                after_pressing(play_until_lost(Rig::new(Launch::Daily, [])), "esc"),
                KEYS_TO_DAILY,
            ),
        ),
        ("card", after_pressing(play_until_lost(Rig::new(Launch::Daily, [])), "c")),
        ("daily_of_three_players", rig_after_three_dailies()),
        ("calendar_of_three_players", after_pressing(rig_after_three_dailies(), "m")),
        ("daily_missed", after_pressing(play_until_lost(Rig::new(Launch::Daily, [])), "m up")),
        (
            "high_scores",
            after_pressing(play_until_lost(after_pressing(rig_with_past_rounds(), "y")), "tab"),
        ),
        ("high_scores_empty", after_pressing(first_launch(), "h")),
        ("history", after_pressing(rig_with_past_rounds(), "h tab")),
        ("statistics", after_pressing(rig_with_past_rounds(), "h tab tab")),
        (
            "statistics_with_no_finished_round",
            after_pressing(Rig::with_seed(0), &("left up right down ".repeat(7) + "esc h tab tab")),
        ),
        ("progress_empty", after_pressing(rig_on_learn_screen(), "up up enter")),
        ("high_scores_by_time", after_pressing(rig_with_past_rounds(), "h o o f p")),
        ("delete_question", after_pressing(rig_with_past_rounds(), "h x")),
        (
            "clear_question",
            after_pressing(after_pressing(rig_with_past_rounds(), KEYS_TO_SETTINGS), "up enter"),
        ),
        ("sprint_form", after_pressing(after_pressing(first_launch(), KEYS_TO_SPRINT), "c")),
        ("sprint_ready", Rig::new(launch_sprint_to_128(), [])),
        ("sprint", after_pressing(rig_in_second_sprint(), &"left up right down ".repeat(12))),
        ("sprint_result", after_pressing(play_until_sprint_ends(rig_in_second_sprint()), "")),
        ("sprint_list", after_pressing(play_until_sprint_ends(rig_in_second_sprint()), "tab")),
        ("sprint_lost", play_until_lost(after_pressing(first_launch(), KEYS_TO_SPRINT))),
        ("replay", after_pressing(rig_with_past_rounds(), "h enter pgdn pgdn")),
        ("review_in_progress", rig_on_review_screen()),
        ("review", after_pressing(rig_on_review_screen(), "")),
        ("review_moment", after_pressing(after_pressing(rig_on_review_screen(), ""), "down")),
        ("review_puzzle", after_pressing(after_pressing(rig_on_review_screen(), ""), "f right")),
        (
            "review_between_moments",
            after_pressing(after_pressing(rig_on_review_screen(), ""), "left left"),
        ),
        ("learn", rig_on_learn_screen()),
        ("lesson", after_pressing(rig_on_learn_screen(), "enter")),
        ("drill", after_pressing(rig_on_learn_screen(), "enter enter")),
        (
            "drill_missed",
            after_pressing(after_pressing(rig_on_learn_screen(), "enter enter"), "up"),
        ),
        (
            "drill_going_on",
            after_pressing(after_pressing(rig_on_learn_screen(), "down down enter enter"), "left"),
        ),
        (
            "drill_solved",
            after_pressing(after_pressing(rig_on_learn_screen(), "down enter enter"), "down"),
        ),
        (
            "progress",
            after_pressing(
                after_pressing(
                    after_pressing(after_pressing(rig_on_review_screen(), ""), "esc esc"),
                    KEYS_TO_LEARN,
                ),
                "down enter",
            ),
        ),
        ("tutor", after_pressing(rig_with_tutor_enabled(), "? esc down")),
        ("settings", rig_on_settings_screen()),
        ("keys", after_pressing(rig_on_settings_screen(), "up up enter enter y")),
        ("key_taken", after_pressing(rig_on_settings_screen(), "up up enter enter u")),
        (
            "lesson_end",
            Rig::new(Launch::Screen(Box::new(LessonEndScreen(LessonTopic::ForcedMove))), []),
        ),
        ("reset_question", after_pressing(rig_on_settings_screen(), "up up enter up enter")),
        ("players", after_pressing(rig_with_past_rounds(), "p")),
        (
            "add_player",
            after_pressing(rig_on_settings_screen(), "down down down down down down enter"),
        ),
        ("rename", after_pressing(rig_on_settings_screen(), "down down down down down enter")),
        (
            "merge_question",
            after_pressing(
                after_pressing(rig_with_past_rounds(), KEYS_TO_SETTINGS),
                "down down down down down enter 小 明 enter",
            ),
        ),
        ("sprint_question", after_pressing(rig_in_second_sprint(), "left up q")),
        ("ended_with_a_win", after_pressing(Rig::with_board(ONE_MOVE_FROM_A_WIN), "left n")),
        ("help", after_pressing(first_launch(), "?")),
    ]
}

/// Snapshots hold only text, not colours, so they use the `mono` theme, which outlines each tile.
#[test]
fn every_screen_matches_its_snapshot() {
    for (name, mut rig) in every_screen() {
        rig.app.cx.prefs.apply(Setting::Theme("mono".into()));
        let mut snapshot = String::new();
        for (columns, rows, language) in
            [(80, 24, Language::ENGLISH), (40, 12, Language::ENGLISH), (80, 24, chinese())]
        {
            rig.resize(columns, rows).app.cx.prefs.apply(Setting::Language(Some(language)));
            snapshot += &format!("{}\n{}", "=".repeat(columns.into()), screen_text(&rig));
        }
        insta::assert_snapshot!(name, snapshot);
    }
}

#[test]
fn every_screen_draws_at_every_size_in_every_theme() {
    let widths = [0, 1, 7, 39, 40, 41, 47, 59, 60, 79, 80, 121, 200];
    let sizes =
        widths.into_iter().flat_map(|w| [0, 1, 11, 12, 13, 15, 19, 20, 24, 33, 60].map(|h| (w, h)));
    for (name, mut rig) in every_screen() {
        let themes =
            ["dark", "mono", "light", "colorblind", "mono", "classic", "clear"].into_iter().cycle();
        for (nth, ((columns, rows), theme)) in sizes.clone().zip(themes).enumerate() {
            rig.resize(columns, rows).app.cx.prefs.apply(Setting::Theme(theme.into()));
            rig.app
                .cx
                .prefs
                .apply(Setting::Language(Some([Language::ENGLISH, chinese()][nth % 2])));
            let (shown, fits) = (screen_text(&rig), columns >= 40 && rows >= 12);
            let footer = if matches!(name, "help" | "keys" | "players" | "add_player" | "rename") {
                "Esc"
            } else {
                "? "
            };
            assert_eq!(shown.contains(footer), fits, "{name} at {columns}x{rows}:\n{shown}");
        }
    }
}

#[test]
fn ascii_mode_draws_nothing_else() {
    for (name, mut rig) in every_screen() {
        rig.app.cx.prefs.update_environment(|found| found.is_ascii_only = true);
        for (theme, columns, rows) in [("dark", 80, 24), ("mono", 80, 24), ("dark", 200, 60)] {
            rig.resize(columns, rows).app.cx.prefs.apply(Setting::Theme(theme.into()));
            let shown = screen_text(&rig).replace("小明", "");
            assert!(shown.is_ascii(), "{name}:\n{shown}");
        }
    }
}

#[test]
fn the_colourless_theme_uses_no_colour() {
    for (name, mut rig) in every_screen() {
        rig.app.cx.prefs.apply(Setting::Theme("mono".into()));
        let is_plain = |cell: &ratatui::buffer::Cell| (cell.fg, cell.bg) == Default::default();
        assert!(render_frame(&rig).0.content.iter().all(is_plain), "{name}");
    }
}

#[test]
fn too_small_a_window_says_what_is_needed() {
    insta::assert_snapshot!("too_small", screen_text(Rig::with_seed(0).resize(30, 8)));
}

#[test]
fn the_footer_and_the_help_follow_rebound_keys() {
    let mut rig = Rig::with_seed(0);
    let keys = serde_json::json!({"left": "q", "up": "z", "down": "s", "right": "d", "undo": "x"});
    rig.bind_keys(keys);
    assert!(screen_text(&rig).contains("X undo") && !screen_text(&rig).contains("Q quit"));
    assert!(screen_text(rig.press("?")).contains("←↑↓→  ZQSD"));
}

#[test]
fn wrapping_a_reason_loses_no_character() {
    let mut rig = after_pressing(after_pressing(rig_on_review_screen(), ""), "up up");
    rig.app.cx.prefs.apply(Setting::Language(Some(chinese())));
    let reason = rig
        .screen::<Replay>()
        .current_mistake()
        .unwrap()
        .describe_drawback(rig.app.cx.prefs.texts());
    for columns in 40..90 {
        let shown = screen_text(rig.resize(columns, 16));
        assert!(reason.chars().all(|c| shown.contains(c)), "{reason}\n{shown}");
    }
}

#[test]
fn a_loss_after_the_win_says_what_was_made() {
    let shown = screen_text(&after_pressing(Rig::with_board("128 128 8/16 32 64/8 16 32"), "left"));
    assert!(
        shown.contains("Game over") && shown.contains("You made 256") && !shown.contains("You win")
    );
}

#[test]
fn the_help_starts_with_how_to_play_and_names_the_coachs_terms_only_beside_a_hint() {
    let mut rig = Rig::with_board(MERGE_CHAIN_BOARD);
    let help = screen_text(rig.resize(40, 60).press("?"));
    assert!(
        help.find("How to play") < help.find("In the game") && !help.contains("A line plays"),
        "{help}"
    );
    assert!(
        screen_text(rig.press("esc t").run_pending_coach_job().press("?")).contains("A line plays")
    );
}

#[test]
fn a_key_that_is_taken_from_another_action_is_owned_up_to() {
    let shown = screen_text(&after_pressing(rig_on_settings_screen(), "up up enter enter u"));
    assert!(shown.contains("U was taken from \"undo\"") && shown.contains("no key"), "{shown}");
}

#[test]
fn a_table_leaves_out_the_columns_that_say_nothing() {
    let shown = screen_text(Rig::new(Launch::Menu, (1..=3).map(|n| lost_round(n, n))).press("h"));
    let heading = shown.lines().find(|line| line.contains('#')).unwrap();
    assert!(heading.contains("Max tile") && !heading.contains("Name"), "{heading}");
}

#[test]
fn a_button_that_looks_selected_is_the_one_that_enter_presses() {
    let mut buttons = 0;
    for ((name, mut clicked), (_, mut entered)) in every_screen().into_iter().zip(every_screen()) {
        let (buffer, overlay) = render_frame(&clicked);
        let lit = buffer
            .area
            .positions()
            .filter(|&at| buffer[at].bg == clicked.app.cx.prefs.palette().accent);
        let mut actions = lit.filter_map(|at| overlay.click_actions_at(at).first());
        let is_button = |action: &&Action| {
            !matches!(action, Action::ClickItem(_) | Action::ClickTab(_) | Action::ClickShape(_))
        };
        if let Some(&action) = actions.find(is_button) {
            clicked.send(Event::Input(Input::Action(action)));
            assert_eq!(screen_text(&clicked), screen_text(entered.press("enter")), "{name}");
            buttons += 1;
        }
    }
    assert!(buttons >= 5, "{buttons}");
}

#[test]
fn the_active_tab_is_whole_and_readable_at_every_width() {
    let mut rig = after_pressing(rig_with_past_rounds(), "h");
    for title in ["High scores", "History", "Statistics"] {
        for columns in 40..=50 {
            let buffer = render_frame(rig.resize(columns, 12)).0;
            let selected = rig.app.cx.prefs.palette().selected_style();
            let lit = buffer.content.iter().take(3 * usize::from(columns));
            let lit =
                lit.filter(|cell| (Some(cell.fg), Some(cell.bg)) == (selected.fg, selected.bg));
            assert_eq!(String::from_iter(lit.map(|cell| cell.symbol())).trim(), title, "{columns}");
        }
        rig.press("tab");
    }
}

#[test]
fn the_first_three_have_medals_that_a_selection_does_not_cover() {
    let mut rig = after_pressing(rig_with_past_rounds(), "h home");
    rig.app.cx.prefs.apply(Setting::Theme("light".into()));
    let (buffer, palette) = (render_frame(&rig).0, rig.app.cx.prefs.palette());
    let on_medal = |place| {
        let cells = buffer
            .content
            .iter()
            .filter(|cell| Some(cell.bg) == palette.medal_style(place).unwrap().bg);
        String::from_iter(cells.map(|cell| cell.symbol())).trim().to_owned()
    };
    assert_eq!([0, 1, 2].map(on_medal), ["1", "2", "3"]);
}

#[test]
fn in_chinese_tab_is_said_to_switch() {
    let mut rig = after_pressing(rig_with_past_rounds(), "h");
    for (code, words) in [("zh", "Tab 切换"), ("zh-Hant", "Tab 切換")] {
        rig.app.cx.prefs.apply(Setting::Language(Language::from_code(code)));
        assert!(screen_text(&rig).contains(words));
    }
}

#[test]
fn only_the_menus_and_the_games_help_say_how_to_play() {
    for (name, mut rig) in every_screen() {
        let is_play = (&*rig.app.screen as &dyn Any).is::<PlayScreen>();
        let has_rules = screen_text(rig.press("?")).contains("How to play");
        assert_eq!(has_rules, is_play || name.starts_with("menu"), "{name}");
    }
}

#[test]
fn the_footer_has_a_key_only_where_there_is_no_button_for_it() {
    let footer = |rig: &Rig| {
        screen_text(rig).lines().rfind(|line| line.contains("? help")).unwrap().to_owned()
    };
    let mut rig = after_pressing(Rig::with_board(ONE_MOVE_FROM_A_WIN), "left");
    assert_eq!(footer(&rig).trim(), "C share   U undo   Esc menu   Q quit   ? help");
    assert!(footer(rig.resize(40, 12)).contains("Y keep going"));
    assert!(!footer(rig.press("esc")).contains("Y "));
}
