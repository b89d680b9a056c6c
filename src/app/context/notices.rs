//! The notice line, which shows queued messages one at a time and needs no key to dismiss them.

use std::collections::VecDeque;
use std::time::Duration;

use crate::store;
use crate::text::{Texts, strip_unprintable, tr};

const NOTICE_DISPLAY_TIME: Duration = Duration::from_secs(5);

/// A message for the player that needs no response.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Store(store::Notice),
    /// Saving is failing, for the given reason.
    SaveFailed(String),
    /// Pasted text could not be parsed as a board or a game, for the given reason.
    BadPaste(String),
    /// The player typed a letter from a keyboard layout that the game does not support.
    UnknownKey(char),
    /// The current round was given a new number because another round has the same one.
    Renumbered {
        old_number: u64,
        number: u64,
    },
}

impl Notice {
    pub fn message(&self, texts: &Texts) -> String {
        strip_unprintable(&match self {
            Self::Store(notice) => notice.message(texts),
            Self::SaveFailed(cause) => tr!(texts, "notice-not-saving", cause = cause),
            Self::BadPaste(cause) => tr!(texts, "notice-paste", cause = cause),
            Self::Renumbered { old_number, number } => {
                tr!(texts, "notice-renumbered", former = old_number, round = number)
            }
            Self::UnknownKey(key) => tr!(texts, "notice-key", key = key),
        })
    }
}

#[derive(Debug, Default)]
pub struct Notices {
    queue: VecDeque<Notice>,
    shown_since: Duration,
    /// Notices about unusable files that were already queued once. The store reports such a file
    /// repeatedly, but the player should be notified only once.
    already_reported: Vec<Notice>,
    /// The current save error, which is shown until saving works again.
    pub save_error: Option<Notice>,
}

impl Notices {
    pub fn current(&self) -> Option<&Notice> {
        self.save_error.as_ref().or(self.queue.front())
    }

    pub fn add(&mut self, notice: Notice, now: Duration) {
        if self.already_reported.contains(&notice) || self.queue.contains(&notice) {
            return;
        }
        // Typing a word in an unsupported layout should produce one notice, not one per letter.
        let is_key = |notice: &Notice| matches!(notice, Notice::UnknownKey(_));
        if is_key(&notice) && self.queue.iter().any(is_key) {
            return;
        }
        if matches!(
            notice,
            Notice::Store(store::Notice::NewerFormat(_) | store::Notice::Unusable { .. })
        ) {
            self.already_reported.push(notice.clone());
        }
        if self.queue.is_empty() {
            self.shown_since = now;
        }
        self.queue.push_back(notice);
    }

    /// Returns any save error and all queued notices, emptying the queue. Line mode (`--plain`)
    /// uses this to print them all at once.
    pub fn take_all(&mut self) -> Vec<Notice> {
        self.save_error.clone().into_iter().chain(self.queue.drain(..)).collect()
    }

    /// Returns when the current notice times out, which it does only if another is waiting.
    pub fn expiry_time(&self) -> Option<Duration> {
        (self.queue.len() > 1 && self.save_error.is_none())
            .then(|| self.shown_since + NOTICE_DISPLAY_TIME)
    }

    pub fn advance_if_due(&mut self, now: Duration) {
        if self.expiry_time().is_some() {
            self.dismiss_if_expired(now);
        }
    }

    /// Handles player input by dismissing any paste error and any notice shown for long enough.
    pub fn dismiss_on_input(&mut self, now: Duration) {
        self.dismiss_if_expired(now);
        self.queue.retain(|notice| !matches!(notice, Notice::BadPaste(_)));
    }

    fn dismiss_if_expired(&mut self, now: Duration) {
        if self.save_error.is_some() {
            self.shown_since = now;
        } else if now >= self.shown_since + NOTICE_DISPLAY_TIME {
            self.queue.pop_front();
            self.shown_since = now;
        }
    }
}
