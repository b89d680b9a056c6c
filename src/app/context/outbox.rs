//! What an update asks for: effects for the runtime, and notices for the player.

use std::time::Duration;

use super::notices::{Notice, Notices};
use crate::app::motion::BlockedMove;
use crate::app::{CoachJob, Effect};
use crate::store::Request;

#[derive(Default)]
pub struct Outbox {
    effects: Vec<Effect>,
    notices: Notices,
    /// Set if the last key was a move in a direction where no tile can slide.
    blocked_move: Option<BlockedMove>,
}

impl Outbox {
    pub fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn ask_store(&mut self, request: Request) {
        self.push(Effect::Store(request));
    }

    pub fn ask_coach(&mut self, job: CoachJob) {
        self.push(Effect::Coach(job));
    }

    pub fn notify(&mut self, notice: Notice, now: Duration) {
        self.notices.add(notice, now);
    }

    pub fn show_blocked_move(&mut self, blocked: BlockedMove) {
        self.blocked_move = Some(blocked);
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notices.current()
    }

    pub fn blocked_move(&self) -> Option<BlockedMove> {
        self.blocked_move
    }

    /// Returns when a notice or a blocked move next needs a new frame.
    pub fn next_tick_time(&self, now: Duration) -> Option<Duration> {
        let nudge = self.blocked_move.and_then(|blocked| blocked.next_frame_at(now));
        nudge.into_iter().chain(self.notices.expiry_time()).min()
    }

    pub(in crate::app) fn on_input(&mut self, now: Duration) {
        self.notices.dismiss_on_input(now);
        self.blocked_move = None;
    }

    pub(in crate::app) fn notices_mut(&mut self) -> &mut Notices {
        &mut self.notices
    }

    pub(in crate::app) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_effect_is_handed_over_once_and_a_key_dismisses_a_paste_error() {
        let mut outbox = Outbox::default();
        outbox.push(Effect::Bell);
        outbox.notify(Notice::BadPaste("no".into()), Duration::ZERO);
        assert_eq!([outbox.take_effects(), outbox.take_effects()], [vec![Effect::Bell], vec![]]);
        assert!(outbox.notice().is_some());
        outbox.on_input(Duration::ZERO);
        assert_eq!(outbox.notice(), None);
    }
}
