//! Choosing a board's shape and a target.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::text::Line;

use super::editor::{Editor, open_pasted};
use crate::app::{Context, Input, Outcome, Screen};
use crate::controls::{Action, Binding, Clicks, Key, cycled};
use crate::game::{Board, Direction, Game, Setup, Size, Tile};
use crate::widgets::{Button, Choice, FooterRows, Page, centered};

/// The form offers 16 to about a million. The command line takes any target within reach.
const OFFERED_RANKS: std::ops::RangeInclusive<u8> = 4..=20;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Row {
    Size,
    Target,
    Rows,
    Columns,
}

const ROWS: [Row; 4] = [Row::Size, Row::Target, Row::Rows, Row::Columns];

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
        let next = |side: u64| cycled(&Vec::from_iter(Size::SIDES), &side, way);
        let (rows, columns) = (self.size.rows() as u64, self.size.columns() as u64);
        let size = match self.row {
            Row::Size => Size::new(next(rows), next(rows)),
            Row::Rows => Size::new(next(rows), columns),
            Row::Columns => Size::new(rows, next(columns)),
            Row::Target => {
                let mut targets: Vec<_> = OFFERED_RANKS.map(Tile::of_rank).collect();
                targets.retain(|&target| target <= Setup::largest_tile(self.size));
                return self.target = cycled(&targets, &self.target, way);
            }
        };
        let was_default = self.target == Setup::default_target(self.size);
        self.size = size.unwrap_or(self.size);
        if was_default || self.target > Setup::largest_tile(self.size) {
            self.target = Setup::default_target(self.size);
        }
    }

    /// The id of a row's label, and its value.
    fn describe(&self, row: Row) -> (&'static str, String) {
        match row {
            Row::Size => ("new-size", self.size.to_string()),
            Row::Target => ("new-target", self.target.to_string()),
            Row::Rows => ("new-rows", self.size.rows().to_string()),
            Row::Columns => ("new-columns", self.size.columns().to_string()),
        }
    }
}

impl Screen for CustomGame {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        vec![
            Binding::enter("key-start").or(&[Key::YES]),
            cx.settings.keys.horizontal("key-change"),
            cx.settings.keys.vertical("key-select"),
            Binding::new("key-edit", Action::Edit, &[Key::Char('e')]).help_only(),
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
            Action::Edit => {
                return Outcome::open(Editor::new(Board::empty(self.size), Some(self.target)));
            }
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
        let page = Page::new(frame.area(), 40, 8).titled(frame, texts.get("menu-custom"), palette);
        let [list, buttons, note] =
            page.body.layout(&Layout::vertical([Length(4), Length(1), Length(1)]).spacing(1));
        for ((row, kind), place) in ROWS.into_iter().enumerate().zip(list.rows()) {
            let (label, value) = self.describe(kind);
            let (label, is_selected) = (texts.get(label), kind == self.row);
            frame.render_stateful_widget(
                Choice { row, label, value, is_selected, has_arrows: true, palette },
                place,
                clicks,
            );
        }
        let places =
            centered(buttons, 40, 1).layout::<2>(&Layout::horizontal([Fill(1); 2]).spacing(2));
        for ((key, label, action), place) in
            [("Enter", "new-start", Action::Confirm), ("E", "new-edit", Action::Edit)]
                .into_iter()
                .zip(places)
        {
            let button =
                Button { key, label: texts.get(label), action, is_selected: false, palette };
            frame.render_stateful_widget(button, place, clicks);
        }
        frame.render_widget(Line::styled(texts.get("new-paste"), palette.quiet()).centered(), note);
        page.footer
    }

    fn intercept(&mut self, input: &Input, cx: &mut Context) -> Option<Outcome> {
        if let Input::Paste(text) = input { Some(open_pasted(text, cx)) } else { None }
    }
}
