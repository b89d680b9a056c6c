//! The form for choosing the board shape and target tile of a game or a sprint.

use rand::Rng;
use ratatui::Frame;

use super::editor::{BoardEditor, open_pasted};
use super::titled_page;
use crate::app::{Context, Input, Outcome, Screen};
use crate::controls::{Action, Binding, Key};
use crate::game::{Board, Direction, Game, Setup, Size, Tile};
use crate::rounds::{RoundKind, ScoreListKind, Scores, sprint};
use crate::text::{format_time_with_tenths, tr};
use crate::widgets::{
    Button, ButtonPair, FooterAreas, Overlay, ShapePicker, Stepper, render_centered_line,
    stack_by_priority,
};

/// The form offers targets from 16 to about a million. The command line accepts any target that the
/// board can reach.
const SMALLEST_TARGET: Tile = Tile::from_rank(4);
const LARGEST_TARGET: Tile = Tile::from_rank(20);

#[derive(Debug)]
pub struct CustomGameScreen {
    shape: Size,
    target: Tile,
    is_sprint: bool,
}

impl CustomGameScreen {
    pub fn from_setup(setup: &Setup) -> Self {
        let normalized = Setup::with_random_start(setup.size(), setup.target(), 0);
        Self { shape: normalized.size(), target: normalized.target(), is_sprint: false }
    }

    pub fn for_sprint(setup: &Setup) -> Self {
        Self { is_sprint: true, ..Self::from_setup(setup) }
    }

    fn default_target(&self, shape: Size) -> Tile {
        let usual = Setup::default_target(shape);
        if self.is_sprint { sprint::default_target(shape).min(usual) } else { usual }
    }

    /// Returns the text below the buttons. For a game, this is a tip about pasting a board. For a
    /// sprint, it is the best time, or a description of sprints if no time has been set.
    fn tip_or_best_time_text(&self, cx: &Context) -> String {
        if !self.is_sprint {
            return cx.prefs.texts().get("new-paste");
        }
        let best_time = |scores: &Scores| {
            scores.score_list(self.shape, ScoreListKind::Sprints, self.target).first()?.ms_to_win()
        };
        match cx.records.all_scores().and_then(best_time) {
            Some(ms) => {
                format!("{} {}", cx.prefs.texts().get("game-best"), format_time_with_tenths(ms))
            }
            None => cx.prefs.texts().get("sprint-about"),
        }
    }

    /// Resizes the board by moving its lower right corner one cell in `direction`.
    fn resize_board(&mut self, direction: Direction) {
        let (rows, columns) = (self.shape.rows() as u64, self.shape.columns() as u64);
        let stretched = match direction {
            Direction::Left => Size::new(rows, columns - 1),
            Direction::Right => Size::new(rows, columns + 1),
            Direction::Up => Size::new(rows - 1, columns),
            Direction::Down => Size::new(rows + 1, columns),
        };
        self.set_shape(stretched.unwrap_or(self.shape));
    }

    /// Sets the shape. The target becomes the new shape's default, unless the player has chosen a
    /// target that the new shape can reach.
    fn set_shape(&mut self, shape: Size) {
        if self.target == self.default_target(self.shape)
            || self.target > Setup::largest_reachable_tile(shape)
        {
            self.target = self.default_target(shape);
        }
        self.shape = shape;
    }

    fn set_target_rank(&mut self, rank: u8) {
        let largest = Setup::largest_reachable_tile(self.shape).min(LARGEST_TARGET);
        self.target = Tile::from_rank(rank).clamp(SMALLEST_TARGET, largest);
    }
}

impl Screen for CustomGameScreen {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        vec![
            cx.prefs.keys().move_binding("key-shape"),
            Binding::plus_and_minus("key-goal", Action::DoubleValue, Action::HalveValue),
            Binding::enter_to_confirm("key-start").with_extra_keys(&[Key::YES]),
            Binding::new(
                "key-edit",
                Action::Edit,
                if self.is_sprint { &[] } else { &[Key::Char('e')] },
            )
            .help_only(),
            Binding::escape_to_go_back("key-back"),
        ]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::Move(direction) => self.resize_board(direction),
            Action::ClickShape(shape) => self.set_shape(shape),
            Action::DoubleValue => self.set_target_rank(self.target.rank() + 1),
            Action::HalveValue => self.set_target_rank(self.target.rank() - 1),
            Action::Edit => {
                return Outcome::open(BoardEditor::new(
                    Board::empty(self.shape),
                    Some(self.target),
                ));
            }
            Action::Confirm => {
                let setup = Setup::with_random_start(self.shape, self.target, cx.rng.next_u64());
                return if self.is_sprint {
                    cx.play().start_round(Game::new(setup), RoundKind::Sprint)
                } else {
                    cx.play().start_round_with_setup(setup)
                };
            }
            _ => {}
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterAreas {
        let (texts, palette) = cx.prefs.look();
        let page = titled_page(
            frame,
            if self.is_sprint { "sprint-title" } else { "menu-custom" },
            40,
            ShapePicker::HEIGHT + 7,
            &cx.prefs,
        );
        let [picker, _, shape, target, _, buttons, _, note] = stack_by_priority(
            page.body,
            [(ShapePicker::HEIGHT, 4), (1, 3), (1, 0), (1, 0), (1, 1), (1, 0), (1, 5), (1, 2)],
        );
        frame.render_stateful_widget(ShapePicker { shape: self.shape, palette }, picker, overlay);
        frame.render_widget(
            palette.labeled_value_line(texts.get("new-shape"), self.shape).centered(),
            shape,
        );
        let line = palette.emphasize_value(
            &tr!(texts, "game-goal", tile = self.target),
            self.target,
            palette.bold_accent_style(),
        );
        frame.render_stateful_widget(Stepper { line, palette }, target, overlay);
        let second = match self.is_sprint {
            true => Button("Esc", texts.get("new-back"), Action::Back),
            false => Button("E", texts.get("new-edit"), Action::Edit),
        };
        let pair = [Button("Enter", texts.get("new-start"), Action::Confirm), second];
        frame.render_stateful_widget(
            ButtonPair { pair, selected: Some(0), palette },
            buttons,
            overlay,
        );
        render_centered_line(frame, note, self.tip_or_best_time_text(cx), palette.muted_style());
        page.footer
    }

    fn intercept_input(&mut self, input: &Input, _: &mut Context) -> Option<Outcome> {
        if let Input::Paste(text) = input { Some(open_pasted(text)) } else { None }
    }
}
