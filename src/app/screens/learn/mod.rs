//! Learn: the way to the drills, the lesson and the player's progress.

mod drills;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::text::Text;

use super::{Lists, Tab};
pub use drills::Drills;

use crate::app::{Context, Outcome, Screen};
use crate::coach::Kind;
use crate::controls::{Action, Binding, Clicks, cycled};
use crate::text::tr;
use crate::widgets::{FooterRows, MenuList, Page, wrapped_lines};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Item {
    #[default]
    Drills,
    Lesson,
    Progress,
}

const ITEMS: [Item; 3] = [Item::Drills, Item::Lesson, Item::Progress];

#[derive(Debug, Default)]
pub struct Learn {
    selected: Item,
}

impl Learn {
    /// A player who has yet to try a drill gets the lesson, from which Esc leads here.
    pub fn open(cx: &mut Context) -> Outcome {
        cx.with_learning(|cx| {
            if cx.learning.is_new() {
                Outcome::OpenBoth(Box::new(Self::default()), Box::new(Drills::lesson()))
            } else {
                Outcome::open(Self::default())
            }
        })
    }
}

impl Screen for Learn {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        vec![
            Binding::enter("key-open"),
            cx.settings.keys.vertical("key-select"),
            Binding::escape("key-back"),
        ]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        self.selected = match action {
            Action::Select(way) => cycled(&ITEMS, &self.selected, way),
            Action::Pick(nth) => ITEMS.get(nth).copied().unwrap_or(self.selected),
            _ => self.selected,
        };
        match (action, self.selected) {
            (Action::Confirm | Action::Pick(_), Item::Drills) => Outcome::open(Drills::due(cx)),
            (Action::Confirm | Action::Pick(_), Item::Lesson) => Outcome::open(Drills::lesson()),
            (Action::Confirm | Action::Pick(_), Item::Progress) => {
                Outcome::open(Lists::new(Tab::Progress, cx))
            }
            _ => Outcome::Stay,
        }
    }

    fn render(&self, frame: &mut Frame, cx: &Context, clicks: &mut Clicks) -> FooterRows {
        let Context { texts, palette, .. } = cx;
        let page = Page::new(frame.area(), 40, 8).titled(frame, texts.get("menu-learn"), palette);
        let [list, note] = page.body.layout(&Layout::vertical([Length(3), Fill(1)]).spacing(1));
        let own = cx.learning.own_due(cx.now.wall);
        let rows = [
            (
                "learn-drills",
                if own > 0 { tr!(texts, "learn-own", count = own) } else { String::new() },
            ),
            ("learn-lesson", texts.get("learn-lesson-note")),
            ("learn-progress", String::new()),
        ];
        let rows = rows.map(|(label, note)| (texts.get(label), vec![note])).into();
        let selected = ITEMS.iter().position(|&item| item == self.selected);
        frame.render_stateful_widget(MenuList { rows, selected, palette }, list, clicks);
        frame.render_widget(
            Text::from(wrapped_lines(&texts.get("learn-about"), note.width, palette.quiet()))
                .centered(),
            note,
        );
        page.footer
    }

    fn terms(&self, _: &Context) -> Vec<&'static str> {
        vec!["help-drills"]
    }
}

/// The id of the text that names a kind of mistake.
pub(super) fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::MissedGoal => "kind-goal",
        Kind::NoRoom => "kind-room",
        Kind::LeavesCorner => "kind-corner",
        Kind::MissedCorner => "kind-return",
        Kind::ForcedMove => "kind-forced",
        Kind::LooseRow => "kind-row",
        Kind::MissedChain => "kind-merges",
        Kind::BuriedTile => "kind-buried",
        Kind::BrokenChain => "kind-chain",
        Kind::Other => "kind-other",
    }
}
