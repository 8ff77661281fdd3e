//! The prompt of the call that compares a review's findings with the known defects.

use super::{Prompt, context::Sections, review::reference};
use crate::{
    base::{
        instructions,
        limits::{self, prompt::JUDGED_DIFF_CHARS},
        text::{
            Untrusted, clip,
            markdown::{blocks, fence, section},
        },
    },
    domain::{
        answer::{Answer, JudgeAnswer},
        case::Case,
        diff::{Diff, render},
        finding::Finding,
        known::{Defect, KnownDefects},
        snapshot::Change,
    },
};

/// The answer names each defect and each finding by its index.
pub fn judge(case: &Case, known: &KnownDefects, findings: &[&Finding]) -> Prompt {
    let defects = known.defects.iter().enumerate();
    let defects = defects.map(|(index, it)| numbered("Defect", index, defect(it)));
    let findings = findings.iter().enumerate();
    let findings = findings.map(|(index, it)| numbered("Finding", index, finding(it)));
    let findings = match blocks(findings) {
        none if none.is_empty() => "The reviewer reported nothing.".to_owned(),
        some => some,
    };

    let message = blocks([
        Sections::default().purpose(&case.snapshot.change),
        section("The change's diff", &diff_block(&reference(case))),
        section("Defects", &blocks(defects)),
        known
            .fix
            .as_ref()
            .map(|it| fix(case, it))
            .unwrap_or_default(),
        section("Findings", &findings),
    ]);
    Prompt {
        system: instructions::text("judge.md").to_owned(),
        message,
        schema: JudgeAnswer::SCHEMA,
    }
}

fn numbered(kind: &str, index: usize, text: String) -> String {
    let text = Untrusted::from(text).fenced(limits::TEXT_CHARS);
    format!("## {kind} {index}\n\n{text}")
}

fn defect(defect: &Defect) -> String {
    let path = render::quoted(&defect.path);
    format!("{path} near line {}\n\n{}", defect.line, defect.note)
}

fn finding(finding: &Finding) -> String {
    let claim = &finding.claim;
    let place = format!("{} line {}", render::quoted(&claim.path), finding.line());
    blocks([&*place, &claim.plain_title(), claim.body.raw()])
}

fn fix(case: &Case, fix: &Change) -> String {
    let messages = fix.commits.iter();
    let messages = messages.map(|it| it.fenced(limits::prompt::COMMIT_MESSAGE_CHARS));
    // It has been parsed before, when it was read from git.
    let diff = Diff::parse(&fix.patch).unwrap_or_default();
    let files = diff.files.iter();
    let shown = files.filter(|file| !case.scope.ignores.file(file));
    let shown: String = shown.map(render::whole_file).collect();
    blocks([
        Sections::default().bounded("The later fix's messages", messages.collect()),
        section("The later fix's diff", &diff_block(&shown)),
    ])
}

fn diff_block(numbered_diff: &str) -> String {
    fence("diff", clip(numbered_diff, JUDGED_DIFF_CHARS).trim_end())
}
