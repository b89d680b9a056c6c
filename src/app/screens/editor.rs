//! The board editor, where the player sets tiles or checks a pasted board before playing it.

use rand::Rng;
use ratatui::Frame;
use ratatui::style::Style;
use ratatui::text::Line;

use super::panel::{Panel, Priority};
use super::{Replay, VariationScreen, hint, large_board};
use crate::app::{
    CoachAnswer, CoachJob, Context, HelpPage, Input, Outcome, PendingRequest, Screen,
};
use crate::coach::Tip;
use crate::controls::{Action, Binding, Control, Key};
use crate::game::{Board, Setup, Tile};
use crate::notation::{BoardOrGame, to_half_width};
use crate::widgets::board::BoardView;
use crate::widgets::{FooterAreas, Overlay, render_heading};

const LARGEST_TILE: Tile = Tile::from_rank(30);

/// Opens whatever a paste holds: a board in the editor, or a game in the replay viewer.
pub fn open_pasted(text: &str) -> Outcome {
    Outcome::Await(PendingRequest::Paste(text.into(), |pasted| {
        Outcome::Open(screen_for_pasted(pasted))
    }))
}

fn screen_for_pasted(pasted: BoardOrGame) -> Box<dyn Screen> {
    match pasted {
        BoardOrGame::Board(board) => Box::new(BoardEditor::new(board, None)),
        BoardOrGame::Game(timed) => Box::new(Replay::new(timed.game, None)),
    }
}

#[derive(Debug)]
pub struct BoardEditor {
    pub board: Board,
    target: Tile,
    cursor: usize,
    /// The digits typed since the cursor last moved.
    typed_digits: String,
    hint: Option<Tip>,
}

impl BoardEditor {
    pub fn new(board: Board, target: Option<Tile>) -> Self {
        let target = target.unwrap_or(Setup::default_target(board.size()));
        Self { board, target, cursor: 0, typed_digits: String::new(), hint: None }
    }

    fn set_selected_cell(&mut self, tile: Tile) {
        self.board = self.board.with_tile(self.cursor, tile.min(LARGEST_TILE));
        self.hint = None;
    }

    /// Sets the selected cell to the smallest tile that starts with the digits typed so far, so `5`
    /// is enough for 512.
    fn type_digit(&mut self, digit: char) {
        let beginning_with = |digits: &str| {
            (0..=LARGEST_TILE.rank())
                .map(Tile::from_rank)
                .find(|tile| tile.to_string().starts_with(digits))
        };
        self.typed_digits.push(digit);
        if beginning_with(&self.typed_digits).is_none() {
            self.typed_digits = digit.to_string();
        }
        if let Some(tile) = beginning_with(&self.typed_digits) {
            self.set_selected_cell(tile);
        }
    }

    fn can_be_played(&self) -> bool {
        !self.board.is_stuck()
    }
}

impl Screen for BoardEditor {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let keys = cx.prefs.keys();
        let mut bindings = Vec::new();
        bindings.extend(
            self.can_be_played()
                .then(|| Binding::enter_to_confirm("key-play").with_extra_keys(&[Key::YES])),
        );
        bindings.extend([
            keys.move_binding("key-select"),
            Binding::plus_and_minus("key-tile", Action::DoubleValue, Action::HalveValue),
        ]);
        bindings.extend(self.can_be_played().then(|| keys.binding("key-hint", Control::Hint)));
        bindings.push(
            Binding::new("key-clear", Action::ClearCell, &[Key::Backspace, Key::Char(' ')])
                .help_only(),
        );
        let variation_binding = VariationScreen::binding_to_open(
            self.hint.as_ref().map(|tip| &tip.explanation),
            &cx.prefs,
        );
        bindings.extend(variation_binding);
        bindings.push(Binding::escape_to_go_back("key-back"));
        bindings
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        let rank = self.board.tiles()[self.cursor].rank();
        self.typed_digits.clear();
        match action {
            Action::Move(direction) => {
                self.cursor =
                    self.board.size().next_cell(self.cursor, direction).unwrap_or(self.cursor);
                self.hint = None;
            }
            Action::ClickItem(cell) if cell != self.cursor => {
                self.cursor = cell.min(self.board.size().area() - 1);
                self.hint = None;
            }
            Action::DoubleValue | Action::ClickItem(_) => {
                self.set_selected_cell(Tile::from_rank(rank + 1))
            }
            Action::HalveValue => self.set_selected_cell(Tile::from_rank(rank.saturating_sub(1))),
            Action::ClearCell => self.set_selected_cell(Tile::EMPTY),
            Action::Hint => {
                cx.outbox.ask_coach(CoachJob::Hint { board: self.board, target: self.target });
            }
            Action::ShowVariation => {
                return VariationScreen::open(self.hint.as_ref().map(|tip| &tip.explanation), cx);
            }
            Action::Confirm
                if let Ok(setup) =
                    Setup::new(None, Some(self.target), cx.rng.next_u64(), Some(self.board)) =>
            {
                return cx.play().start_round_with_setup(setup);
            }
            _ => {}
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterAreas {
        let ((texts, palette), size) = (cx.prefs.look(), self.board.size());
        let page = large_board::page_layout(size, cx);
        let left = Line::styled(texts.get("new-editor"), palette.bold_accent_style());
        let right = Line::styled(size.to_string(), palette.muted_style());
        render_heading(frame, &page, left, right);
        let (view, cursor) = (BoardView::new(&self.board, page.grid, palette), [self.cursor]);
        let mut panel = Panel::new(page.extended_body, &cx.prefs);
        if let Some(tip) = &self.hint {
            large_board::render(
                frame,
                &page,
                hint::mark_on_board(view, tip, &cx.prefs),
                cx,
                overlay,
            );
            hint::add_to_panel(&mut panel, tip, &cx.prefs);
        } else {
            large_board::render(
                frame,
                &page,
                view.with_marked_cells(&cursor, palette.accent),
                cx,
                overlay,
            );
            let is_stuck = self.board.is_stuck() && !self.board.max_tile().is_empty();
            let status = texts.get(if is_stuck { "tip-no-move" } else { "new-type-digits" });
            panel.add_text(Priority::Required, &status, Style::new());
            panel.add_text(Priority::Useful, &texts.get("game-unranked"), palette.muted_style());
        }
        panel.render(frame, overlay);
        for cell in 0..size.area() {
            overlay.add_click_target(
                page.grid.tile_rect(page.board, cell).fully_covered_cells(),
                &[Action::ClickItem(cell)],
            );
        }
        page.footer
    }

    fn intercept_input(&mut self, input: &Input, _: &mut Context) -> Option<Outcome> {
        match *input {
            Input::Key(Key::Char(c)) if to_half_width(c).is_ascii_digit() => {
                self.type_digit(to_half_width(c))
            }
            Input::Paste(ref text) => {
                return Some(Outcome::Await(PendingRequest::Paste(text.into(), |pasted| {
                    Outcome::Replace(screen_for_pasted(pasted))
                })));
            }
            _ => return None,
        }
        Some(Outcome::Stay)
    }

    fn on_coach_answer(&mut self, answer: CoachAnswer, _: &mut Context) -> Outcome {
        if let CoachAnswer::Hint(tip) = answer
            && tip.advice.board == self.board
        {
            self.hint = Some(*tip);
        }
        Outcome::Stay
    }

    fn help_page(&self, cx: &Context) -> HelpPage {
        HelpPage::new(
            self.bindings(cx),
            self.hint.iter().map(|_| "help-line").chain(["help-practice"]),
        )
    }

    fn displayed_board(&self, _: &Context) -> Option<Board> {
        Some(self.board)
    }
}
