//! A simulated instance of the game for tests. It saves rounds and lists them on one thread instead
//! of two. Dropping it with a round open simulates a killed process.

use super::{Reply, Request, Saver, Store};

pub struct SimulatedWindow {
    pub saver: Saver,
    pub listing_store: Store,
}

impl SimulatedWindow {
    pub fn new(store: Store) -> Self {
        Self { saver: Saver::new(store.new_handle()), listing_store: store }
    }

    pub fn process_requests(&mut self, requests: impl IntoIterator<Item = Request>) -> Vec<Reply> {
        let mut replies = self.saver.process_requests(requests);
        if let Some(listing) = self.saver.take_listing_job() {
            listing.run(&mut self.listing_store, |reply| replies.push(reply));
        }
        replies
    }
}
