//! A test window that saves and lists on one thread instead of two. Dropping it with a round open
//! simulates a killed process.

use super::{Reply, Request, Saver, Store};

pub struct SimulatedWindow {
    pub saver: Saver,
    pub lister: Store,
}

impl SimulatedWindow {
    pub fn new(store: Store) -> Self {
        Self { saver: Saver::new(store.new_handle()), lister: store }
    }

    pub fn serve(&mut self, requests: impl IntoIterator<Item = Request>) -> Vec<Reply> {
        let mut replies = self.saver.serve(requests);
        if let Some(listing) = self.saver.take_listing_job() {
            listing.run(&mut self.lister, |reply| replies.push(reply));
        }
        replies
    }
}
