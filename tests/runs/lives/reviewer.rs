//! A model that knows the truth and is careless with it.
//!
//! It overlooks defects, reports others again, takes one for another, is sometimes unsure, and can
//! be talked out of a finding. It never calls a defect fixed that is not.

use serde_json::{Value, json};

use super::{
    code::{Code, Severity, Site},
    dice::Dice,
    fixer::Fixing,
};
use crate::world::Call;

/// What starts each finding, so that the oracle can tell which defect it is about.
const TAG: &str = "Ticket ";

/// What the calls of one job were shown, and what they said.
#[derive(Default)]
pub struct Sitting {
    /// The text of each added line that a judged review showed.
    pub shown: Vec<String>,
    /// The defects on those lines.
    pub shown_defects: Vec<usize>,
    pub reports: Vec<Report>,
    /// The defects that the verifier could not decide.
    pub undecided: Vec<usize>,
    /// The text of each added line of a review that could not judge them.
    pub unjudged: Vec<String>,
    /// A reply took its finding back.
    pub has_withdrawn: bool,
    /// Given from when fixes are written until they are committed.
    pub fixing: Option<Fixing>,
}

pub struct Report {
    pub defect: usize,
    pub severity: Severity,
    /// The text of its line.
    pub text: String,
}

/// An added line in a prompt.
struct ShownLine<'a> {
    path: &'a str,
    number: usize,
    text: &'a str,
}

/// A finding under "Earlier findings", or one that is to be fixed.
pub struct Earlier<'a> {
    pub id: &'a str,
    pub defect: usize,
}

pub struct Reviewer {
    pub dice: Dice,
    /// It judges every change, and decides every finding.
    pub is_at_its_best: bool,
}

impl Reviewer {
    /// `code` is what is checked out.
    pub fn answer(&mut self, call: &Call, code: &Code, sitting: &mut Sitting) -> Value {
        let prompt = &call.prompt;
        if call.args.iter().any(|arg| arg.contains("resolve_thread")) {
            self.reply(prompt, code, sitting)
        } else if prompt.contains("## Index 0") {
            self.verify(prompt, sitting)
        } else if self.slips(6) {
            let lines = added_lines(prompt).into_iter();
            sitting.unjudged.extend(lines.map(|it| it.text.to_owned()));
            json!({ "summary": "I cannot tell.", "verdict": "comment", "comments": [] })
        } else {
            self.review(prompt, code, sitting)
        }
    }

    fn reply(&mut self, prompt: &str, code: &Code, sitting: &mut Sitting) -> Value {
        let (_, thread) = prompt.split_once("# The thread").expect("it is a reply");
        let defect = defect_in(thread).expect("every finding has its tag");
        let is_fixed = code.site(defect).is_none();
        sitting.has_withdrawn = !is_fixed && self.slips(50);
        json!({ "body": "I see.", "resolve_thread": is_fixed, "withdraw": sitting.has_withdrawn })
    }

    fn review(&mut self, prompt: &str, code: &Code, sitting: &mut Sitting) -> Value {
        let shown = added_lines(prompt);
        sitting
            .shown
            .extend(shown.iter().map(|line| line.text.to_owned()));

        let earlier = earlier_findings(prompt);
        let mut comments = Vec::new();
        for site in code.sites() {
            let is_shown = shown
                .iter()
                .any(|it| it.path == site.path && it.number == site.number);
            sitting
                .shown_defects
                .extend(is_shown.then_some(site.defect.id));
            if is_shown && self.dice.percent(65) {
                comments.push(self.comment(&site, code, &earlier));
                sitting.reports.push(Report {
                    defect: site.defect.id,
                    severity: site.defect.severity,
                    text: site.text.to_owned(),
                });
            }
        }
        let fixed = earlier.iter().filter(|it| code.site(it.defect).is_none());
        json!({
            "summary": "Runs queries.",
            "verdict": "approve",
            "comments": comments,
            "resolved_comment_ids": Vec::from_iter(fixed.map(|it| it.id)),
        })
    }

    fn comment(&mut self, site: &Site, code: &Code, earlier: &[Earlier]) -> Value {
        let is_on_another_line = |other: &&Earlier| {
            let other = code.site(other.defect);
            other.is_none_or(|other| (other.path, other.number) != (site.path, site.number))
        };
        let same_as = match self.dice.below(4) {
            0 => earlier.iter().find(|it| it.defect == site.defect.id),
            1 => self.dice.pick(earlier.iter().filter(is_on_another_line)),
            _ => None,
        };
        let body = format!(
            "{TAG}{}. `{}` reaches the SQL statement unescaped, so an attacker can inject commands \
             into the database.",
            site.defect.id, site.defect.subject
        );
        json!({
            "path": site.path,
            "line": site.number,
            "quote": site.text,
            "severity": format!("{:?}", site.defect.severity),
            "category": "security",
            "confidence": self.dice.pick([json!(90), json!(0.9), json!(1.0)]),
            "body": body,
            "same_as": same_as.map(|it| it.id),
        })
    }

    fn verify(&mut self, prompt: &str, sitting: &mut Sitting) -> Value {
        let mut verdicts = Vec::new();
        for (index, finding) in prompt.split("## Index ").skip(1).enumerate() {
            let mut verdict = "confirmed";
            if self.slips(25) {
                verdict = "uncertain";
                sitting.undecided.extend(defect_in(finding));
            }
            verdicts.push(json!({ "index": index, "verdict": verdict, "note": "I looked." }));
        }
        json!({ "verdicts": verdicts })
    }

    fn slips(&mut self, percent: usize) -> bool {
        !self.is_at_its_best && self.dice.percent(percent)
    }
}

/// The defect that the first finding in `text` is about.
pub fn defect_in(text: &str) -> Option<usize> {
    let (_, rest) = text.split_once(TAG)?;
    rest.split_once('.')?.0.parse().ok()
}

pub fn earlier_findings(prompt: &str) -> Vec<Earlier<'_>> {
    let blocks = prompt.split("## id `").skip(1);
    let earlier = blocks.map(|block| Earlier {
        id: block.split('`').next().expect("a split has a first piece"),
        defect: defect_in(block).expect("every finding has its tag"),
    });
    earlier.collect()
}

fn added_lines(prompt: &str) -> Vec<ShownLine<'_>> {
    let mut lines = Vec::new();
    for file in prompt.split("\n=== \"").skip(1) {
        let (path, diff) = file.split_once('"').expect("a path is quoted");
        lines.extend(diff.lines().filter_map(|row| {
            let (number, text) = row
                .trim_start_matches('*')
                .strip_prefix('R')?
                .split_once(" +")?;
            let number = number.parse().ok()?;
            Some(ShownLine { path, number, text })
        }));
    }
    lines
}
