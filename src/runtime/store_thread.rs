//! The thread that waits for the disk, so that no key has to.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use super::Message;
use crate::app::Event;
use crate::store::Notice;
use crate::store::{Request, Saver, Store};

/// How soon to try again while the disk refuses. Otherwise the thread sleeps until it is asked.
const RETRY: Duration = Duration::from_millis(500);

enum Order {
    Serve(Request),
    /// Dropped, and so answered, once all before it is saved.
    Report(Sender<()>),
}

pub struct StoreThread {
    orders: Option<Sender<Order>>,
    thread: Option<JoinHandle<Vec<Notice>>>,
}

impl StoreThread {
    pub(super) fn spawn(store: Store, replies: Sender<Message>) -> Self {
        let (orders, inbox) = mpsc::channel();
        let thread = std::thread::spawn(move || serve(Saver::new(store), &inbox, &replies));
        Self { orders: Some(orders), thread: Some(thread) }
    }

    pub fn send(&mut self, request: Request) {
        self.order(Order::Serve(request));
    }

    pub fn wait_until_idle(&mut self) {
        let (report, done) = mpsc::channel();
        self.order(Order::Report(report));
        let _ = done.recv();
    }

    /// Closes the round and waits for the disk. Returns what the player should know of that.
    pub fn finish(&mut self) -> Vec<Notice> {
        self.orders = None;
        self.thread.take().and_then(|thread| thread.join().ok()).unwrap_or_default()
    }

    fn order(&mut self, order: Order) {
        if let Some(orders) = &self.orders {
            let _ = orders.send(order);
        }
    }
}

impl Drop for StoreThread {
    fn drop(&mut self) {
        self.finish();
    }
}

fn serve(mut saver: Saver, inbox: &Receiver<Order>, replies: &Sender<Message>) -> Vec<Notice> {
    loop {
        let first = match saver.trouble() {
            Some(_) => inbox.recv_timeout(RETRY),
            None => inbox.recv().map_err(RecvTimeoutError::from),
        };
        if matches!(first, Err(RecvTimeoutError::Disconnected)) {
            return saver.finish();
        }
        let (mut requests, mut reports) = (Vec::new(), Vec::new());
        for order in first.into_iter().chain(inbox.try_iter()) {
            match order {
                Order::Serve(request) => requests.push(request),
                Order::Report(report) => reports.push(report),
            }
        }
        for reply in saver.serve(requests) {
            let _ = replies.send(Message::Event(Event::Store(reply)));
        }
    }
}
