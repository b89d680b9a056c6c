//! The thread that thinks. It starts with the first job, and nothing ever waits for it.

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

use super::Message;
use crate::app::{Event, Job};
use crate::coach::{self, Cancel, Level};

pub struct CoachThread {
    answers: Sender<Message>,
    jobs: Option<Sender<(Job, Arc<Cancel>)>>,
    latest: Arc<Cancel>,
}

impl CoachThread {
    pub(super) fn new(answers: Sender<Message>) -> Self {
        Self { answers, jobs: None, latest: Arc::default() }
    }

    /// Only the newest job matters, so this cancels the one before.
    pub fn start(&mut self, job: Job) {
        self.cancel();
        self.latest = Arc::default();
        let jobs = self.jobs.get_or_insert_with(|| {
            let (jobs, inbox) = mpsc::channel::<(Job, Arc<Cancel>)>();
            let answers = self.answers.clone();
            let tell = move |event| drop(answers.send(Message::Event(event)));
            std::thread::spawn(move || {
                inbox.iter().for_each(|(job, cancel)| work(job, &cancel, &tell))
            });
            jobs
        });
        let _ = jobs.send((job, self.latest.clone()));
    }

    pub fn cancel(&self) {
        self.latest.request();
    }
}

fn work(job: Job, cancel: &Cancel, tell: &impl Fn(Event)) {
    let answer = match job {
        Job::Advise(board) => {
            coach::advise(&board, Level::Normal, cancel).map(|advice| Event::Advice(board, advice))
        }
        Job::Review { job, game } => {
            let mut told = 0;
            let progress = |done: usize| {
                let percent = (100 * done / game.steps()) as u16;
                if std::mem::replace(&mut told, percent) != percent {
                    tell(Event::ReviewProgress { job, percent });
                }
            };
            coach::review(&game, cancel, progress).map(|review| Event::Reviewed { job, review })
        }
    };
    answer.into_iter().for_each(tell);
}
