//! A hint on a board page, as the game and the replay both show it.

use ratatui::Frame;
use ratatui::style::Style;
use ratatui::text::{Line, Text};

use crate::app::Context;
use crate::coach::{Advice, Tip, chance_words};
use crate::game::Board;
use crate::text::{dotted, tr};
use crate::widgets::board::BoardView;
use crate::widgets::{BoardPage, centered, wrapped_lines};

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    advice: Advice,
    tip: Tip,
}

impl Hint {
    pub fn new(advice: Advice) -> Self {
        Self { tip: Tip::of(&advice), advice }
    }

    pub fn is_about(&self, board: &Board) -> bool {
        self.advice.board == *board
    }

    /// Points out the move, and marks the tiles that the words are about.
    pub fn decorate<'a>(&'a self, board: BoardView<'a>, cx: &Context) -> BoardView<'a> {
        board.arrows(self.advice.best()).marks(self.tip.cells(), cx.palette.accent)
    }

    pub fn words(&self, cx: &Context) -> Line<'static> {
        Line::styled(self.tip.words(&cx.texts), cx.palette.strong()).centered()
    }

    /// `Hint: ← · Chance of 2048: 41%`
    pub fn summary(&self, cx: &Context, width: u16) -> Line<'static> {
        let best = self.advice.moves.first();
        let parts = [
            best.map(|best| tr!(cx.texts, "game-hint", way = best.direction.arrow())),
            best.and_then(|best| best.chance)
                .map(|chance| chance_words(self.advice.goal, chance, &cx.texts)),
        ];
        Line::styled(dotted(parts.into_iter().flatten(), width), cx.palette.quiet()).centered()
    }

    pub fn narrate(&self, cx: &Context) -> Vec<String> {
        let best = self.advice.moves.first();
        let words = self.tip.words(&cx.texts);
        // Most tips begin with their move, which is then not named a second time.
        let unnamed = best
            .map(|best| best.direction)
            .filter(|&way| !words.starts_with(&cx.texts.way_first(way)));
        let lines = [
            Some(tr!(
                cx.texts,
                "game-hint",
                way = unnamed.map_or(words.clone(), |way| cx.texts.way(way))
            )),
            unnamed.map(|_| words),
            self.tip.warning(&cx.texts),
            best.and_then(|best| best.chance)
                .map(|chance| chance_words(self.advice.goal, chance, &cx.texts)),
        ];
        lines.into_iter().flatten().collect()
    }

    /// Beside the board, if there is room: what is wrong with the move to avoid.
    pub fn render_warning(&self, frame: &mut Frame, page: &BoardPage, cx: &Context) {
        if let (Some(panel), Some(warning)) = (page.panel, self.tip.warning(&cx.texts)) {
            let lines = wrapped_lines(&warning, panel.width, Style::new());
            let area = centered(panel, u16::MAX, lines.len() as u16);
            frame.render_widget(Text::from(lines), area);
        }
    }
}
