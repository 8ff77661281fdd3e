//! A model that writes fixes. Some leave the defect, bring another, or cannot be applied.

use std::{collections::BTreeMap, rc::Rc};

use serde_json::{Value, json};

use super::{
    code::{Code, Defect, Line, Severity, Site},
    dice::Dice,
    reviewer::earlier_findings,
};
use crate::world::Tree;

/// Above every number that the author gives.
const FIRST_SERIAL: usize = 100_000;

pub struct Fixer {
    dice: Dice,
    /// Each line that it has written, by its text.
    written: BTreeMap<String, Line>,
}

/// A job's work on fixes.
pub struct Fixing {
    /// The code for which they were written.
    pub head: Code,
    /// The files that a call was last given.
    pub reviewed: Rc<Tree>,
}

impl Fixer {
    pub fn new(seed: u64) -> Self {
        Self {
            dice: Dice::new(seed),
            written: BTreeMap::new(),
        }
    }

    pub fn answer(&mut self, prompt: &str, code: &Code) -> Value {
        let fixes = earlier_findings(prompt).into_iter().map(|finding| {
            let site = code.site(finding.defect);
            let edits = Vec::from_iter(site.and_then(|site| self.edit(&site, code)));
            json!({ "id": finding.id, "edits": edits, "note": "I tried." })
        });
        json!({ "fixes": Vec::from_iter(fixes) })
    }

    /// The truth about `files`, which are those of `head` with some of its edits.
    pub fn code_of(&self, files: &Tree, head: &Code) -> Code {
        let lines_of = |path: &String, text: &str| {
            let truth = |text| {
                let at_the_head = head.files[path].iter().find(|line| line.text == text);
                at_the_head.unwrap_or_else(|| &self.written[text]).clone()
            };
            text.lines().map(truth).collect()
        };
        let files = files.iter().filter(|it| head.files.contains_key(it.0));
        let files = files.map(|(path, text)| (path.clone(), lines_of(path, text)));
        Code {
            files: files.collect(),
        }
    }

    fn edit(&mut self, site: &Site, code: &Code) -> Option<Value> {
        let serial = FIRST_SERIAL + self.written.len();
        let mut line = code.files[site.path][site.number - 1].clone();
        line.text = format!("query(table{serial}, from, amount);");
        line.defects.retain(|it| it.id != site.defect.id);

        let mut old = site.text;
        match self.dice.below(12) {
            0 => return None,
            1 => old = "missing();",
            2 => line.defects.push(site.defect),
            3..=4 => line.defects.push(Defect {
                id: serial,
                severity: Severity::Critical,
                subject: site.defect.subject,
            }),
            _ => {}
        }
        let edit = json!({ "path": site.path, "old": old, "new": line.text });
        self.written.insert(line.text.clone(), line);
        Some(edit)
    }
}
