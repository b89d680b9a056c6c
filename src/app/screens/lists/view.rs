//! Selects and sorts the rounds for the high scores, history and statistics tabs. All three tabs
//! show the same board shape.

use std::collections::BTreeSet;

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::app::{Context, Preferences};
use crate::controls::{Action, Binding, Key, cycle_choice};
use crate::game::Direction::{Left, Right};
use crate::game::{Size, Tile};
use crate::rounds::{
    PlayerName, RoundKind, RoundSummary, ScoreListKind, SortOrder, SummaryRef, sprint,
};
use crate::text::{tr, truncate_with_ellipsis};
use crate::widgets::ClickableOption;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListTab {
    HighScores,
    History,
    Statistics,
}

impl ListTab {
    pub const ALL: [Self; 3] = [Self::HighScores, Self::History, Self::Statistics];

    pub fn title_id(self) -> &'static str {
        match self {
            Self::HighScores => "menu-scores",
            Self::History => "menu-history",
            Self::Statistics => "menu-statistics",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListView {
    pub tab: ListTab,
    pub size: Size,
    /// If set, the high scores tab lists the sprints (timed races) to this tile instead of scores.
    sprint_target: Option<Tile>,
    score_order: SortOrder,
    history_order: SortOrder,
    /// The player whose rounds are shown, or `None` for everyone. The first entry is for the high
    /// scores and history tabs, and the second is for the statistics tab.
    player_filters: [Option<PlayerName>; 2],
    hides_assisted: bool,
}

impl ListView {
    /// Returns a view of the list that the current round belongs to. If no stored round has the
    /// current round's board shape, the view shows the shape that was last played.
    pub fn for_current_round(tab: ListTab, cx: &Context) -> Self {
        let setup = cx.current.setup();
        let is_played =
            |size: &Size| cx.records.scores().played_sizes().any(|played| played == *size);
        let last = cx.records.scores().last_played().map(|round| round.size);
        Self {
            tab,
            size: Some(setup.size()).filter(is_played).or(last).unwrap_or(setup.size()),
            sprint_target: (cx.current.kind() == RoundKind::Sprint && is_played(&setup.size()))
                .then(|| setup.target()),
            score_order: SortOrder::Score,
            history_order: SortOrder::Newest,
            player_filters: [
                None,
                cx.records.has_multiple_players().then(|| cx.records.results().name.clone()),
            ],
            hides_assisted: false,
        }
    }

    /// Parses the arguments of a line-mode command, such as `scores 3x3 time ann`. Returns `None`
    /// if a word is not recognised.
    pub fn from_command_args(tab: ListTab, words: &[String], cx: &Context) -> Option<Self> {
        let mut view = Self::for_current_round(tab, cx);
        let wants_sprint = words.iter().any(|word| word == "sprint");
        view.sprint_target = view.sprint_target.filter(|_| words.is_empty());
        for word in words {
            let tile = word
                .parse::<u64>()
                .ok()
                .and_then(|value| Tile::try_from(value).ok())
                .filter(|_| wants_sprint);
            match word.as_str() {
                "score" => *view.order_mut() = SortOrder::Score,
                "tile" => *view.order_mut() = SortOrder::Tile,
                "time" => *view.order_mut() = SortOrder::Time,
                "unassisted" => view.hides_assisted = true,
                "sprint" => {}
                _ if tile.is_some() => view.sprint_target = tile,
                _ if let Ok(size) = word.parse() => view.size = size,
                _ => {
                    let word = PlayerName::from(word.as_str());
                    let matches_word = |name: &&PlayerName| {
                        name.as_str().split(' ').any(|part| PlayerName::from(part) == word)
                    };
                    *view.player_filter_mut() = Some(
                        cx.records
                            .scores()
                            .player_names()
                            .get(&word)
                            .or_else(|| {
                                cx.records.scores().player_names().iter().find(matches_word)
                            })?
                            .clone(),
                    );
                }
            }
        }
        view.sprint_target =
            view.sprint_target.or(wants_sprint.then(|| sprint::default_target(view.size)));
        Some(view)
    }

    pub fn sprint_target(&self) -> Option<Tile> {
        self.sprint_target.filter(|_| self.tab == ListTab::HighScores)
    }

    pub fn order(&self) -> SortOrder {
        match self.tab {
            ListTab::HighScores if self.sprint_target.is_some() => SortOrder::Time,
            ListTab::History => self.history_order,
            _ => self.score_order,
        }
    }

    fn order_mut(&mut self) -> &mut SortOrder {
        if self.tab == ListTab::History { &mut self.history_order } else { &mut self.score_order }
    }

    pub fn rows<'a>(&self, cx: &'a Context) -> Vec<SummaryRef<'a>> {
        let size = self.size;
        let mut rows: Vec<_> = match (self.tab, self.sprint_target(), cx.records.all_scores()) {
            // The top scores load first, so this list does not wait for the other rounds.
            (ListTab::HighScores, None, _) if self.order() == SortOrder::Score => {
                cx.records.scores().high_scores(size).iter().collect()
            }
            (_, _, None) => Vec::new(),
            (_, Some(target), Some(all)) => all.score_list(size, ScoreListKind::Sprints, target),
            (ListTab::History, _, Some(all)) => {
                all.rounds().iter().filter(|row| row.size == size).collect()
            }
            (_, _, Some(all)) => all.high_scores(size).iter().collect(),
        };
        if let Some(player) = self.player_filter() {
            rows.retain(|round| round.name == *player);
        }
        let mut rows: Vec<_> = match self.hides_assisted() {
            true => rows.into_iter().filter_map(RoundSummary::unassisted_part).collect(),
            false => rows.into_iter().map(SummaryRef::Stored).collect(),
        };
        if self.lists_only_wins() {
            rows.retain(|round| round.ms_to_win().is_some());
        }
        let is_sorted = match self.tab {
            ListTab::HighScores => self.order() == SortOrder::Score && !self.hides_assisted(),
            ListTab::History => false,
            ListTab::Statistics => true,
        };
        if !is_sorted {
            self.order().sort(&mut rows);
        }
        rows
    }

    fn lists_only_wins(&self) -> bool {
        self.order() == SortOrder::Time && !self.is_statistics_tab()
    }

    pub fn player_filter(&self) -> &Option<PlayerName> {
        &self.player_filters[usize::from(self.is_statistics_tab())]
    }

    fn player_filter_mut(&mut self) -> &mut Option<PlayerName> {
        &mut self.player_filters[usize::from(self.is_statistics_tab())]
    }

    fn is_statistics_tab(&self) -> bool {
        self.tab == ListTab::Statistics
    }

    pub fn hides_assisted(&self) -> bool {
        self.hides_assisted && self.tab == ListTab::HighScores && self.sprint_target.is_none()
    }

    /// Returns whether any high score for this board shape was set with help, such as hints or
    /// undos. If none was, the screen does not mention assists.
    pub fn has_assisted_rounds(&self, cx: &Context) -> bool {
        self.sprint_target().is_none()
            && !cx.records.scores().high_scores(self.size).iter().all(RoundSummary::is_unassisted)
    }

    /// Returns the two sentences for an empty list: why it is empty, and how to fill it.
    pub fn empty_message(&self, cx: &Context) -> [String; 2] {
        let (texts, size) = (cx.prefs.texts(), self.size);
        match self.sprint_target() {
            Some(_) => [texts.get("list-no-sprints"), texts.get("list-how-to-sprint")],
            None if self.lists_only_wins() => {
                [tr!(texts, "list-no-wins", size = size), String::new()]
            }
            None if self.hides_assisted() && self.has_assisted_rounds(cx) => {
                [tr!(texts, "list-no-unassisted", size = size), texts.get("list-how-to-start")]
            }
            None if self.tab != ListTab::History
                && !cx
                    .records
                    .scores()
                    .score_list(size, ScoreListKind::ShortUnfinished, Tile::EMPTY)
                    .is_empty() =>
            {
                [texts.get("list-barely-begun"), String::new()]
            }
            None => [tr!(texts, "list-no-scores", size = size), texts.get("list-how-to-start")],
        }
    }

    /// Returns the lists that Left and Right cycle through, as (board shape, sprint target) pairs.
    /// Each shape has one list, and the high scores tab adds one for each of its sprint targets.
    fn available_lists(&self, cx: &Context) -> Vec<(Size, Option<Tile>)> {
        let mut lists = BTreeSet::from([(self.size, None), (self.size, self.sprint_target())]);
        for size in cx.records.scores().played_sizes() {
            let targets = cx
                .records
                .scores()
                .sprint_targets(size)
                .into_iter()
                .filter(|_| self.tab == ListTab::HighScores);
            lists.extend(targets.map(Some).chain([None]).map(|target| (size, target)));
        }
        lists.into_iter().collect()
    }

    pub fn update(&mut self, action: Action, cx: &Context) {
        match action {
            Action::NextTab => self.tab = cycle_choice(&ListTab::ALL, &self.tab, Right),
            Action::ClickTab(nth) => self.tab = ListTab::ALL.get(nth).copied().unwrap_or(self.tab),
            Action::Select(direction) => {
                (self.size, self.sprint_target) = cycle_choice(
                    &self.available_lists(cx),
                    &(self.size, self.sprint_target()),
                    direction,
                )
            }
            Action::NextSortOrder => {
                let orders =
                    [SortOrder::Score, SortOrder::Tile, SortOrder::Time, SortOrder::Newest];
                let offered = if self.tab == ListTab::History { &orders[..] } else { &orders[..3] };
                *self.order_mut() = cycle_choice(offered, &self.order(), Right);
            }
            Action::NextPlayer => {
                let players: Vec<_> = cx
                    .records
                    .scores()
                    .player_names()
                    .iter()
                    .cloned()
                    .map(Some)
                    .chain([None])
                    .collect();
                *self.player_filter_mut() = cycle_choice(&players, self.player_filter(), Right);
            }
            Action::FilterAssisted => self.hides_assisted = !self.hides_assisted,
            _ => {}
        }
    }

    pub fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let filters = self.sort_and_filter_options(cx).into_iter().map(|option| option.binding);
        self.shape_binding(cx).into_iter().chain(filters).collect()
    }

    /// Returns the binding that switches board shape, if there are several lists to switch between.
    /// Only the statistics tab shows it in the footer. The other tabs have no room, and rely on the
    /// arrows in `‹ 4x4 ›` to suggest the keys.
    pub fn shape_binding(&self, cx: &Context) -> Option<Binding> {
        let binding = Binding {
            in_footer: self.is_statistics_tab(),
            ..cx.prefs.keys().horizontal_select_binding("key-shape")
        };
        (self.available_lists(cx).len() > 1).then_some(binding)
    }

    /// Returns the options that can be clicked: the board shape, and each sort order or filter that
    /// differs from its default.
    pub fn clickable_options(&self, cx: &Context) -> Vec<ClickableOption> {
        let mut line = Line::from(self.list_name(&cx.prefs).bold());
        if self.available_lists(cx).len() > 1 {
            line.spans.insert(0, Span::styled("‹ ", cx.prefs.palette().muted_style()));
            line.push_span(Span::styled(" ›", cx.prefs.palette().muted_style()));
        }
        let shape = ClickableOption { line, actions: [Left, Right].map(Action::Select) };
        let changed =
            self.sort_and_filter_options(cx).into_iter().filter(|option| !option.is_default);
        let filters = changed.filter_map(|option| {
            let line = Line::styled(option.value_label, cx.prefs.palette().accent);
            Some(ClickableOption { line, actions: [option.binding.sole_action()?; 2] })
        });
        [shape].into_iter().chain(filters).collect()
    }

    pub fn line_mode_heading(&self, title_id: &str, cx: &Context) -> String {
        let changed = self
            .sort_and_filter_options(cx)
            .into_iter()
            .filter(|option| !option.is_default)
            .map(|option| option.value_label);
        Vec::from_iter(
            [cx.prefs.texts().get(title_id), self.list_name(&cx.prefs)].into_iter().chain(changed),
        )
        .join(", ")
    }

    fn list_name(&self, prefs: &Preferences) -> String {
        match self.sprint_target() {
            Some(tile) => {
                format!("{} {}", self.size, tr!(prefs.texts(), "sprint-to", tile = tile))
            }
            None => self.size.to_string(),
        }
    }

    /// Returns the sort and filter options, omitting any that would have no effect.
    fn sort_and_filter_options(&self, cx: &Context) -> Vec<ViewOption> {
        let (texts, keys) = (cx.prefs.texts(), cx.prefs.keys());
        let rounds = cx.records.scores().rounds();
        let mut options = Vec::new();
        if matches!(self.tab, ListTab::HighScores | ListTab::History)
            && self.sprint_target().is_none()
            && !rounds.is_empty()
        {
            let value_label = texts.get(match self.order() {
                SortOrder::Score => "list-by-score",
                SortOrder::Tile => "list-by-tile",
                SortOrder::Time => "list-by-time",
                SortOrder::Newest => "list-by-newest",
            });
            let default_order =
                if self.tab == ListTab::History { SortOrder::Newest } else { SortOrder::Score };
            let binding = keys.bind_letter_free_in_lists("key-order", Action::NextSortOrder, "obg");
            options.push(ViewOption {
                binding,
                value_label,
                is_default: self.order() == default_order,
            });
        }
        if self.player_filter().is_some() || cx.records.scores().player_names().len() > 1 {
            let value_label = self.player_filter().as_ref().map_or_else(
                || texts.get("list-everyone"),
                |name| truncate_with_ellipsis(name.as_str(), (cx.window_size.width / 4).into()),
            );
            // Default options are hidden, but the statistics tab must show whose rounds it counts.
            let is_default = self.player_filter().is_none() && !self.is_statistics_tab();
            let binding = keys.bind_letter_free_in_lists("key-player", Action::NextPlayer, "pim");
            options.push(ViewOption { binding, value_label, is_default });
        }
        if self.hides_assisted()
            || (self.tab == ListTab::HighScores && self.has_assisted_rounds(cx))
        {
            let label = match self.hides_assisted {
                true => "key-show-assisted",
                false => "key-hide-assisted",
            };
            let binding = Binding::new(label, Action::FilterAssisted, &[Key::Char('f')]);
            options.push(ViewOption {
                binding,
                value_label: texts.get("list-unassisted"),
                is_default: !self.hides_assisted,
            });
        }
        options
    }
}

/// A sort or filter option that the player changes with one key.
struct ViewOption {
    binding: Binding,
    value_label: String,
    is_default: bool,
}
