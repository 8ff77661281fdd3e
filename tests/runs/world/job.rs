//! Steps the action against the world, one reply at a time, in the order in which they arrive.
//!
//! A job moves only when it is stepped. Between two steps a test can do anything else, such as push
//! or step another job.

use std::collections::BTreeMap;

use pavo::{Code, Outcome, Session, effect};
use serde_json::Value;

use super::{TOKEN, World, github::Request, host};

/// Far more than any run needs, so that one that never ends fails its test.
const MOST_STEPS: usize = 10_000;

/// The action at work.
pub struct Job {
    session: Session,
    /// By the time of their arrival, and then by the id of their order.
    replies: BTreeMap<(u64, u32), pavo::Result<Value>>,
    trace: Trace,
    outcome: Option<Outcome>,
    steps: usize,
    /// Its `RUNNER_TEMP`.
    temp: String,
}

/// What a job has done so far.
#[derive(Default)]
pub struct Trace {
    pub log: String,
    pub requests: Vec<Request>,
    pub model_calls: usize,
    /// Whether its token may.
    pub(super) may_write: bool,
}

/// A job that has ended.
pub struct Run {
    pub outcome: Outcome,
    pub log: String,
    pub requests: Vec<Request>,
}

impl World {
    /// Runs the action on the latest event. The run must succeed.
    #[track_caller]
    pub fn run(&mut self) -> Run {
        let job = self.start();
        self.finish(job)
    }

    /// Runs the action on the latest event. The run must fail, with this code.
    #[track_caller]
    pub fn run_and_fail(&mut self, code: Code) -> Run {
        let run = self.try_run();
        let failure = run.outcome.error.as_ref().map(|error| error.code);
        assert_eq!(failure, Some(code), "{:?}\n{}", run.outcome.error, run.log);
        run
    }

    /// Runs the action on the latest event, however that ends.
    pub fn try_run(&mut self) -> Run {
        let job = self.start();
        self.step_to_the_end(job)
    }

    /// Starts the action on the latest event.
    pub fn start(&mut self) -> Job {
        let session = pavo::start(self.workflow.task(), &[TOKEN.to_owned()]);
        Job {
            session: session.expect("the task is well formed"),
            replies: BTreeMap::new(),
            trace: Trace {
                may_write: !(self.github.is_fork && self.workflow.is_of_the_head()),
                ..Trace::default()
            },
            temp: self.workflow.temp(),
            outcome: None,
            steps: 0,
        }
    }

    /// Starts the action on the latest event, and leaves it while the model is at work.
    #[track_caller]
    pub fn run_until_the_model_works(&mut self) -> Job {
        let job = self.run_until(|trace| trace.model_calls > 0);
        assert!(!job.has_ended(), "No call was made.\n{}", job.trace.log);
        job
    }

    /// Starts the action on the latest event, and leaves it once it has done this, or has ended.
    pub fn run_until(&mut self, has_done: impl Fn(&Trace) -> bool) -> Job {
        let mut job = self.start();
        while !has_done(&job.trace) && !job.has_ended() {
            self.step(&mut job);
        }
        job
    }

    /// Lets a job go on to its end. It must succeed.
    #[track_caller]
    pub fn finish(&mut self, job: Job) -> Run {
        let run = self.step_to_the_end(job);
        assert_eq!(run.outcome.error, None, "{}", run.log);
        run
    }

    /// Stops a job, and does what its `post` script then would.
    pub fn cancel(&mut self, job: Job) {
        self.send_if_owed(&job, effect::Method::Patch, "pavo-open-check.json");
        self.send_if_owed(&job, effect::Method::Delete, "pavo-reaction.json");
    }

    fn send_if_owed(&mut self, job: &Job, method: effect::Method, file_name: &str) {
        let Some(text) = self.disk.files.remove(&format!("{}/{file_name}", job.temp)) else {
            return;
        };
        let owed: Value = serde_json::from_str(&text).expect("the file is JSON");
        let request = effect::Http {
            method,
            url: owed["url"].as_str().expect("it is text").to_owned(),
            body: owed.get("body").cloned(),
            token: effect::Token::Own,
        };
        let response = self.github.serve(&Request::new(request, self.now, true));
        // Another job may have removed the reaction.
        let is_gone = |status| status == 404 && method == effect::Method::Delete;
        assert!(response.is_ok_and(|it| it.status == 200 || is_gone(it.status)));
    }

    /// Gives the job its next reply, and carries out what it then orders.
    pub fn step(&mut self, job: &mut Job) {
        match job.replies.pop_first() {
            Some(((arrives_at, id), reply)) => {
                // Other jobs may have moved the clock past it.
                self.now = self.now.max(arrives_at);
                job.session.reply(id, reply);
            }
            None => assert_eq!(job.steps, 0, "The run waits, but has ordered nothing."),
        }
        job.steps += 1;
        assert!(job.steps < MOST_STEPS, "The run does not end.");

        let step = job.session.step(self.now);
        for order in step.orders {
            let reply = host::carry_out(order.effect, self, &mut job.trace);
            job.replies
                .insert((reply.arrives_at, order.id), reply.value);
        }
        job.outcome = step.outcome;
    }

    /// Lets a job go on to its end, however that is.
    pub fn step_to_the_end(&mut self, mut job: Job) -> Run {
        loop {
            if let Some(outcome) = job.outcome {
                return Run {
                    outcome,
                    log: job.trace.log,
                    requests: job.trace.requests,
                };
            }
            self.step(&mut job);
        }
    }
}

impl Job {
    pub fn has_ended(&self) -> bool {
        self.outcome.is_some()
    }

    pub fn has_called_the_model(&self) -> bool {
        self.trace.model_calls > 0
    }
}

impl Run {
    pub fn output(&self, name: &str) -> Option<&str> {
        let mut outputs = self.outcome.outputs.iter();
        let (_, value) = outputs.find(|(other, _)| *other == name)?;
        Some(value)
    }

    /// When each request whose name starts like this was sent.
    pub fn times_of(&self, name: &str) -> Vec<u64> {
        let requests = self.requests.iter();
        let named = requests.filter(|request| request.name.starts_with(name));
        named.map(|request| request.sent_at).collect()
    }

    /// The milliseconds from each request whose name starts like this to the next such.
    pub fn gaps_between(&self, name: &str) -> Vec<u64> {
        let times = self.times_of(name);
        times.windows(2).map(|pair| pair[1] - pair[0]).collect()
    }

    pub fn count_of(&self, name: &str) -> usize {
        self.times_of(name).len()
    }
}
