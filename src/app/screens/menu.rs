//! The main menu: the Y/N question, then the other entries.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::editor::open_pasted;
use super::{
    CustomGame, DailyResult, Help, HighScores, History, Learn, Play, SettingsScreen,
    StatisticsScreen,
};
use crate::app::{Context, Input, Outcome, Screen};
use crate::controls::{Action, Binding, Clicks, Key, cycled};
use crate::game::{Direction, Size};
use crate::rounds::daily;
use crate::store::Request;
use crate::text::{abbreviated, tr};
use crate::widgets::{Button, FooterRows, Logo, MenuRow, centered};

const WIDTH: u16 = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Item {
    #[default]
    Yes,
    No,
    Custom,
    Daily,
    HighScores,
    History,
    Statistics,
    Learn,
    Settings,
    Help,
}

/// The rows below the two buttons, with their labels.
const ENTRIES: [(Item, &str); 8] = [
    (Item::Custom, "menu-custom"),
    (Item::Daily, "menu-daily"),
    (Item::HighScores, "menu-scores"),
    (Item::History, "menu-history"),
    (Item::Statistics, "menu-statistics"),
    (Item::Learn, "menu-learn"),
    (Item::Settings, "menu-settings"),
    (Item::Help, "menu-help"),
];

#[derive(Debug, Default)]
pub struct Menu {
    selected: Item,
}

impl Screen for Menu {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let sideways =
            [Direction::Left, Direction::Right].map(|way| (Key::Arrow(way), Action::Select(way)));
        vec![
            Binding::new(
                "key-play",
                if cx.continuable().is_some() { Action::Continue } else { Action::Yes },
                &[Key::YES],
            ),
            Binding::new("key-quit", Action::Quit, &[Key::NO]),
            cx.settings.keys.vertical("key-select"),
            Binding::of_several("key-yes-or-no", sideways).help_only(),
            Binding::enter("key-open"),
            cx.settings
                .keys
                .binding("key-new-round", crate::controls::Control::NewRound)
                .help_only(),
            Binding::new("key-scores", Action::HighScores, &[Key::Char('h')]),
        ]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::Select(way) => {
                self.selected = self.selected.neighbour(way);
                Outcome::Stay
            }
            Action::Pick(nth) => {
                self.selected = ENTRIES.get(nth).map_or(self.selected, |entry| entry.0);
                self.choose(self.selected, cx)
            }
            Action::Confirm => self.choose(self.selected, cx),
            Action::Yes | Action::Continue => self.choose(Item::Yes, cx),
            Action::NewRound => cx.deal_next(),
            Action::HighScores => self.choose(Item::HighScores, cx),
            _ => Outcome::Stay,
        }
    }

    fn render(&self, frame: &mut Frame, cx: &Context, clicks: &mut Clicks) -> FooterRows {
        let Context { texts, palette, .. } = cx;
        let (logo_rows, gap) = match frame.area().height {
            ..13 => (0, 0),
            13..16 => (1, 0),
            16..21 => (3, 0),
            21..24 => (3, 1),
            24..34 => (5, 1),
            34.. => (9, 1),
        };
        let [body, notice, keys] = centered(frame.area(), u16::MAX, 37)
            .layout(&Layout::vertical([Fill(1), Length(1), Length(1)]));
        let heights = [logo_rows, gap, 1, 1, ENTRIES.len() as u16];
        let [logo, tagline, question, buttons, entries] =
            body.layout(&Layout::vertical(heights).spacing(gap).flex(Flex::Center));

        frame.render_widget(Logo(palette), logo);
        frame.render_widget(
            Line::styled(texts.get("menu-tagline"), palette.quiet()).centered(),
            tagline,
        );
        frame.render_widget(Line::from(question_to_ask(cx).bold()).centered(), question);
        let places =
            centered(buttons, WIDTH, 1).layout::<2>(&Layout::horizontal([Fill(1); 2]).spacing(2));
        let answers =
            [(Item::Yes, "Y", "menu-yes", Action::Yes), (Item::No, "N", "menu-no", Action::Quit)];
        for ((item, key, label, action), place) in answers.into_iter().zip(places) {
            let (label, is_selected) = (texts.get(label), item == self.selected);
            frame.render_stateful_widget(
                Button { key, label, action, is_selected, palette },
                place,
                clicks,
            );
        }
        for (nth, row) in centered(entries, WIDTH, u16::MAX).rows().enumerate() {
            let (item, label) = ENTRIES[nth];
            let (label, notes, is_selected) =
                (texts.get(label), item.notes(cx), item == self.selected);
            frame.render_widget(MenuRow { label, notes, is_selected, palette }, row);
            clicks.add(row, &[Action::Pick(nth)]);
        }

        if !cx.leaders_are_current {
            frame.render_widget(
                Line::styled(texts.get("menu-loading"), palette.quiet()).centered(),
                notice,
            );
        }
        FooterRows { notice, keys }
    }

    /// Another window may have played meanwhile. An idle game never wakes, so any key is the cue.
    fn intercept(&mut self, input: &Input, cx: &mut Context) -> Option<Outcome> {
        self.on_show(cx);
        if let Input::Paste(text) = input { Some(open_pasted(text, cx)) } else { None }
    }

    /// A newcomer looks here first, and has come to play.
    fn help_keys(&self, cx: &Context) -> Vec<(&'static str, Vec<Binding>)> {
        [Play::default().help_keys(cx), vec![("help-menu", self.bindings(cx))]].concat()
    }

    fn narrate(&self, cx: &Context) -> Vec<String> {
        vec![question_to_ask(cx)]
    }

    fn on_show(&mut self, cx: &mut Context) {
        cx.ask_store(Request::List);
    }
}

fn question_to_ask(cx: &Context) -> String {
    match cx.continuable() {
        Some(number) => tr!(cx.texts, "menu-continue", round = number),
        None => cx.texts.get("menu-start"),
    }
}

impl Menu {
    fn choose(&self, item: Item, cx: &mut Context) -> Outcome {
        match item {
            Item::Yes => cx.continue_or_start(),
            Item::No => Outcome::Quit,
            Item::Custom => Outcome::open(CustomGame::like(cx.session.setup())),
            Item::Daily => match daily::first_try(cx.known_rounds(), daily::today(cx.now.wall)) {
                Some(first_try) if first_try.finished => {
                    Outcome::open(DailyResult(first_try.clone()))
                }
                _ => cx.play_daily(),
            },
            Item::HighScores => Outcome::open(HighScores::new(cx)),
            Item::History => Outcome::open(History::default()),
            Item::Statistics => Outcome::open(StatisticsScreen::new(cx)),
            Item::Learn => Learn::open(cx),
            Item::Settings => Outcome::open(SettingsScreen::default()),
            Item::Help => Outcome::open(Help::about(self, cx)),
        }
    }
}

impl Item {
    /// The two buttons share a row.
    fn neighbour(self, way: Direction) -> Self {
        match (self, way) {
            (Self::Yes | Self::No, Direction::Left) => Self::Yes,
            (Self::Yes | Self::No, Direction::Right) => Self::No,
            (_, Direction::Left | Direction::Right) => self,
            _ => {
                let rows: Vec<_> = [Self::Yes].into_iter().chain(ENTRIES.map(|e| e.0)).collect();
                cycled(&rows, &self, way)
            }
        }
    }

    /// What stands at the right of its row.
    fn notes(self, cx: &Context) -> Vec<String> {
        let texts = &cx.texts;
        match self {
            Self::Custom => vec![texts.get("menu-custom-note")],
            Self::HighScores if let best @ 1.. = cx.best_score() => {
                let size = Some(cx.session.setup().size()).filter(|&size| size != Size::CLASSIC);
                let best = format!("{} {}", texts.get("game-best"), abbreviated(best, 10));
                [best].into_iter().chain(size.map(|size| size.to_string())).collect()
            }
            Self::Daily => {
                let (rounds, today) = (cx.known_rounds(), daily::today(cx.now.wall));
                let state = match daily::first_try(rounds, today) {
                    None => "daily-new",
                    Some(round) if round.finished => "daily-done",
                    Some(_) => "daily-unfinished",
                };
                let streak = Some(daily::streak(rounds, today)).filter(|&days| days > 0);
                let streak = streak.map(|days| tr!(texts, "daily-streak", days = days));
                [texts.get(state)].into_iter().chain(streak).collect()
            }
            _ => Vec::new(),
        }
    }
}
