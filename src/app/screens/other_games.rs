//! The games besides the plain one.

use ratatui::Frame;

use super::CustomGame;
use super::editor::open_pasted;
use crate::app::{Context, Input, Outcome, Screen};
use crate::controls::{Action, Binding, cycled};
use crate::rounds::RoundKind;
use crate::widgets::{FooterRows, MenuList, Overlay};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Item {
    #[default]
    Sprint,
    Custom,
}

const ITEMS: [Item; 2] = [Item::Sprint, Item::Custom];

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
            Self::Sprint => (texts.get("sprint-title"), vec![texts.get("sprint-about")]),
            Self::Custom => (texts.get("menu-custom"), vec![texts.get("menu-custom-note")]),
        }
    }
}
