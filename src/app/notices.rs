//! The notice line. It takes no key, and shows one notice at a time.

use std::collections::VecDeque;
use std::time::Duration;

use crate::store;
use crate::text::{Texts, printable, tr};

const READING_TIME: Duration = Duration::from_secs(5);

/// Something that the player should know but need not answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Store(store::Notice),
    /// Why saving fails.
    NotSaving(String),
    /// Why a paste is no board and no game.
    BadPaste(String),
    /// A letter of a script whose keyboard the game does not know.
    UnknownKey(char),
    /// The round in play has made way for another with its number.
    Renumbered {
        former: u64,
        number: u64,
    },
}

impl Notice {
    pub fn message(&self, texts: &Texts) -> String {
        printable(&match self {
            Self::Store(notice) => notice.message(texts),
            Self::NotSaving(cause) => tr!(texts, "notice-not-saving", cause = cause),
            Self::BadPaste(cause) => tr!(texts, "notice-paste", cause = cause),
            Self::Renumbered { former, number } => {
                tr!(texts, "notice-renumbered", former = former, round = number)
            }
            Self::UnknownKey(key) => tr!(texts, "notice-key", key = key),
        })
    }
}

#[derive(Debug, Default)]
pub struct Notices {
    queue: VecDeque<Notice>,
    shown_since: Duration,
    /// The store finds a file that it must leave alone again and again. Once is enough to say so.
    told: Vec<Notice>,
    /// Stays up for as long as it is true.
    pub save_error: Option<Notice>,
}

impl Notices {
    pub fn current(&self) -> Option<&Notice> {
        self.save_error.as_ref().or(self.queue.front())
    }

    pub fn add(&mut self, notice: Notice, now: Duration) {
        if self.told.contains(&notice) || self.queue.contains(&notice) {
            return;
        }
        // A word typed in another script is one notice, and not one for each letter.
        let is_key = |notice: &Notice| matches!(notice, Notice::UnknownKey(_));
        if is_key(&notice) && self.queue.iter().any(is_key) {
            return;
        }
        if matches!(
            notice,
            Notice::Store(store::Notice::NewerFormat(_) | store::Notice::Unusable { .. })
        ) {
            self.told.push(notice.clone());
        }
        if self.queue.is_empty() {
            self.shown_since = now;
        }
        self.queue.push_back(notice);
    }

    /// For the line mode, which says each at once.
    pub fn take_all(&mut self) -> Vec<Notice> {
        self.save_error.clone().into_iter().chain(self.queue.drain(..)).collect()
    }

    /// Only a notice with another behind it leaves by the clock.
    pub fn deadline(&self) -> Option<Duration> {
        (self.queue.len() > 1 && self.save_error.is_none()).then(|| self.shown_since + READING_TIME)
    }

    pub fn rotate(&mut self, now: Duration) {
        if self.deadline().is_some() {
            self.expire(now);
        }
    }

    /// What was wrong with a paste no longer matters once the player does anything else.
    pub fn note_input(&mut self, now: Duration) {
        self.expire(now);
        self.queue.retain(|notice| !matches!(notice, Notice::BadPaste(_)));
    }

    fn expire(&mut self, now: Duration) {
        if self.save_error.is_some() {
            self.shown_since = now;
        } else if now >= self.shown_since + READING_TIME {
            self.queue.pop_front();
            self.shown_since = now;
        }
    }
}
