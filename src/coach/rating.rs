//! Rates the steps of a game on every core. A step's advice depends on that step alone.

use std::sync::{Mutex, mpsc};
use std::{iter, thread};

use super::advice::{advise_quickly, is_chance_estimated};
use super::{Advice, AdviceLevel, CancelFlag, advise, current_goal_tile};
use crate::game::{Board, Direction, Game, Tile};

/// How far the workers may run ahead of a slow step. This bounds the memory for a long game.
const MAX_STEPS_AHEAD: usize = 256;

/// Calls `each` with every step's index from 0, its advice and the move played, in order and on the
/// calling thread. Returns `None` if cancelled.
pub(super) fn rate_every_step(
    game: &Game,
    cancel: &CancelFlag,
    each: impl FnMut(usize, Advice, Direction),
) -> Option<()> {
    rate_on_threads(thread::available_parallelism().map_or(1, usize::from), game, cancel, each)
}

fn rate_on_threads(
    thread_count: usize,
    game: &Game,
    cancel: &CancelFlag,
    mut each: impl FnMut(usize, Advice, Direction),
) -> Option<()> {
    let steps = Mutex::new(game.boards_and_moves_played());
    let rate_next_step = |queue: &mpsc::SyncSender<_>| {
        let (sender, receiver) = mpsc::sync_channel(1);
        // Take a step and its place in the queue under one lock, so that the queue is in order.
        let mut steps = steps.lock().ok()?;
        let (board, played) = steps.next()?;
        queue.send((receiver, played)).ok()?;
        drop(steps);
        let goal = current_goal_tile(&board, game.setup().target());
        sender.send(advice_for_played_move(played, &board, goal, cancel)?).ok()
    };
    thread::scope(|scope| {
        let (queue, pending) = mpsc::sync_channel(MAX_STEPS_AHEAD);
        for queue in iter::repeat_n(queue, thread_count) {
            scope.spawn(move || while rate_next_step(&queue).is_some() {});
        }
        // Returning early drops `pending`, which releases any worker that waits for room in it.
        for (index, (receiver, played)) in pending.into_iter().enumerate() {
            each(index, receiver.recv().ok().filter(|_| !cancel.is_requested())?, played);
        }
        Some(())
    })
}

/// Returns the advice for one step. To keep a long review quick, the solver ranks the moves only if
/// the played move may be poor.
fn advice_for_played_move(
    played: Direction,
    board: &Board,
    goal: Tile,
    cancel: &CancelFlag,
) -> Option<Advice> {
    let rough = advise_quickly(board, goal, cancel)?;
    if !is_chance_estimated(board, goal)
        && (rough.move_cost(played) > 0.0 || !rough.is_good(played))
    {
        advise(board, goal, AdviceLevel::Coach, cancel)
    } else {
        Some(rough)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::tests::scripted::TUNING_PLAYERS;

    #[test]
    fn any_number_of_threads_gives_the_same_advice_in_the_same_order() {
        let game = TUNING_PLAYERS[0].play_until_lost(1);
        let [one, five] = [1, 5].map(|thread_count| {
            let mut steps = Vec::new();
            rate_on_threads(
                thread_count,
                &game,
                &CancelFlag::default(),
                |index, advice, played| {
                    steps.push((index, advice, played));
                },
            );
            steps
        });
        assert_eq!(one, five);
        let order = five.iter().map(|(index, advice, played)| (*index, (advice.board, *played)));
        assert!(order.eq(game.boards_and_moves_played().enumerate()));
    }

    #[test]
    fn no_step_is_reported_after_cancelling() {
        let (game, cancel) = (TUNING_PLAYERS[0].play_until_lost(1), CancelFlag::default());
        let outcome = rate_every_step(&game, &cancel, |index, _, _| {
            assert_eq!(index, 0);
            cancel.request();
        });
        assert_eq!(outcome, None);
    }
}
