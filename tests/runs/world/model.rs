//! A model that follows a script, and remembers what it was asked.

use std::{collections::VecDeque, rc::Rc};

use pavo::effect::ModelExit;
use serde_json::{Value, json};

use super::Tree;

#[derive(Clone, Default)]
pub struct Model {
    /// Each call takes the next turn, in the order in which the calls start.
    pub(super) script: VecDeque<Turn>,
    /// Answers the calls for which the script has no turn.
    improviser: Option<Improviser>,
    pub calls: Vec<Call>,
}

type Improviser = Rc<dyn Fn(&Call) -> Value>;

/// How one call goes.
#[derive(Clone)]
pub struct Turn {
    /// The last event that Claude Code prints.
    result: Value,
    takes_ms: u64,
}

#[derive(Clone)]
pub struct Call {
    pub system_prompt: String,
    /// Those that are checked out for it.
    pub files: Rc<Tree>,
    pub prompt: String,
    pub args: Vec<String>,
    pub started_at: u64,
    pub ended_at: u64,
}

impl Model {
    pub fn will_answer(&mut self, answer: Value) -> &mut Turn {
        self.will(json!({ "is_error": false, "structured_output": answer }))
    }

    /// The model's service answers with this HTTP status, until Claude Code gives up.
    pub fn will_fail(&mut self, status: u16) -> &mut Turn {
        let said = format!("API Error: {status}");
        self.will(json!({ "is_error": true, "api_error_status": status, "result": said }))
    }

    fn will(&mut self, mut result: Value) -> &mut Turn {
        result["type"] = "result".into();
        // Claude Code says so even of a run that failed.
        result["subtype"] = "success".into();
        self.script.push_back(Turn {
            result,
            takes_ms: 30_000,
        });
        self.script.back_mut().expect("one was just added")
    }

    /// From now on, `answer` gives the answer to each call that the script does not foresee.
    pub fn improvise(&mut self, answer: impl Fn(&Call) -> Value + 'static) {
        self.improviser = Some(Rc::new(answer));
    }

    /// Drops the turns that no call has taken.
    pub fn forget_script(&mut self) {
        self.script.clear();
    }

    pub fn last_call(&self) -> &Call {
        self.calls.last().expect("the model has been called")
    }

    /// Plays the next turn, and sets the time at which the call ends.
    pub(super) fn take(&mut self, mut call: Call, timeout_ms: u64) -> ModelExit {
        if let Some(answer) = self.improviser.clone().filter(|_| self.script.is_empty()) {
            self.will_answer(answer(&call));
        }
        let Some(turn) = self.script.pop_front() else {
            panic!("The model did not expect this call:\n{}", call.prompt);
        };
        call.ended_at = call.started_at + turn.takes_ms.min(timeout_ms);
        self.calls.push(call);

        let timed_out = turn.takes_ms > timeout_ms;
        ModelExit {
            events: if timed_out { vec![] } else { vec![turn.result] },
            stderr: String::new(),
            timed_out,
        }
    }
}

impl Turn {
    pub fn after_seconds(&mut self, seconds: u64) -> &mut Self {
        self.takes_ms = seconds * 1000;
        self
    }

    pub fn costing(&mut self, dollars: f64) -> &mut Self {
        self.result["total_cost_usd"] = dollars.into();
        self
    }
}

impl Call {
    /// What the call was allowed to spend, in US dollars.
    pub fn budget(&self) -> Option<f64> {
        let mut args = self.args.iter();
        let dollars = args.find_map(|arg| arg.strip_prefix("--max-budget-usd="))?;
        dollars.parse().ok()
    }
}
