//! Which rounds the lists show, and in what order. All three tabs use the same board shape.

use std::collections::BTreeSet;

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::app::Context;
use crate::controls::{Action, Binding, Key, cycle_choice};
use crate::game::Direction::{Left, Right};
use crate::game::{Size, Tile};
use crate::rounds::{Name, Order, RoundKind, ScoreListKind, Summary, SummaryRef, sprint};
use crate::text::{tr, truncate_with_ellipsis};
use crate::widgets::ClickableOption;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    HighScores,
    History,
    Statistics,
}

impl Tab {
    pub const ALL: [Self; 3] = [Self::HighScores, Self::History, Self::Statistics];

    pub fn title(self) -> &'static str {
        match self {
            Self::HighScores => "menu-scores",
            Self::History => "menu-history",
            Self::Statistics => "menu-statistics",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub tab: Tab,
    pub size: Size,
    /// If set, the high scores tab lists the sprints to this tile instead of the scores.
    sprint: Option<Tile>,
    score_order: Order,
    history_order: Order,
    /// The player filter for the two tables, then the one for the statistics. `None` means
    /// everyone.
    players: [Option<Name>; 2],
    hides_assisted: bool,
}

impl View {
    /// Returns a view of the list that the current round belongs to. If its shape has no stored
    /// rounds, the view uses the shape that was last played.
    pub fn for_current_round(tab: Tab, cx: &Context) -> Self {
        let setup = cx.current.setup();
        let is_played = |size: &Size| cx.scores.sizes().any(|played| played == *size);
        let last = cx.scores.last_played().map(|round| round.size);
        Self {
            tab,
            size: Some(setup.size()).filter(is_played).or(last).unwrap_or(setup.size()),
            sprint: (cx.current.kind() == RoundKind::Sprint && is_played(&setup.size()))
                .then(|| setup.target()),
            score_order: Order::Score,
            history_order: Order::Newest,
            players: [None, cx.has_multiple_players().then(|| cx.player_name().clone())],
            hides_assisted: false,
        }
    }

    /// Parses the arguments of a line-mode command, such as `scores 3x3 time ann`. Returns `None`
    /// if a word is not recognised.
    pub fn from_command_args(tab: Tab, words: &[String], cx: &Context) -> Option<Self> {
        let mut view = Self::for_current_round(tab, cx);
        let wants_sprint = words.iter().any(|word| word == "sprint");
        view.sprint = view.sprint.filter(|_| words.is_empty());
        for word in words {
            let tile = word
                .parse::<u64>()
                .ok()
                .and_then(|value| Tile::try_from(value).ok())
                .filter(|_| wants_sprint);
            match word.as_str() {
                "score" => *view.order_mut() = Order::Score,
                "tile" => *view.order_mut() = Order::Tile,
                "time" => *view.order_mut() = Order::Time,
                "unassisted" => view.hides_assisted = true,
                "sprint" => {}
                _ if tile.is_some() => view.sprint = tile,
                _ if let Ok(size) = word.parse() => view.size = size,
                _ => {
                    let is_named = |name: &&Name| {
                        name.as_str().to_lowercase().split(' ').any(|part| part == word)
                    };
                    *view.player_mut() = Some(cx.scores.names().iter().find(is_named)?.clone());
                }
            }
        }
        view.sprint = view.sprint.or(wants_sprint.then(|| sprint::default_target(view.size)));
        Some(view)
    }

    pub fn sprint(&self) -> Option<Tile> {
        self.sprint.filter(|_| self.tab == Tab::HighScores)
    }

    pub fn order(&self) -> Order {
        match self.tab {
            Tab::HighScores if self.sprint.is_some() => Order::Time,
            Tab::History => self.history_order,
            _ => self.score_order,
        }
    }

    fn order_mut(&mut self) -> &mut Order {
        if self.tab == Tab::History { &mut self.history_order } else { &mut self.score_order }
    }

    pub fn rows<'a>(&self, cx: &'a Context) -> Vec<SummaryRef<'a>> {
        let (scores, size) = (&cx.scores, self.size);
        let mut rows: Vec<_> = match (self.tab, self.sprint()) {
            (_, Some(target)) => scores.rows(size, ScoreListKind::Sprints, target),
            // The top scores are available while the other rounds are still loading.
            (Tab::HighScores, _) if self.order() == Order::Score => {
                scores.table(size).iter().collect()
            }
            _ if scores.is_loading() => Vec::new(),
            (Tab::History, _) => scores.rounds().iter().filter(|row| row.size == size).collect(),
            _ => scores.table(size).iter().collect(),
        };
        if let Some(player) = self.player() {
            rows.retain(|round| round.name == *player);
        }
        let mut rows: Vec<_> = match self.hides_assisted() {
            true => rows.into_iter().filter_map(Summary::unassisted_part).collect(),
            false => rows.into_iter().map(SummaryRef::Stored).collect(),
        };
        let is_sorted = match self.tab {
            Tab::HighScores => self.order() == Order::Score && !self.hides_assisted(),
            Tab::History => false,
            Tab::Statistics => true,
        };
        if !is_sorted {
            self.order().sort(&mut rows);
        }
        rows
    }

    pub fn player(&self) -> &Option<Name> {
        &self.players[usize::from(self.has_totals())]
    }

    fn player_mut(&mut self) -> &mut Option<Name> {
        &mut self.players[usize::from(self.has_totals())]
    }

    fn has_totals(&self) -> bool {
        self.tab == Tab::Statistics
    }

    pub fn hides_assisted(&self) -> bool {
        self.hides_assisted && self.tab == Tab::HighScores && self.sprint.is_none()
    }

    /// Returns whether any listed round was assisted. If none was, the screen does not mention
    /// assists.
    pub fn has_assisted_rounds(&self, cx: &Context) -> bool {
        self.sprint().is_none() && !cx.scores.table(self.size).iter().all(Summary::is_unassisted)
    }

    /// Returns the two sentences for an empty list: why it is empty, and how to fill it.
    pub fn empty_message(&self, cx: &Context) -> [String; 2] {
        let (texts, size) = (&cx.texts, self.size);
        match self.sprint() {
            Some(_) => [texts.get("list-no-sprints"), texts.get("list-how-to-sprint")],
            None if self.hides_assisted() && self.has_assisted_rounds(cx) => {
                [tr!(texts, "list-no-unassisted", size = size), texts.get("list-how-to-start")]
            }
            None if self.tab != Tab::History
                && !cx.scores.rows(size, ScoreListKind::BarelyBegun, Tile::EMPTY).is_empty() =>
            {
                [texts.get("list-barely-begun"), String::new()]
            }
            None => [tr!(texts, "list-no-scores", size = size), texts.get("list-how-to-start")],
        }
    }

    /// Returns the lists that Left and Right cycle through: one for each shape, followed on the
    /// high scores tab by one for each of that shape's sprint targets.
    fn available_lists(&self, cx: &Context) -> Vec<(Size, Option<Tile>)> {
        let mut lists = BTreeSet::from([(self.size, None), (self.size, self.sprint())]);
        for size in cx.scores.sizes() {
            let targets =
                cx.scores.sprint_targets(size).into_iter().filter(|_| self.tab == Tab::HighScores);
            lists.extend(targets.map(Some).chain([None]).map(|target| (size, target)));
        }
        lists.into_iter().collect()
    }

    pub fn update(&mut self, action: Action, cx: &Context) {
        match action {
            Action::NextTab => self.tab = cycle_choice(&Tab::ALL, &self.tab, Right),
            Action::PickTab(nth) => self.tab = Tab::ALL.get(nth).copied().unwrap_or(self.tab),
            Action::Select(direction) => {
                (self.size, self.sprint) =
                    cycle_choice(&self.available_lists(cx), &(self.size, self.sprint()), direction)
            }
            Action::NextOrder => {
                let orders = [Order::Score, Order::Tile, Order::Time, Order::Newest];
                let offered = if self.tab == Tab::History { &orders[..] } else { &orders[..3] };
                *self.order_mut() = cycle_choice(offered, &self.order(), Right);
            }
            Action::NextPlayer => {
                let players: Vec<_> =
                    cx.scores.names().iter().cloned().map(Some).chain([None]).collect();
                *self.player_mut() = cycle_choice(&players, self.player(), Right);
            }
            Action::FilterAssisted => self.hides_assisted = !self.hides_assisted,
            _ => {}
        }
    }

    pub fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let filters = self.options(cx).into_iter().map(|option| option.binding);
        self.shape_binding(cx).into_iter().chain(filters).collect()
    }

    /// Returns the binding that changes the shape, if there are several lists. The tables omit it
    /// from their crowded footer, since the arrows around the shape already suggest the keys.
    pub fn shape_binding(&self, cx: &Context) -> Option<Binding> {
        let binding =
            Binding { in_footer: self.has_totals(), ..cx.settings.keys.horizontal("key-shape") };
        (self.available_lists(cx).len() > 1).then_some(binding)
    }

    /// Returns the clickable switches: one for the shape, and one for each non-default option.
    pub fn switches(&self, cx: &Context) -> Vec<ClickableOption> {
        let mut line = Line::from(self.list_name(cx).bold());
        if self.available_lists(cx).len() > 1 {
            line.spans.insert(0, Span::styled("‹ ", cx.palette.quiet()));
            line.push_span(Span::styled(" ›", cx.palette.quiet()));
        }
        let shape = ClickableOption { line, actions: [Left, Right].map(Action::Select) };
        let changed = self.options(cx).into_iter().filter(|option| !option.is_usual);
        let filters = changed.filter_map(|option| {
            let line = Line::styled(option.state, cx.palette.accent);
            Some(ClickableOption { line, actions: [option.binding.sole_action()?; 2] })
        });
        [shape].into_iter().chain(filters).collect()
    }

    pub fn in_words(&self, title: &str, cx: &Context) -> String {
        let changed = self
            .options(cx)
            .into_iter()
            .filter(|option| !option.is_usual)
            .map(|option| option.state);
        Vec::from_iter([cx.texts.get(title), self.list_name(cx)].into_iter().chain(changed))
            .join(", ")
    }

    fn list_name(&self, cx: &Context) -> String {
        match self.sprint() {
            Some(tile) => format!("{} {}", self.size, tr!(cx.texts, "sprint-to", tile = tile)),
            None => self.size.to_string(),
        }
    }

    /// Returns the sort and filter options, omitting any that would have no effect.
    fn options(&self, cx: &Context) -> Vec<ViewOption> {
        let (texts, keys) = (&cx.texts, &cx.settings.keys);
        let rounds = cx.scores.rounds();
        let mut options = Vec::new();
        if matches!(self.tab, Tab::HighScores | Tab::History)
            && self.sprint().is_none()
            && !rounds.is_empty()
        {
            let state = texts.get(match self.order() {
                Order::Score => "list-by-score",
                Order::Tile => "list-by-tile",
                Order::Time => "list-by-time",
                Order::Newest => "list-by-newest",
            });
            let usual = if self.tab == Tab::History { Order::Newest } else { Order::Score };
            let binding = keys.bind_letter_free_in_lists("key-order", Action::NextOrder, "obg");
            options.push(ViewOption { binding, state, is_usual: self.order() == usual });
        }
        if self.player().is_some() || cx.scores.names().len() > 1 {
            let state = self.player().as_ref().map_or_else(
                || texts.get("list-everyone"),
                |name| truncate_with_ellipsis(name.as_str(), (cx.window.width / 4).into()),
            );
            // The statistics tab always shows whose rounds it counts.
            let is_usual = self.player().is_none() && !self.has_totals();
            let binding = keys.bind_letter_free_in_lists("key-player", Action::NextPlayer, "pim");
            options.push(ViewOption { binding, state, is_usual });
        }
        if self.hides_assisted() || (self.tab == Tab::HighScores && self.has_assisted_rounds(cx)) {
            let label = match self.hides_assisted {
                true => "key-show-assisted",
                false => "key-hide-assisted",
            };
            let binding = Binding::new(label, Action::FilterAssisted, &[Key::Char('f')]);
            options.push(ViewOption {
                binding,
                state: texts.get("list-unassisted"),
                is_usual: !self.hides_assisted,
            });
        }
        options
    }
}

/// A sort or filter option that the player changes with one key.
struct ViewOption {
    binding: Binding,
    state: String,
    is_usual: bool,
}
