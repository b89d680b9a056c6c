//! The main menu: the Y/N question, what `Y` will do, and five entries.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::editor::open_pasted;
use super::{Learn, Lists, OtherGames, Play, SettingsScreen, Tab};
use crate::app::{Context, HelpPage, Input, Outcome, Screen};
use crate::controls::{Action, Binding, Control, Key, cycled};
use crate::game::{Direction, Setup, Size};
use crate::rounds::{RoundKind, Summary};
use crate::store::Request;
use crate::text::{abbreviated, tr};
use crate::widgets::{
    Button, Buttons, FooterRows, Logo, MenuList, Overlay, centered, centered_line, stacked,
};

const WIDTH: u16 = 42;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Item {
    #[default]
    Yes,
    No,
    NewRound,
    OtherGames,
    HighScores,
    Learn,
    Settings,
}

/// The rows below the two buttons, with their labels.
const ENTRIES: [(Item, &str); 5] = [
    (Item::NewRound, "menu-new"),
    (Item::OtherGames, "menu-other"),
    (Item::HighScores, "menu-scores"),
    (Item::Learn, "menu-learn"),
    (Item::Settings, "menu-settings"),
];

#[derive(Debug, Default)]
pub struct Menu {
    selected: Item,
}

impl Screen for Menu {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let yes = if cx.continuable().is_some() { Action::Continue } else { Action::Yes };
        let sideways =
            [Direction::Left, Direction::Right].map(|way| (Key::Arrow(way), Action::Select(way)));
        vec![
            Binding::new("key-play", yes, &[Key::YES]),
            Binding::new("key-quit", Action::Quit, &[Key::NO]),
            cx.settings.keys.binding("key-new", Control::NewRound),
            Binding::new("key-scores", Action::HighScores, &[Key::Char('h')]),
            cx.settings.keys.vertical("key-select"),
            Binding::of_several("key-yes-or-no", sideways).help_only(),
            Binding::enter("key-open").help_only(),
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
                self.selected.choose(cx)
            }
            Action::Confirm => self.selected.choose(cx),
            Action::Yes | Action::Continue => Item::Yes.choose(cx),
            Action::NewRound => Item::NewRound.choose(cx),
            Action::HighScores => Item::HighScores.choose(cx),
            _ => Outcome::Stay,
        }
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterRows {
        let Context { texts, palette, .. } = cx;
        let logo_rows = match frame.area().height {
            ..15 => 1,
            15..21 => 3,
            21..30 => 5,
            30.. => 7,
        };
        let [body, notice, keys] = centered(frame.area(), u16::MAX, 34)
            .layout(&Layout::vertical([Fill(1), Length(1), Length(1)]));
        let [logo, _, tagline, _, question, offer, _, buttons, _, _, entries] = stacked(
            body,
            [
                (logo_rows, 0),
                (1, 6),
                (1, 4),
                (1, 2),
                (1, 0),
                (1, 0),
                (1, 3),
                (1, 0),
                (1, 1),
                (1, 5),
                (ENTRIES.len() as u16, 0),
            ],
        );
        frame.render_widget(Logo(palette), logo);
        centered_line(frame, tagline, texts.get("menu-tagline"), palette.quiet());
        frame.render_widget(Line::from(question_to_ask(cx).bold()).centered(), question);
        frame.render_widget(what_yes_plays(offer.width, cx).centered(), offer);

        let pair = [
            Button("Y", texts.get("menu-yes"), Action::Yes),
            Button("N", texts.get("menu-no"), Action::Quit),
        ];
        let selected = [Item::Yes, Item::No].iter().position(|&item| item == self.selected);
        frame.render_stateful_widget(
            Buttons { pair, selected, palette },
            centered(buttons, WIDTH, 1),
            overlay,
        );
        let rows = ENTRIES.map(|(item, label)| (texts.get(label), item.notes(cx))).into();
        let selected = ENTRIES.iter().position(|entry| entry.0 == self.selected);
        frame.render_stateful_widget(
            MenuList { rows, selected, palette },
            centered(entries, WIDTH, u16::MAX),
            overlay,
        );

        if cx.scores.is_outdated() {
            centered_line(frame, notice, texts.get("menu-loading"), palette.quiet());
        }
        FooterRows { notice, keys }
    }

    fn intercept(&mut self, input: &Input, cx: &mut Context) -> Option<Outcome> {
        if let Input::Paste(text) = input { Some(open_pasted(text, cx)) } else { None }
    }

    /// Another window or machine may have played since the menu was last in view.
    fn on_show(&mut self, cx: &mut Context) {
        cx.ask_store(Request::List);
        cx.ask_store(Request::ReadLearning);
    }

    fn narrate(&self, cx: &Context) -> Vec<String> {
        let offer = match cx.continuable() {
            Some(round) => format!(
                "{}. {}",
                round.size,
                tr!(cx.texts, "line-score", score = round.score_in_play())
            ),
            None => format!("{}.", describe(&cx.usual_setup(0), cx)),
        };
        vec![offer, question_to_ask(cx)]
    }

    /// A newcomer looks here first, and has come to play.
    fn help(&self, cx: &Context) -> HelpPage {
        let keys =
            vec![("help-game", Play::default().bindings(cx)), ("help-menu", self.bindings(cx))];
        HelpPage { keys, terms: Vec::new() }
    }
}

fn question_to_ask(cx: &Context) -> String {
    match cx.continuable() {
        Some(round) => tr!(cx.texts, "menu-continue", round = round.round),
        None => cx.texts.get("menu-start"),
    }
}

/// `4x4 to 2048`
fn describe(setup: &Setup, cx: &Context) -> String {
    tr!(cx.texts, "menu-deal", size = setup.size(), tile = setup.target())
}

fn what_yes_plays(width: u16, cx: &Context) -> Line<'static> {
    match cx.continuable() {
        Some(round) => describe_unfinished(round, width, cx),
        None => Line::styled(describe(&cx.usual_setup(0), cx), cx.palette.quiet()),
    }
}

/// `4x4 · Score 15720 · 1024 · yesterday`, or as much of it as fits.
fn describe_unfinished(round: &Summary, width: u16, cx: &Context) -> Line<'static> {
    let Context { texts, palette, .. } = cx;
    let quiet = |text: String| Span::styled(text, palette.quiet());
    let kind = match round.kind() {
        RoundKind::Daily(_) => texts.get("list-daily"),
        kind if kind.is_practice() => format!("{} {}", round.size, texts.get("list-practice")),
        _ => round.size.to_string(),
    };
    let score = format!("{} {}", texts.get("game-score"), round.score_in_play());
    let mut line = Line::from(quiet(kind));
    for part in [quiet(score), palette.chip(round.max_tile), quiet(cx.day_name(round.date))] {
        let dot = quiet(" · ".to_owned());
        if line.width() + dot.width() + part.width() <= width.into() {
            line.extend([dot, part]);
        }
    }
    line
}

impl Item {
    fn choose(self, cx: &mut Context) -> Outcome {
        match self {
            Self::Yes => cx.continue_or_start(),
            Self::No => Outcome::Quit,
            Self::NewRound => cx.deal_classic(),
            Self::OtherGames => Outcome::open(OtherGames::default()),
            Self::HighScores => Outcome::open(Lists::new(Tab::HighScores, cx)),
            Self::Learn => Learn::open(cx),
            Self::Settings => Outcome::open(SettingsScreen::default()),
        }
    }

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
            Self::NewRound => vec![describe(&Setup::classic(0), cx)],
            Self::OtherGames => vec![texts.get("menu-other-note")],
            Self::HighScores if let best @ 1.. = cx.best_score() => {
                let size = Some(cx.current.setup().size()).filter(|&size| size != Size::CLASSIC);
                let best = format!("{} {}", texts.get("game-best"), abbreviated(best, 10));
                [best].into_iter().chain(size.map(|size| size.to_string())).collect()
            }
            Self::Learn if let count @ 1.. = cx.learning.own_due(cx.now.wall) => {
                vec![tr!(texts, "menu-due", count = count)]
            }
            _ => Vec::new(),
        }
    }
}
