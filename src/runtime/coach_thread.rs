//! Runs the coach's jobs on a background thread, which starts with the first job and is never
//! joined.

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

use super::Message;
use crate::app::{CoachJob, Event};
use crate::coach::CancelFlag;

pub struct CoachThread {
    answers: Sender<Message>,
    jobs: Option<Sender<(CoachJob, Arc<CancelFlag>)>>,
    latest_job_cancel: Arc<CancelFlag>,
}

impl CoachThread {
    pub(super) fn new(answers: Sender<Message>) -> Self {
        Self { answers, jobs: None, latest_job_cancel: Arc::default() }
    }

    /// Starts `job` and cancels the previous job, since only the newest result is needed.
    pub fn start(&mut self, job: CoachJob) {
        self.cancel();
        self.latest_job_cancel = Arc::default();
        let jobs = self.jobs.get_or_insert_with(|| {
            let (jobs, inbox) = mpsc::channel::<(CoachJob, Arc<CancelFlag>)>();
            let answers = self.answers.clone();
            let notify = move |answer| drop(answers.send(Message::Event(Event::Coach(answer))));
            std::thread::spawn(move || {
                inbox.iter().for_each(|(job, cancel)| job.run(&cancel, &notify))
            });
            jobs
        });
        let _ = jobs.send((job, self.latest_job_cancel.clone()));
    }

    pub fn cancel(&self) {
        self.latest_job_cancel.request();
    }
}
