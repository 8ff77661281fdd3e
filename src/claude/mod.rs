//! Running Claude Code: locked down, side by side, and within the run's time and money.

pub mod lockdown;
pub mod result;

use std::cell::{Cell, RefCell};

use futures_util::future::join_all;

use crate::{
    case::Case,
    error::{Code, Error, Result},
    evidence::Run,
    host::{Effect, Host, Level},
    json::Loose,
    limits,
    prompt::Prompt,
    run::Place,
    text::count,
};

/// In US dollars. Less would be written as 0 in Claude Code's arguments.
pub const LEAST_BUDGET: f64 = 0.0001;

pub struct Claude<'a> {
    host: &'a Host,
    case: &'a Case<'a>,
    place: &'a Place,
    executable: String,

    /// What `max_cost_usd` leaves, less what running parts may spend.
    funds: Cell<Option<f64>>,
}

/// How long a model run that starts now may take, in milliseconds.
pub fn time_left(case: &Case, now: u64) -> u64 {
    let deadline =
        case.snapshot.request.started_at + case.snapshot.inputs.model_time().unwrap_or(0);
    deadline
        .saturating_sub(now)
        .min(u64::from(limits::MODEL_RUN_MINUTES) * 60_000)
}

impl<'a> Claude<'a> {
    /// `spent` is what earlier steps of this run have cost.
    pub async fn new(
        host: &'a Host,
        case: &'a Case<'a>,
        place: &'a Place,
        spent: f64,
    ) -> Result<Self> {
        let executable = host.text(Effect::Install).await?.unwrap_or_default();
        Ok(Self {
            host,
            case,
            place,
            executable,
            funds: Cell::new(case.settings.max_cost_usd.map(|most| most - spent)),
        })
    }

    /// One run for each prompt, in their order. `label` names them in the log.
    pub async fn run(&self, prompts: &[Prompt], label: &str) -> Result<Vec<Run>> {
        let Some(first) = prompts.first() else {
            return Ok(Vec::new());
        };
        self.host
            .write(&self.place.system_prompt(), first.system.clone())
            .await?;
        let workers = prompts.len().min(self.case.settings.max_parallel as usize);
        let (next, idle, runs) = (
            Cell::new(0),
            Cell::new(workers),
            RefCell::new(vec![Run::default(); prompts.len()]),
        );
        let hopeless: RefCell<Option<Error>> = RefCell::new(None);
        let work = async |_| {
            while let Some(prompt) = prompts.get(next.get()) {
                let at = next.replace(next.get() + 1);
                let name = if prompts.len() == 1 {
                    label.to_owned()
                } else {
                    format!("{label}, part {} of {}", at + 1, prompts.len())
                };
                let sharers = idle.replace(idle.get() - 1).min(prompts.len() - at);
                let known = hopeless.borrow().clone();
                let run = match known {
                    Some(failure) => Run::of(Err(failure)),
                    None => self.run_part(prompt, &name, sharers).await,
                };
                idle.set(idle.get() + 1);
                if let Some(failure) = run
                    .failure
                    .as_ref()
                    .filter(|f| matches!(f.code, Code::Credential | Code::Quota))
                {
                    hopeless.replace(Some(failure.clone()));
                }
                runs.borrow_mut()[at] = run;
            }
        };
        join_all((0..workers).map(work)).await;
        Ok(runs.take())
    }

    /// `sharers` is the number of runs, this one included, among which the free funds are divided.
    async fn run_part(&self, prompt: &Prompt, name: &str, sharers: usize) -> Run {
        let (started, share) = (
            self.host.now(),
            self.funds
                .get()
                .map(|funds| funds.max(0.0) / sharers as f64),
        );
        let add_funds = |amount: f64| self.funds.set(self.funds.get().map(|funds| funds + amount));
        add_funds(-share.unwrap_or(0.0));
        let extent = if prompt.files.is_empty() {
            String::new()
        } else {
            format!(" on {}", count(prompt.files.len(), "file"))
        };
        self.host
            .log(Level::Info, &format!("{name}: started{extent}."));

        let mut run = self.attempt(prompt, share).await;
        if let Some(failure) = run
            .failure
            .as_ref()
            .filter(|failure| failure.code == Code::Unavailable)
        {
            self.host
                .log(Level::Info, &format!("{name}: {failure} Trying once more."));
            let first = run.usage;
            run = self
                .attempt(prompt, share.map(|share| share - first.cost))
                .await;
            run.usage.add(&first);
        }
        add_funds(share.unwrap_or(0.0) - run.usage.cost);
        let ending = run.failure.as_ref().map_or_else(
            || "done".to_owned(),
            |failure| format!("failed ({failure})"),
        );
        self.host.log(
            Level::Info,
            &format!(
                "{name}: {ending} after {} s.",
                self.host.now().saturating_sub(started) / 1000
            ),
        );
        run
    }

    async fn attempt(&self, prompt: &Prompt, budget: Option<f64>) -> Run {
        let timeout_ms = time_left(self.case, self.host.now());
        let out_of_time = || {
            Code::Timeout
                .error("The model ran out of time. Raise `timeout_minutes`, or split the change.")
        };
        if timeout_ms == 0 {
            return Run::of(Err(out_of_time()));
        }
        if budget.is_some_and(|budget| budget < LEAST_BUDGET) {
            return Run::of(Err(result::over_budget()));
        }
        let args = lockdown::arguments(self.case.model(), self.place, prompt, budget);
        let (executable, dir) = (self.executable.clone(), self.place.checkout.clone());
        match self
            .host
            .ask(Effect::Model {
                executable,
                dir,
                args,
                prompt: prompt.message.clone(),
                timeout_ms,
            })
            .await
        {
            Ok(ended) if ended["timedOut"].is_true() => Run::of(Err(out_of_time())),
            Ok(ended) => result::read(&ended["events"], ended["stderr"].text()),
            Err(error) => Run::of(Err(error)),
        }
    }
}
