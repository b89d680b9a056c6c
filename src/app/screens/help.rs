//! The help screen. It lists the keys of the screen that opened it, and also gives the rules when
//! opened from the menu or the game.

use ratatui::Frame;
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;
use unicode_width::UnicodeWidthStr;

use super::titled_page;
use crate::app::{Context, HelpPage, Outcome, Preferences, Screen};
use crate::controls::{Action, Binding, Key};
use crate::widgets::{FooterAreas, Overlay, PageLayout, wrapped_lines};

const COLUMN_WIDTH: u16 = 38;
const GUTTER: u16 = 2;
const KEYS_WIDTH: usize = 18;
const RULE_TEXT_IDS: [&str; 4] = ["help-slide", "help-merge", "help-goal", "help-saved"];

#[derive(Debug)]
pub struct Help {
    page: HelpPage,
    scroll: usize,
}

impl Help {
    pub fn for_page(page: HelpPage) -> Self {
        Self { page, scroll: 0 }
    }

    /// Lays out the help text in two columns if the window is wide enough, and otherwise in one.
    fn text_columns(&self, cx: &Context) -> Vec<Vec<Line<'static>>> {
        let section = |heading, lines: Vec<Line<'static>>| {
            [
                vec![Line::styled(
                    cx.prefs.texts().get(heading),
                    cx.prefs.palette().bold_accent_style(),
                )],
                lines,
            ]
            .concat()
        };
        let keys = |bindings: &[Binding]| {
            bindings.iter().filter(|b| !b.keys.is_empty()).map(|b| key_line(b, &cx.prefs)).collect()
        };
        let prose = |ids: &[&str]| {
            ids.iter()
                .flat_map(|id| wrapped_lines(&cx.prefs.texts().get(id), COLUMN_WIDTH, Style::new()))
                .collect()
        };
        let own_keys =
            self.page.key_sections.iter().map(|(heading, own)| section(*heading, keys(own)));
        let mut general = Vec::new();
        if self.page.shows_game_rules {
            general.push(section("help-rules", prose(&RULE_TEXT_IDS)));
        }
        if !self.page.glossary_terms.is_empty() {
            general.push(section("help-terms", prose(&self.page.glossary_terms)));
        }
        general.push(section("help-everywhere", keys(&cx.prefs.global_bindings())));
        let (left, right) = match self.page.shows_game_rules {
            true => (general, own_keys.collect()),
            false => (own_keys.collect(), general),
        };
        let is_wide = cx.window_size.width >= 2 * COLUMN_WIDTH + GUTTER;
        let columns = if is_wide { vec![left, right] } else { vec![[left, right].concat()] };
        columns.into_iter().map(|sections| sections.join(&Line::default())).collect()
    }

    /// Returns the number of rows that do not fit in the window.
    fn overflow_row_count(&self, cx: &Context) -> usize {
        let longest = self.text_columns(cx).iter().map(Vec::len).max().unwrap_or(0);
        longest.saturating_sub(PageLayout::max_body_height(cx.window_size).into())
    }
}

fn key_line(binding: &Binding, prefs: &Preferences) -> Line<'static> {
    let keys = binding.key_name_groups().join("  ");
    let padding = " ".repeat(KEYS_WIDTH.saturating_sub(keys.width()).max(1));
    Line::from(vec![keys.bold(), padding.into(), prefs.texts().get(binding.label).into()])
}

impl Screen for Help {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        // The screen below the help may ask for confirmation when its quit key is pressed. If so,
        // make that key only close the help, so that it cannot quit without confirmation.
        let underlying_keys =
            self.page.key_sections.iter().flat_map(|(_, bindings)| bindings).flat_map(|b| &b.keys);
        let ask_quit_keys =
            underlying_keys.filter(|bound| bound.1 == Action::AskQuit).map(|bound| bound.0);
        let back = Binding::escape_to_go_back("key-back")
            .with_extra_keys(&[Key::HELP])
            .with_extra_keys(&Vec::from_iter(ask_quit_keys));
        match self.overflow_row_count(cx) {
            0 => vec![back],
            _ => vec![
                cx.prefs.keys().vertical_select_binding("key-scroll"),
                Binding::page_up_and_down(),
                Binding::home_and_end(),
                back,
            ],
        }
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        let (overflow, page) =
            (self.overflow_row_count(cx), PageLayout::max_body_height(cx.window_size).into());
        self.scroll = action.index_after_scroll(overflow.min(self.scroll), overflow + 1, page);
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, _: &mut Overlay) -> FooterAreas {
        let (columns, overflow) = (self.text_columns(cx), self.overflow_row_count(cx));
        let rows = columns.iter().map(Vec::len).max().unwrap_or(0) as u16;
        let page = titled_page(
            frame,
            "menu-help",
            (COLUMN_WIDTH + GUTTER) * columns.len() as u16 - GUTTER,
            rows,
            &cx.prefs,
        );
        if self.scroll < overflow {
            let more =
                cx.prefs.texts().get("help-more").set_style(cx.prefs.palette().muted_style());
            let corner = Rect { y: page.title.y, height: 1, ..page.body };
            frame.render_widget(Line::from(more).right_aligned(), corner);
        }
        let layout = Layout::horizontal(vec![COLUMN_WIDTH; columns.len()]).spacing(GUTTER);
        for (lines, place) in columns.into_iter().zip(page.body.layout_vec(&layout)) {
            frame.render_widget(
                Paragraph::new(lines).scroll((self.scroll.min(overflow) as u16, 0)),
                place,
            );
        }
        page.footer
    }
}
