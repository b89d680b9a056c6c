//! The thread that waits for the disk, so that no key has to.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use super::Message;
use crate::app::Event;
use crate::player::Notice;
use crate::store::{Keeper, Request, Store};

/// How soon to try again while the disk refuses. Otherwise the thread sleeps until it is asked.
const RETRY: Duration = Duration::from_millis(500);

enum Order {
    Serve(Request),
    /// Dropped, and so answered, once all before it is saved.
    Report(Sender<()>),
}

/// It starts with the first request, so the first frame need not wait for a thread.
pub struct StoreThread {
    orders: Option<Sender<Order>>,
    unstarted: Option<(Store, Receiver<Order>, Sender<Message>)>,
    thread: Option<JoinHandle<Vec<Notice>>>,
}

impl StoreThread {
    pub(super) fn new(store: Store, replies: Sender<Message>) -> Self {
        let (orders, inbox) = mpsc::channel();
        Self { orders: Some(orders), unstarted: Some((store, inbox, replies)), thread: None }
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
        if let Some((store, inbox, replies)) = self.unstarted.take() {
            let work = move || serve(Keeper::new(store), &inbox, &replies);
            self.thread = Some(std::thread::spawn(work));
        }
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

fn serve(mut keeper: Keeper, inbox: &Receiver<Order>, replies: &Sender<Message>) -> Vec<Notice> {
    loop {
        let first = match keeper.trouble() {
            Some(_) => inbox.recv_timeout(RETRY),
            None => inbox.recv().map_err(RecvTimeoutError::from),
        };
        if matches!(first, Err(RecvTimeoutError::Disconnected)) {
            return keeper.finish();
        }
        let (mut requests, mut reports) = (Vec::new(), Vec::new());
        for order in first.into_iter().chain(inbox.try_iter()) {
            match order {
                Order::Serve(request) => requests.push(request),
                Order::Report(report) => reports.push(report),
            }
        }
        for reply in keeper.serve(requests) {
            let _ = replies.send(Message::Event(Event::Store(reply)));
        }
    }
}
