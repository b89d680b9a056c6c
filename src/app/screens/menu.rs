//! The main menu: a yes/no question, the round that `Y` will play, and a list of other screens.

use std::time::Duration;

use rand::Rng;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::editor::open_pasted;
use super::{
    CustomGameScreen, DailyCalendar, LearnMenu, ListTab, ListsScreen, PlayScreen, PlayersScreen,
    SettingsScreen, daily,
};
use crate::app::{Context, HelpPage, Input, Outcome, Preferences, Screen, starting};
use crate::controls::{Action, Binding, Control, Key, cycle_choice};
use crate::game::{Direction, Setup, Size};
use crate::rounds::{RoundKind, RoundSummary};
use crate::store::Request;
use crate::text::{abbreviate_number, format_time_with_tenths, tr, truncate_with_ellipsis};
use crate::theme::TileStyle;
use crate::widgets::{
    Button, ButtonPair, FooterAreas, Logo, MenuList, Overlay, centered_rect, render_centered_line,
    stack_by_priority,
};

const WIDTH: u16 = 43;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum MenuItem {
    #[default]
    Yes,
    No,
    NewRound,
    Daily,
    Sprint,
    Custom,
    HighScores,
    Learn,
    Settings,
}

/// The rows below the two buttons, with their labels.
const LIST_ENTRIES: [(MenuItem, &str); 7] = [
    (MenuItem::NewRound, "menu-new"),
    (MenuItem::Daily, "menu-daily"),
    (MenuItem::Sprint, "sprint-title"),
    (MenuItem::Custom, "menu-custom"),
    (MenuItem::HighScores, "menu-scores"),
    (MenuItem::Learn, "menu-learn"),
    (MenuItem::Settings, "menu-settings"),
];

#[derive(Debug, Default)]
pub struct Menu {
    selected: MenuItem,
}

impl Screen for Menu {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let yes = if cx.records.results().round_to_continue().is_some() {
            Action::ContinueRound
        } else {
            Action::Yes
        };
        let sideways = [Direction::Left, Direction::Right]
            .map(|direction| (Key::Arrow(direction), Action::Select(direction)));
        let new_round = cx.prefs.keys().binding("key-new-round", Control::NewRound);
        vec![
            Binding::new("key-play", yes, &[Key::YES]),
            Binding::new("key-quit", Action::Quit, &[Key::NO]),
            Binding { in_footer: shows_new_round_entry(cx), ..new_round },
            Binding::new("key-scores", Action::HighScores, &[Key::Char('h')]),
            Binding::new("key-daily", Action::OpenDailyChallenge, &[Key::Char('d')]),
            cx.prefs.keys().vertical_select_binding("key-select"),
            Binding::from_key_actions("key-yes-or-no", sideways).help_only(),
            Binding::enter_to_confirm("key-open").help_only(),
            switch_player_binding(cx),
        ]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::Select(direction) => {
                self.selected = self.selected.neighbour(direction, cx);
                Outcome::Stay
            }
            Action::ClickItem(nth) => {
                self.selected = visible_entries(cx).get(nth).map_or(self.selected, |entry| entry.0);
                self.selected.activate(cx)
            }
            Action::Confirm => self.selected.activate(cx),
            Action::Yes | Action::ContinueRound => MenuItem::Yes.activate(cx),
            Action::NewRound => MenuItem::NewRound.activate(cx),
            Action::NextPlayer => Outcome::open(PlayersScreen::with_next_selected(cx)),
            Action::OpenDailyChallenge => MenuItem::Daily.activate(cx),
            Action::HighScores => MenuItem::HighScores.activate(cx),
            _ => Outcome::Stay,
        }
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterAreas {
        let (texts, palette) = cx.prefs.look();
        let logo_rows = match frame.area().height {
            ..16 => 1,
            16..22 => 3,
            22..30 => 5,
            30.. => 7,
        };
        let [body, notice, keys] = centered_rect(frame.area(), u16::MAX, 34)
            .layout(&Layout::vertical([Fill(1), Length(1), Length(1)]));
        let entries = visible_entries(cx);
        let [logo, _, player, _, question, caption, _, buttons, _, _, list] = stack_by_priority(
            body,
            [
                (logo_rows, 1),
                (1, 7),
                (cx.records.has_multiple_players().into(), 0),
                (1, 3),
                (1, 0),
                (1, 0),
                (1, 4),
                (1, 0),
                (1, 2),
                (1, 6),
                (entries.len() as u16, 0),
            ],
        );
        frame.render_stateful_widget(Logo(palette), logo, overlay);
        if cx.records.has_multiple_players() {
            frame.render_widget(current_player_line(player.width, cx).centered(), player);
            overlay.add_click_target(centered_rect(player, WIDTH, 1), &[Action::NextPlayer]);
        }
        frame.render_widget(Line::from(question_to_ask(cx).bold()).centered(), question);
        frame.render_widget(yes_button_caption(caption.width, cx).centered(), caption);

        let continues = cx.records.results().round_to_continue().is_some();
        let pair = [
            Button(
                "Y",
                texts.get(if continues { "menu-yes-continue" } else { "menu-yes" }),
                Action::Yes,
            ),
            Button("N", texts.get("menu-no"), Action::Quit),
        ];
        let selected = [MenuItem::Yes, MenuItem::No].iter().position(|&item| item == self.selected);
        frame.render_stateful_widget(
            ButtonPair { pair, selected, palette },
            centered_rect(buttons, WIDTH, 1),
            overlay,
        );
        let rows =
            entries.iter().map(|(item, label)| (texts.get(label), item.row_notes(cx))).collect();
        let selected = entries.iter().position(|entry| entry.0 == self.selected);
        frame.render_stateful_widget(
            MenuList { rows, selected, palette },
            centered_rect(list, WIDTH, u16::MAX),
            overlay,
        );

        if cx.records.is_outdated() {
            render_centered_line(frame, notice, texts.get("menu-loading"), palette.muted_style());
        }
        FooterAreas::without_board(body, notice, keys)
    }

    fn intercept_input(&mut self, input: &Input, _: &mut Context) -> Option<Outcome> {
        if let Input::Paste(text) = input { Some(open_pasted(text)) } else { None }
    }

    /// Reloads stored data, which another running instance or another machine may have changed
    /// since the menu was last shown.
    fn on_show(&mut self, cx: &mut Context) {
        cx.outbox.ask_store(Request::ListRounds);
        cx.outbox.ask_store(Request::LoadLearningUpdates);
    }

    /// Redraws at midnight if the menu shows anything that depends on the date.
    fn next_tick_time(&self, cx: &Context) -> Option<Duration> {
        let results = cx.records.results();
        let is_dated =
            !results.daily_attempts().is_empty() || results.round_to_continue().is_some();
        is_dated.then(|| cx.clock.uptime_at_midnight())?
    }

    fn line_mode_text(&self, cx: &Context) -> Vec<String> {
        let caption = match cx.records.results().round_to_continue() {
            Some(round) => format!(
                "{}. {}",
                round.size,
                tr!(cx.prefs.texts(), "line-score", score = round.current_score())
            ),
            None => format!("{}.", describe_setup(&cx.records.results().next_setup(0), &cx.prefs)),
        };
        let player = cx
            .records
            .has_multiple_players()
            .then(|| tr!(cx.prefs.texts(), "menu-player", name = cx.records.results().name));
        player.into_iter().chain([caption, question_to_ask(cx)]).collect()
    }

    /// Returns the menu's help. It includes the rules and the game's keys, because a new player
    /// looks for help here first.
    fn help_page(&self, cx: &Context) -> HelpPage {
        let key_sections = vec![
            ("help-game", PlayScreen::default().bindings(cx)),
            ("help-menu", self.bindings(cx)),
        ];
        let glossary_terms = Vec::from_iter(
            (cx.prefs.palette().tile_style == TileStyle::Blocks).then_some("help-stripes"),
        );
        HelpPage { key_sections, glossary_terms, shows_game_rules: true }
    }
}

fn visible_entries(cx: &Context) -> Vec<(MenuItem, &'static str)> {
    let is_shown =
        |entry: &(MenuItem, _)| entry.0 != MenuItem::NewRound || shows_new_round_entry(cx);
    LIST_ENTRIES.into_iter().filter(is_shown).collect()
}

/// Returns whether to show the menu entry that starts a classic (4x4 to 2048) round. The entry is
/// hidden when answering `Y` would do the same thing.
fn shows_new_round_entry(cx: &Context) -> bool {
    cx.records.results().round_to_continue().is_some()
        || cx.records.results().next_setup(0) != Setup::classic(0)
}

/// Returns the binding that switches player. It has no key if there is only one player.
fn switch_player_binding(cx: &Context) -> Binding {
    let letters = if cx.records.has_multiple_players() { "pim" } else { "" };
    cx.prefs.keys().bind_letter_free_in_lists("key-player", Action::NextPlayer, letters).help_only()
}

/// Formats the line that names the player, such as `Playing as ada · P switch`.
fn current_player_line(width: u16, cx: &Context) -> Line<'static> {
    let (texts, palette) = cx.prefs.look();
    let name = truncate_with_ellipsis(
        cx.records.results().name.as_str(),
        usize::from(width).saturating_sub(26),
    );
    let mut line = palette.emphasize_value(
        &tr!(texts, "menu-player", name = name),
        &name,
        palette.bold_accent_style(),
    );
    line.extend([
        Span::styled(" · ", palette.muted_style()),
        switch_player_binding(cx).key_name_groups().concat().bold(),
        Span::styled(format!(" {}", texts.get("key-switch")), palette.muted_style()),
    ]);
    line
}

fn question_to_ask(cx: &Context) -> String {
    match cx.records.results().round_to_continue() {
        Some(round) => tr!(cx.prefs.texts(), "menu-continue", round = round.round),
        None => cx.prefs.texts().get("menu-start"),
    }
}

/// Formats a setup, such as `4x4 to 2048`.
fn describe_setup(setup: &Setup, prefs: &Preferences) -> String {
    tr!(prefs.texts(), "menu-deal", size = setup.size(), tile = setup.target())
}

fn yes_button_caption(width: u16, cx: &Context) -> Line<'static> {
    match cx.records.results().round_to_continue() {
        Some(round) => describe_unfinished_round(round, width, cx),
        None => Line::styled(
            describe_setup(&cx.records.results().next_setup(0), &cx.prefs),
            cx.prefs.palette().muted_style(),
        ),
    }
}

/// Formats an unfinished round, such as `4x4 · Score 15720 · 1024 · yesterday`, omitting the parts
/// that do not fit in `width`.
fn describe_unfinished_round(round: &RoundSummary, width: u16, cx: &Context) -> Line<'static> {
    let (texts, palette) = cx.prefs.look();
    let quiet = |text: String| Span::styled(text, palette.muted_style());
    let kind = match round.kind() {
        RoundKind::Daily(_) => texts.get("list-daily"),
        kind if kind.is_practice() => format!("{} {}", round.size, texts.get("list-practice")),
        _ => round.size.to_string(),
    };
    let score = format!("{} {}", texts.get("game-score"), round.current_score());
    let mut line = Line::from(quiet(kind));
    for part in [
        quiet(score),
        palette.tile_badge(round.max_tile),
        quiet(cx.clock.date_label(round.date, cx.prefs.texts())),
    ] {
        let dot = quiet(" · ".to_owned());
        if line.width() + dot.width() + part.width() <= width.into() {
            line.extend([dot, part]);
        }
    }
    line
}

/// Returns a note with the player's best score on the board shape that the Yes button would play.
fn best_score_note(cx: &Context) -> Vec<String> {
    let size = cx
        .records
        .results()
        .round_to_continue()
        .map_or(cx.records.results().next_setup(0).size(), |round| round.size);
    let Some(best) = cx.records.results().high_scores(size).next() else { return Vec::new() };
    append_board_shape(
        format!("{} {}", cx.prefs.texts().get("game-best"), abbreviate_number(best.score, 10)),
        size,
    )
}

/// Formats the player's best time in the sprint that the menu starts, such as `512 in 1:42.0`.
fn best_sprint_note(cx: &Context) -> Vec<String> {
    let setup = cx.records.next_sprint_setup(0);
    let best = cx
        .records
        .all_scores()
        .and_then(|_| cx.records.results().best_sprint(setup.size(), setup.target()));
    let Some(ms) = best.and_then(RoundSummary::ms_to_win) else { return Vec::new() };
    let time = tr!(cx.prefs.texts(), "game-won-in", time = format_time_with_tenths(ms));
    append_board_shape(format!("{} {time}", setup.target()), setup.size())
}

/// Returns `note`, followed by the board shape unless the shape is 4x4.
fn append_board_shape(note: String, size: Size) -> Vec<String> {
    [note].into_iter().chain((size != Size::CLASSIC).then(|| size.to_string())).collect()
}

impl MenuItem {
    fn activate(self, cx: &mut Context) -> Outcome {
        match self {
            Self::Yes => starting::continue_or_start(),
            Self::No => Outcome::Quit,
            Self::NewRound => {
                let setup = Setup::classic(cx.rng.next_u64());
                cx.play().start_round_with_setup(setup)
            }
            Self::Daily => DailyCalendar::play_today_or_open(),
            Self::Sprint => starting::play_sprint(),
            Self::Custom if cx.current.kind() == RoundKind::Sprint => {
                Outcome::open(CustomGameScreen::from_setup(&cx.records.results().next_setup(0)))
            }
            Self::Custom => Outcome::open(CustomGameScreen::from_setup(cx.current.setup())),
            Self::HighScores => Outcome::open(ListsScreen::new(ListTab::HighScores, cx)),
            Self::Learn => LearnMenu::open(),
            Self::Settings => Outcome::open(SettingsScreen::default()),
        }
    }

    /// Returns the adjacent item in `direction`. The Yes and No buttons share a row.
    fn neighbour(self, direction: Direction, cx: &Context) -> Self {
        match (self, direction) {
            (Self::Yes | Self::No, Direction::Left) => Self::Yes,
            (Self::Yes | Self::No, Direction::Right) => Self::No,
            (_, Direction::Left | Direction::Right) => self,
            _ => {
                let below = visible_entries(cx).into_iter().map(|entry| entry.0);
                let rows: Vec<_> = [Self::Yes].into_iter().chain(below).collect();
                cycle_choice(&rows, &self, direction)
            }
        }
    }

    /// Returns the notes shown at the right of this item's row.
    fn row_notes(self, cx: &Context) -> Vec<String> {
        let texts = cx.prefs.texts();
        match self {
            Self::NewRound => vec![describe_setup(&Setup::classic(0), &cx.prefs)],
            Self::Daily if cx.records.results().daily_attempts().is_empty() => {
                vec![texts.get("daily-new")]
            }
            Self::Daily => {
                let state = texts.get(
                    match cx.records.results().daily_attempts().first_attempt(cx.clock.today()) {
                        None => "daily-new",
                        Some(round) if round.finished => "daily-done",
                        Some(_) => "daily-unfinished",
                    },
                );
                [state].into_iter().chain(daily::streak_label(cx.records.results(), cx)).collect()
            }
            Self::Sprint => best_sprint_note(cx),
            Self::HighScores => best_score_note(cx),
            Self::Learn
                if let count @ 1.. =
                    cx.records.learning().count_own_due_drills(cx.clock.wall()) =>
            {
                vec![tr!(texts, "menu-due", count = count)]
            }
            _ => Vec::new(),
        }
    }
}
