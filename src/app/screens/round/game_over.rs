//! Game over, or the end of a sprint: the last board beside the result. A narrow window shows one of them at a time.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::result::RoundResult;
use super::{
    deal_notes, figures, next_frame, page_for, render_figures, render_round, render_strip,
    resting_board, round_title, sprint,
};
use crate::app::screens::daily_result::share_line;
use crate::app::screens::remark::Remark;
use crate::app::screens::{Lists, ReviewScreen, Tab, large_board};
use crate::app::{Context, HelpPage, Outcome, Screen};
use crate::controls::{Action, Binding, Control, Key};
use crate::game::Board;
use crate::rounds::{Change, RoundKind, daily};
use crate::text::{abbreviated, clock_time, race_time, tile_label, tr};
use crate::widgets::{Banner, BoardPage, FooterRows, Overlay, Splits, Spread};

#[derive(Debug, Default)]
pub struct GameOver {
    /// In a narrow window, whether the board has taken the result's place.
    shows_board: bool,
}

impl Screen for GameOver {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let keys = &cx.settings.keys;
        let size = cx.current.setup().size();
        let is_narrow =
            BoardPage::with_result_beside(cx.window.into(), size, &cx.palette).is_none();
        let flip = if self.shows_board { "key-result" } else { "key-board" };
        let answers = [
            Binding::new("key-new-round", Action::NewRound, &[Key::YES])
                .or(&keys.keys(Control::NewRound)),
            Binding::new("key-menu", Action::Back, &[Key::NO, Key::Esc]),
        ];
        // The result has buttons for these two, so the footer can spare them.
        let in_footer = is_narrow && self.shows_board;
        let mut bindings = Vec::from_iter(is_narrow.then(|| Binding::space(flip, Action::Flip)));
        bindings.extend(answers.map(|answer| Binding { in_footer, ..answer }));
        bindings.push(Binding::new("key-scores", Action::HighScores, &[Key::Enter]));
        bindings.push(keys.binding("key-review", Control::Review));
        bindings.extend(cx.current.kind().allows(&Change::Undo).then(|| cx.undo_binding()));
        bindings
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::NewRound => return cx.deal_next(),
            Action::Undo if cx.undo() => return Outcome::ShowRound,
            Action::HighScores => return Outcome::open(Lists::new(Tab::HighScores, cx)),
            Action::Review => return Outcome::open(ReviewScreen::of_round_in_play(cx)),
            Action::Flip => self.shows_board = !self.shows_board,
            _ => {}
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterRows {
        // The last move plays out where it was made.
        let is_sprint = cx.current.kind() == RoundKind::Sprint;
        if next_frame(cx).is_some() {
            let render = if is_sprint { sprint::render_race } else { render_round };
            return render(frame, cx, overlay).footer;
        }
        let (size, mut result) = (cx.current.setup().size(), result(cx));
        let page = match BoardPage::with_result_beside(frame.area(), size, &cx.palette) {
            Some((page, area)) => {
                render_last_board(frame, &page, cx, overlay);
                render_notes(frame, &page, area, &mut result, cx);
                result.render(frame, area, cx, overlay);
                page
            }
            None if self.shows_board => {
                let page = page_for(frame, cx);
                render_last_board(frame, &page, cx, overlay);
                let (text, style) = (&result.verdict, cx.palette.banner(result.color));
                frame.render_widget(
                    Banner { text, style, least_width: page.text_width },
                    page.strip,
                );
                page
            }
            None => {
                let (page, area) = BoardPage::with_result_alone(frame.area(), size, &cx.palette);
                render_notes(frame, &page, area, &mut result, cx);
                result.render(frame, area, cx, overlay);
                page
            }
        };
        if is_sprint {
            let size = Line::styled(size.to_string(), cx.palette.quiet());
            frame.render_widget(Spread::pair(round_title(cx), size, page.text_width), page.heading);
            frame.render_widget(figures(&page, cx).in_one_row(), page.figures);
        } else {
            render_figures(frame, &page, None, cx);
        }
        page.footer
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        next_frame(cx)
    }

    fn shows_current_round(&self) -> bool {
        true
    }

    fn board(&self, cx: &Context) -> Option<Board> {
        Some(*cx.current.board())
    }

    fn narrate(&self, cx: &Context) -> Vec<String> {
        let (result, texts) = (result(cx), &cx.texts);
        let mut lines = vec![result.verdict.clone()];
        lines.extend(result.remarks.iter().cloned());
        lines.extend(result.is_new_best(cx).then(|| texts.get("game-new-best")));
        lines.extend(result.rank(cx));
        lines.extend(result.splits.iter().filter_map(|split| sprint::in_words(split, cx)));
        lines.extend(
            (!result.aside.is_empty()).then(|| tr!(texts, "game-time", time = result.aside)),
        );
        lines.extend(long_line(u16::MAX, cx));
        lines.push(texts.get("menu-start"));
        lines
    }

    fn help(&self, cx: &Context) -> HelpPage {
        HelpPage::new(self.bindings(cx), super::terms(cx))
    }
}

fn result(cx: &Context) -> RoundResult<'_> {
    if cx.current.kind() == RoundKind::Sprint { race_result(cx) } else { round_result(cx) }
}

fn race_result(cx: &Context) -> RoundResult<'_> {
    let Context { current, texts, palette, .. } = cx;
    let (details, table) = (&current.round().details, cx.standings());
    let missed = (!details.won).then(|| {
        [tr!(texts, "sprint-missed", tile = current.setup().target()), texts.get("sprint-not-kept")]
    });
    RoundResult {
        verdict: if details.won { sprint::title(cx) } else { texts.get("game-over") },
        color: if details.won { palette.accent } else { palette.danger },
        figure: race_time(details.played_ms),
        is_listed: true,
        place: table.iter().position(|race| cx.current.is(race)),
        table,
        aside: String::new(),
        notes: Vec::new(),
        remarks: missed.into_iter().flatten().collect(),
        splits: sprint::own_splits(cx).into_iter().filter(|split| split.own_ms.is_some()).collect(),
        describe: |race, _| (race.win_ms().map(race_time).unwrap_or_default(), Line::default()),
    }
}

fn round_result(cx: &Context) -> RoundResult<'_> {
    let Context { current, texts, palette, .. } = cx;
    let round = current.round();
    let table = cx.standings();
    let place = table.iter().position(|other| cx.current.is(other));
    let kept = round
        .earlier_finish()
        .map(|finish| finish.score())
        .filter(|&score| score != round.score() && place.is_some());
    let made = round.game.has_won().then(|| round.game.board().max_tile());
    let remarks = [
        made.map(|tile| tr!(texts, "game-made", tile = tile)),
        kept.map(|score| tr!(texts, "game-kept", score = score)),
        round.kind().daily().and_then(|_| cx.streak_label(cx.round_owner())),
    ];
    let ended_as_winner = made.is_some() && !round.game.is_over();
    RoundResult {
        verdict: texts.get(if ended_as_winner { "game-you-win" } else { "game-over" }),
        color: if made.is_some() { palette.accent } else { palette.danger },
        figure: round.score().to_string(),
        is_listed: kept.is_none() && !round.kind().is_practice(),
        table,
        place,
        aside: clock_time(round.details.played_ms / 1000),
        remarks: remarks.into_iter().flatten().collect(),
        notes: notes(cx),
        splits: Vec::new(),
        describe: |round, cx| {
            let tile =
                Line::styled(tile_label(round.max_tile, 6), cx.palette.tile_text(round.max_tile));
            (abbreviated(round.score, 7), tile)
        },
    }
}

/// Faded, but for its largest tiles.
fn render_last_board(frame: &mut Frame, page: &BoardPage, cx: &Context, overlay: &mut Overlay) {
    let (faded, largest) = (cx.palette.faded(), cx.current.board().max_tile());
    large_board::render(frame, page, resting_board(page, cx).tinted(&faded, largest), cx, overlay);
}

/// The rows below the figures. They take over what a result with little room cannot hold.
fn render_notes(
    frame: &mut Frame,
    page: &BoardPage,
    area: Rect,
    result: &mut RoundResult,
    cx: &Context,
) {
    if !result.splits.is_empty() && usize::from(area.height) < result.splits.len() + 8 {
        let splits = std::mem::take(&mut result.splits);
        let last = &splits[splits.len().saturating_sub(2 * usize::from(page.below.height))..];
        for (pair, row) in last.chunks(2).zip(page.below.rows()) {
            let times = Splits { splits: pair, palette: &cx.palette };
            frame.render_widget(times.in_a_line().centered(), row);
        }
        return;
    }
    if page.panel.is_none() {
        let mut remark = Remark::new(page);
        remark.list(std::mem::take(&mut result.notes), cx.palette.quiet());
        remark.render(frame);
    }
    if let Some(line) = long_line(page.strip.width, cx) {
        render_strip(frame, page, &line);
    }
}

/// The assists, which have no line of their own during play, and what kind of deal it was.
fn notes(cx: &Context) -> Vec<String> {
    let (details, texts) = (&cx.current.round().details, &cx.texts);
    let assists = [
        (details.undos > 0).then(|| tr!(texts, "game-undos", count = details.undos)),
        (details.hints > 0).then(|| tr!(texts, "game-hints", count = details.hints)),
        details.tutored.then(|| texts.get("settings-tutor")),
    ];
    deal_notes(cx).chain(assists.into_iter().flatten()).collect()
}

/// What needs the whole width of the window.
fn long_line(width: u16, cx: &Context) -> Option<String> {
    let round = cx.current.round();
    if round.game.at_move_limit() {
        return Some(cx.texts.get("game-move-limit"));
    }
    let date = round.kind().daily()?;
    let line = share_line(date, round.score(), &cx.texts);
    // Of a line to share that is too long, the command is what matters.
    Some(if Line::from(line.as_str()).width() <= width.into() {
        line
    } else {
        daily::share_command(date)
    })
}
