//! Choosing a board size and a target.

use ratatui::Frame;
use ratatui::layout::Layout;

use crate::app::{Context, Outcome, Screen};
use crate::controls::{Action, Binding, Clicks, Key, cycled};
use crate::game::{Direction, Game, Setup, Size, Tile};
use crate::widgets::{Button, Choice, FooterRows, Page, centered};

/// The form offers 32 to about a million. The command line takes any target within reach.
const OFFERED_RANKS: std::ops::RangeInclusive<u8> = 5..=20;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Row {
    Size,
    Target,
}

const ROWS: [Row; 2] = [Row::Size, Row::Target];

#[derive(Debug)]
pub struct CustomGame {
    size: Size,
    target: Tile,
    row: Row,
}

impl CustomGame {
    pub fn like(setup: &Setup) -> Self {
        let plain = Setup::dealt(setup.size(), setup.target(), 0);
        Self { size: plain.size(), target: plain.target(), row: Row::Size }
    }

    fn change(&mut self, way: Direction) {
        match self.row {
            Row::Size => {
                let was_default = self.target == Setup::default_target(self.size);
                self.size = cycled(&Size::ALL, &self.size, way);
                if was_default || self.target > Setup::largest_tile(self.size) {
                    self.target = Setup::default_target(self.size);
                }
            }
            Row::Target => {
                let mut targets: Vec<_> = OFFERED_RANKS.map(Tile::of_rank).collect();
                targets.retain(|&target| target <= Setup::largest_tile(self.size));
                self.target = cycled(&targets, &self.target, way);
            }
        }
    }
}

impl Screen for CustomGame {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        vec![
            Binding::enter("key-start").or(&[Key::YES]),
            cx.settings.keys.horizontal("key-change"),
            cx.settings.keys.vertical("key-select"),
            Binding::escape("key-back"),
        ]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::Select(way @ (Direction::Up | Direction::Down)) => {
                self.row = cycled(&ROWS, &self.row, way)
            }
            Action::Select(way) => self.change(way),
            Action::Pick(nth) => self.row = ROWS.get(nth).copied().unwrap_or(self.row),
            Action::Confirm => {
                let seed = cx.random_number();
                return cx.deal(Game::new(Setup::dealt(self.size, self.target, seed)));
            }
            _ => {}
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, clicks: &mut Clicks) -> FooterRows {
        let Context { texts, palette, .. } = cx;
        let page = Page::new(frame.area(), 38, 6).titled(frame, texts.get("menu-custom"), palette);
        let [size, target, start] = page.body.layout(&Layout::vertical([1; 3]).spacing(1));
        let choices = [
            ("new-size", self.size.to_string(), size),
            ("new-target", self.target.to_string(), target),
        ];
        for (row, (label, value, place)) in choices.into_iter().enumerate() {
            let (label, is_selected) = (texts.get(label), ROWS[row] == self.row);
            let choice = Choice { row, label, value, is_selected, has_arrows: true, palette };
            frame.render_stateful_widget(choice, place, clicks);
        }
        let (label, action) = (texts.get("new-start"), Action::Confirm);
        let button = Button { key: "Enter", label, action, is_selected: false, palette };
        frame.render_stateful_widget(button, centered(start, 20, 1), clicks);
        page.footer
    }
}
