//! The games besides the plain one.

use ratatui::Frame;

use super::editor::open_pasted;
use super::{CustomGame, DailyResult};
use crate::app::{Context, Input, Outcome, Screen};
use crate::controls::{Action, Binding, cycled};
use crate::rounds::{RoundKind, daily};
use crate::text::tr;
use crate::widgets::{FooterRows, MenuList, Overlay};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Item {
    #[default]
    Daily,
    Sprint,
    Custom,
}

const ITEMS: [Item; 3] = [Item::Daily, Item::Sprint, Item::Custom];

#[derive(Debug, Default)]
pub struct OtherGames {
    selected: Item,
}

impl Screen for OtherGames {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        vec![
            Binding::enter("key-open"),
            cx.settings.keys.vertical("key-select"),
            Binding::escape("key-back"),
        ]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::Select(way) => self.selected = cycled(&ITEMS, &self.selected, way),
            Action::Pick(nth) if let Some(&item) = ITEMS.get(nth) => {
                self.selected = item;
                return item.choose(cx);
            }
            Action::Confirm => return self.selected.choose(cx),
            _ => {}
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterRows {
        let palette = &cx.palette;
        let page = cx.page(frame, "menu-other", 42, ITEMS.len() as u16);
        let rows = ITEMS.map(|item| item.row(cx)).into();
        let selected = ITEMS.iter().position(|&item| item == self.selected);
        frame.render_stateful_widget(MenuList { rows, selected, palette }, page.body, overlay);
        page.footer
    }

    fn intercept(&mut self, input: &Input, cx: &mut Context) -> Option<Outcome> {
        if let Input::Paste(text) = input { Some(open_pasted(text, cx)) } else { None }
    }
}

impl Item {
    fn choose(self, cx: &mut Context) -> Outcome {
        match self {
            Self::Daily => match daily::first_try(cx.scores.rounds(), cx.today()) {
                Some(first_try) if first_try.finished => {
                    Outcome::open(DailyResult(first_try.clone()))
                }
                _ => cx.play_daily(),
            },
            Self::Sprint => Outcome::open(CustomGame::sprint(cx)),
            Self::Custom if cx.current.kind() == RoundKind::Sprint => {
                Outcome::open(CustomGame::like(&cx.usual_setup(0)))
            }
            Self::Custom => Outcome::open(CustomGame::like(cx.current.setup())),
        }
    }

    /// Its label, and what stands at the right of it.
    fn row(self, cx: &Context) -> (String, Vec<String>) {
        let texts = &cx.texts;
        match self {
            Self::Daily => {
                let (rounds, today) = (cx.scores.rounds(), cx.today());
                let state = match daily::first_try(rounds, today) {
                    None => "daily-new",
                    Some(round) if round.finished => "daily-done",
                    // The one try is another name's.
                    Some(round) if round.name != *cx.player_name() => "list-practice",
                    Some(_) => "daily-unfinished",
                };
                let streak = Some(daily::streak(rounds, today)).filter(|&days| days > 0);
                let streak = streak.map(|days| tr!(texts, "daily-streak", days = days));
                (texts.get("menu-daily"), [texts.get(state)].into_iter().chain(streak).collect())
            }
            Self::Sprint => (texts.get("sprint-title"), vec![texts.get("sprint-about")]),
            Self::Custom => (texts.get("menu-custom"), vec![texts.get("menu-custom-note")]),
        }
    }
}
