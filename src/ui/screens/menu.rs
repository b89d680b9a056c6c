//! The main menu.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::app::{Action, Menu, MenuItem};
use crate::game::{Size, Tile};
use crate::player::daily;
use crate::ui::board::Patch;
use crate::ui::canvas::Canvas;
use crate::ui::layout::Cut;
use crate::ui::widgets::dotted;

const WIDTH: u16 = 40;
/// The question, its buttons and the seven entries.
const CHOICE_ROWS: u16 = 9;
/// Each digit of the logo, and the rank of the tile whose colour it takes.
const LOGO: [(u64, u8); 4] = [(2, 3), (0, 6), (4, 7), (8, 11)];

pub fn draw(canvas: &mut Canvas, menu: &Menu) {
    let (logo_rows, air) = match canvas.buffer.area.height {
        ..15 => (1, 0),
        15..20 => (3, 0),
        20..23 => (3, 1),
        23..34 => (5, 1),
        34.. => (9, 1),
    };
    let mut area = canvas.buffer.area.middle(u16::MAX, 37);
    canvas.footer(area.cut_bottom(1));
    let last_row = area.cut_bottom(1);
    let has_notice = canvas.notice(last_row);

    let mut rest = area.middle(u16::MAX, logo_rows + CHOICE_ROWS + 5 * air);
    draw_logo(canvas, rest.cut_top(logo_rows));
    rest.cut_top(air);
    canvas.center(rest.cut_top(2 * air), Span::styled(canvas.text("menu.tagline"), canvas.muted()));
    let question = match canvas.app.continuable() {
        Some(number) => canvas.fill("menu.continue", &[&number]),
        None => canvas.text("menu.start").to_owned(),
    };
    canvas.center(rest.cut_top(1 + air), question.bold());
    let mut buttons = rest.cut_top(1).middle(WIDTH, 1);
    canvas.button(
        buttons.cut_left(19),
        "Y",
        "menu.yes",
        menu.selected == MenuItem::Yes,
        Action::Yes,
    );
    buttons.cut_left(2);
    canvas.button(buttons, "N", "menu.no", menu.selected == MenuItem::No, Action::No);
    rest.cut_top(air);

    for (nth, item) in MenuItem::ALL.into_iter().enumerate() {
        let Some((label, note)) = entry(canvas, item) else { continue };
        let (row, is_selected) = (rest.cut_top(1).middle(WIDTH, 1), item == menu.selected);
        canvas.buffer.set_style(row, if is_selected { canvas.selected() } else { Style::new() });
        canvas.left(row, format!(" {}", canvas.text(label)));
        canvas.right(
            row,
            Span::styled(note + " ", if is_selected { Style::new() } else { canvas.muted() }),
        );
        canvas.on_click(row, &[Action::Pick(nth)]);
    }

    let today = daily::today(canvas.app.now.wall);
    let is_done = daily::first_try(&canvas.app.ledger, today).is_some_and(|round| round.finished);
    if menu.selected == MenuItem::Daily && is_done && !has_notice {
        canvas.center(last_row, canvas.share_line(today));
    }
}

/// An entry's label, and a note for its right-hand side.
fn entry(canvas: &Canvas, item: MenuItem) -> Option<(&'static str, String)> {
    Some(match item {
        MenuItem::Yes | MenuItem::No => return None,
        MenuItem::NewGame => ("menu.new_game", canvas.text("menu.new_game_note").to_owned()),
        MenuItem::Daily => ("menu.daily", daily_note(canvas)),
        MenuItem::HighScores => ("menu.scores", best_note(canvas)),
        MenuItem::History => ("menu.history", String::new()),
        MenuItem::Statistics => ("menu.statistics", String::new()),
        MenuItem::Settings => ("menu.settings", String::new()),
        MenuItem::Help => ("menu.help", String::new()),
    })
}

fn best_note(canvas: &Canvas) -> String {
    let label = canvas.text("game.best");
    match (canvas.app.best_score(), canvas.app.session.round.game.setup().size()) {
        (0, _) => String::new(),
        (best, Size::CLASSIC) => format!("{label} {best}"),
        (best, size) => format!("{size} · {label} {best}"),
    }
}

fn daily_note(canvas: &Canvas) -> String {
    let (ledger, today) = (&canvas.app.ledger, daily::today(canvas.app.now.wall));
    let state = match daily::first_try(ledger, today) {
        None => canvas.text("daily.new"),
        Some(round) if round.finished => canvas.text("daily.done"),
        Some(_) => canvas.text("daily.unfinished"),
    };
    let streak = Some(daily::streak(ledger, today)).filter(|&days| days > 0);
    let streak = streak.map(|days| canvas.fill("daily.streak", &[&days]));
    dotted(vec![state.to_owned(), streak.unwrap_or_default()], WIDTH - 18)
}

fn draw_logo(canvas: &mut Canvas, area: Rect) {
    let (width, gap) = match area.height {
        ..3 => {
            canvas.center(area, Span::styled("2048", canvas.accent()));
            return;
        }
        3..5 => (7, 2),
        5..9 => (10, 2),
        9.. => (18, 3),
    };
    let width = width.min(area.width.saturating_sub(3 * gap) / 4);
    let mut rest = area.middle(4 * width + 3 * gap, u16::MAX);
    for (digit, rank) in LOGO {
        let (patch, tile) = (Patch::from(rest.cut_left(width)), Tile::of_rank(rank));
        rest.cut_left(gap);
        canvas.tile_face(patch, tile);
        if area.height < 5 || !canvas.block_number(patch, digit, tile) {
            canvas.plain_number(patch, digit, tile);
        }
    }
}
