//! Runs disk access on two background threads, so that input never waits for the disk. One thread
//! saves. The other lists the saved rounds, which can take seconds and must not delay a save.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::{Message, SHUTDOWN_TIMEOUT};
use crate::app::Event;
use crate::store::{Notice, Reply, Request, RoundListingJob, Saver, Store};

/// The interval between retries after a failed save. Otherwise the threads sleep until a request.
const RETRY_INTERVAL: Duration = Duration::from_millis(500);

enum SaveThreadCommand {
    HandleRequest(Request),
    /// Asks to be told when both threads have finished all earlier requests. They signal this by
    /// dropping the sender, which wakes its receiver.
    NotifyWhenIdle(Sender<()>),
}

/// The state of saving, shared so that it can be read at shutdown even if the threads are stuck.
#[derive(Default)]
struct SaveStatus {
    /// The number of changes that have been requested but not yet processed.
    pending_changes: usize,
    save_error: Option<String>,
    /// Notices about damaged files that were set aside during shutdown, kept to be printed on exit.
    /// `None` until shutdown starts.
    late_notices: Option<Vec<Notice>>,
}

#[derive(Clone)]
struct SharedStoreState {
    status: Arc<Mutex<SaveStatus>>,
    replies: Sender<Message>,
}

pub struct StoreThread {
    commands: Sender<SaveThreadCommand>,
    shared: SharedStoreState,
}

impl StoreThread {
    pub(super) fn spawn(store: Store, replies: Sender<Message>) -> Self {
        let ((commands, inbox), (listings, list_inbox)) = (mpsc::channel(), mpsc::channel());
        let shared = SharedStoreState { status: Arc::default(), replies };
        let (saver, saving, listing) =
            (Saver::new(store.new_handle()), shared.clone(), shared.clone());
        std::thread::spawn(move || run_save_loop(saver, &inbox, &listings, &saving));
        std::thread::spawn(move || run_listing_loop(store, &list_inbox, &listing));
        Self { commands, shared }
    }

    pub fn send(&self, request: Request) {
        self.shared.lock_status().pending_changes += usize::from(request.modifies_stored_data());
        let _ = self.commands.send(SaveThreadCommand::HandleRequest(request));
    }

    pub fn wait_until_idle(&self, deadline: Instant) {
        let (idle_sender, done) = mpsc::channel();
        let _ = self.commands.send(SaveThreadCommand::NotifyWhenIdle(idle_sender));
        let _ = done.recv_timeout(deadline.saturating_duration_since(Instant::now()));
    }

    /// Starts shutting down the store. Returns `false` if shutdown had already started.
    pub fn begin_shutdown(&self) -> bool {
        let is_first = self.shared.lock_status().late_notices.replace(Vec::new()).is_none();
        if is_first {
            self.send(Request::CloseRound);
        }
        is_first
    }

    /// Waits for the final save after [`Self::begin_shutdown`]. Returns the notices to print.
    pub fn finish_shutdown(&self, deadline: Instant) -> Vec<Notice> {
        self.wait_until_idle(deadline);
        let status = self.shared.lock_status();
        let stuck =
            (status.pending_changes > 0).then(|| "the disk did not answer in time".to_owned());
        let unsaved = status.save_error.clone().or(stuck).map(Notice::NotSaved);
        status.late_notices.iter().flatten().cloned().chain(unsaved).collect()
    }
}

/// Closes the store on drop, so that the round is saved even after a panic.
impl Drop for StoreThread {
    fn drop(&mut self) {
        if self.begin_shutdown() {
            self.wait_until_idle(Instant::now() + SHUTDOWN_TIMEOUT);
        }
    }
}

impl SharedStoreState {
    fn lock_status(&self) -> MutexGuard<'_, SaveStatus> {
        self.status.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn send_reply(&self, reply: Reply) {
        if let (Reply::Notice(notice @ Notice::Quarantined { .. }), Some(late)) =
            (&reply, &mut self.lock_status().late_notices)
        {
            late.push(notice.clone());
        }
        let _ = self.replies.send(Message::Event(Event::Store(reply)));
    }
}

type ListingThreadCommand = (Option<RoundListingJob>, Vec<Sender<()>>);

fn run_save_loop(
    mut saver: Saver,
    inbox: &Receiver<SaveThreadCommand>,
    listings: &Sender<ListingThreadCommand>,
    shared: &SharedStoreState,
) {
    loop {
        let first = match saver.last_save_error().is_some() {
            true => inbox.recv_timeout(RETRY_INTERVAL),
            false => inbox.recv().map_err(RecvTimeoutError::from),
        };
        if matches!(first, Err(RecvTimeoutError::Disconnected)) {
            return;
        }
        let (mut requests, mut idle_senders) = (Vec::new(), Vec::new());
        for command in first.into_iter().chain(inbox.try_iter()) {
            match command {
                SaveThreadCommand::HandleRequest(request) => requests.push(request),
                SaveThreadCommand::NotifyWhenIdle(idle_sender) => idle_senders.push(idle_sender),
            }
        }
        let changes = requests.iter().filter(|request| request.modifies_stored_data()).count();
        saver.process_requests(requests).into_iter().for_each(|reply| shared.send_reply(reply));
        let mut status = shared.lock_status();
        (status.pending_changes, status.save_error) =
            (status.pending_changes - changes, saver.last_save_error().map(str::to_owned));
        let listing = saver.take_listing_job();
        if listing.is_some() || !idle_senders.is_empty() {
            let _ = listings.send((listing, idle_senders));
        }
    }
}

fn run_listing_loop(
    mut store: Store,
    inbox: &Receiver<ListingThreadCommand>,
    shared: &SharedStoreState,
) {
    for first in inbox {
        // If several requests for the list of rounds are waiting, run only the newest.
        let (listings, _idle_senders): (Vec<_>, Vec<_>) =
            [first].into_iter().chain(inbox.try_iter()).unzip();
        if let Some(listing) = listings.into_iter().flatten().next_back() {
            listing.run(&mut store, |reply| shared.send_reply(reply));
        }
    }
}
