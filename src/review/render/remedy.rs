//! Words for how to clear a hold, in a review, on the page and in the check.

use itertools::{Itertools, chain};

use super::words;
use crate::{
    base::{
        lang::{Lang, say},
        limits::post as limits,
        text::markdown::{code, codes},
    },
    domain::{
        case::Case,
        ids::FindingId,
        pull::Gap,
        receipts::{Matter, WhyOwed},
        scope::glob_of_build_output,
        settings::Reviewer,
        severity::Severity,
    },
    review::{
        draft::{Draft, OpenItem},
        gate::Skip,
        standing::{Hold, Standing},
    },
};

/// How to clear the hold on a pull request, if there is anything for the reader to do.
pub fn for_a_hold(draft: &Draft, hold: &Hold) -> Option<String> {
    let case = draft.case;
    let Case { reviewer, lang, .. } = case;
    let lang = *lang;
    let again = again(reviewer, lang);
    Some(match hold {
        Hold::Findings { .. } => {
            let caveat = who_can_settle(draft).or_else(|| worth_of_a_waiver(draft));
            chain!([for_findings(case)], caveat).join(" ")
        }
        Hold::Unseen { .. } => say!(
            lang,
            "To have the rest reviewed next, {again}.",
            "残りをレビューするには、{again}。"
        ),
        Hold::TooLarge { .. } => say!(
            lang,
            "To have more reviewed in one run, raise `max_parts`.",
            "1 回の実行でレビューする量を増やすには、`max_parts` を増やしてください。"
        ),
        Hold::Undecodable { .. } => say!(
            lang,
            "Pavo can read those files once they are saved as UTF-8.",
            "該当ファイルは UTF-8 で保存すればレビューできます。"
        ),
        Hold::Unjudged => say!(
            lang,
            "If you can supply what the model lacked, do so and {again}.",
            "足りなかった情報を補える場合は、補ってから、{again}。"
        ),
        // The check does not pass yet, and what follows is of use only once it does.
        Hold::Waived { .. } if draft.open_severities().contains(&Severity::Critical) => {
            return None;
        }
        Hold::Waived { .. } => {
            let person = words::second_person(lang);
            say!(
                lang,
                "That clears the check. An approval takes a fix, a reply that convinces Pavo, or \
                 `/pavo accept ID` from {person}. Otherwise a person approves, or an administrator \
                 bypasses the branch's rules.",
                "チェックは通過します。承認には、修正、Pavo が納得する返信、または{person}による \
                 `/pavo accept ID` が必要です。それ以外の場合は、人が承認するか、管理者がルールをバイパスしてください。"
            )
        }
        Hold::Context { gaps } if gaps.contains(&Gap::Issues) => say!(
            lang,
            "Give the token `issues: read`, then {again}.",
            "トークンに `issues: read` を付与してから、{again}。"
        ),
        Hold::Context { gaps } if gaps.contains(&Gap::Learnings) => say!(
            lang,
            "Shorten the learnings file, then {again}.",
            "learnings ファイルを短くしてから、{again}。"
        ),
        Hold::Malformed { .. }
        | Hold::Uncertain { .. }
        | Hold::Untracked
        | Hold::Context { .. }
        | Hold::HeadMoved
        | Hold::BaseMoved => say!(
            lang,
            "For another pass, {again}.",
            "もう一度レビューするには、{again}。"
        ),
        Hold::NothingReviewable
        | Hold::EditsSettings { .. }
        | Hold::EditsViewpoint { .. }
        | Hold::RepairsSettings
        | Hold::Fork => {
            // Under a reviewer that never approves, a person has to in any case.
            if !reviewer.decides() {
                return None;
            }
            say!(
                lang,
                "A person has to approve this one.",
                "この PR は人が承認してください。"
            )
        }
        Hold::OwnCommit => for_an_own_commit(case)?,
        Hold::NotPermitted => say!(
            lang,
            "Allow GitHub Actions to approve pull requests in the repository's settings, or use a \
             GitHub App.",
            "リポジトリの設定で GitHub Actions による承認を許可するか、GitHub App を使ってください。"
        ),
        // Each of these is a matter, which has a remedy of its own.
        Hold::LongLines { .. }
        | Hold::Opaque { .. }
        | Hold::NewHosts { .. }
        | Hold::SwappedDownloads { .. }
        | Hold::SelfExempted { .. } => return None,
        // These are as the team wants them, or another run has already seen to it.
        Hold::Superseded
        | Hold::Rule { .. }
        | Hold::ApproveOff
        | Hold::StandIn
        | Hold::Advisory => {
            return None;
        }
    })
}

/// Authors should know that before they type the command.
fn worth_of_a_waiver(draft: &Draft) -> Option<String> {
    let may_approve = draft.case.reviewer.decides() && draft.case.settings.approve;
    (may_approve && draft.open_severities().contains(&Severity::Critical)).then(|| {
        say!(
            draft.case.lang,
            "If the author accepts or dismisses a 🔴, the approval takes a second person.",
            "🔴 を作者自身が許容・却下した場合、承認には別の人の判断が必要です。"
        )
    })
}

fn for_findings(case: &Case) -> String {
    let lang = case.lang;
    let again = again(&case.reviewer, lang);
    match (case.reviewer.takes_commands, case.settings.fix) {
        (true, true) => say!(
            lang,
            "To clear a finding, push a fix or have Pavo commit one with `/pavo fix`, or comment \
             `/pavo accept ID` if it is tolerable or `/pavo dismiss ID` if it is wrong.",
            "指摘を解消するには、修正を push するか `/pavo fix` で Pavo に修正させるか、\
             許容する場合は `/pavo accept ID`、誤りの場合は `/pavo dismiss ID` とコメントしてください。"
        ),
        (true, false) => say!(
            lang,
            "To clear a finding, push a fix, or comment `/pavo accept ID` if it is tolerable or \
             `/pavo dismiss ID` if it is wrong.",
            "指摘を解消するには、修正を push するか、許容する場合は `/pavo accept ID`、\
             誤りの場合は `/pavo dismiss ID` とコメントしてください。"
        ),
        (false, _) => say!(
            lang,
            "Fix a finding, reply with your reason or resolve its thread, then {again}.",
            "修正するか、理由を返信するか、スレッドを resolve してから、{again}。"
        ),
    }
}

pub(super) fn who_can_settle(draft: &Draft) -> Option<String> {
    let lang = draft.case.lang;
    let limit = draft.ledger.limit();
    let open = draft.open_severities();
    let protected = open.filter(|&severity| limit.protects(severity));
    let mut emojis = protected.sorted().rev().dedup().map(Severity::emoji);
    let emojis = emojis.join(&say!(lang, " or ", " と "));
    let person = words::second_person(lang);
    (!emojis.is_empty()).then(|| {
        say!(
            lang,
            "Unless it is fixed, a {emojis} can be accepted or dismissed only by {person}.",
            "{emojis} を修正せずに解決済みにできるのは、{person}だけです。"
        )
    })
}

fn for_an_own_commit(case: &Case) -> Option<String> {
    let lang = case.lang;
    let adoption = adoption(lang);
    let adoption = say!(
        lang,
        "Pavo ran no tests on its commit. {adoption}",
        "Pavo のコミットに対してテストは実行していません。{adoption}"
    );
    // https://docs.github.com/actions/using-workflows/triggering-a-workflow
    if !case.snapshot.pull.as_ref()?.reviewer.is_actions() {
        return Some(adoption);
    }
    Some(say!(
        lang,
        "{adoption} CI will not start for it, because it was made with the workflow's own token. \
         To start CI, run `git pull && git commit --allow-empty -m \"Run CI\" && git push`.",
        "{adoption}ワークフロー自身のトークンで作成したため、CI は起動しません。\
         起動するには `git pull && git commit --allow-empty -m \"Run CI\" && git push` を実行してください。"
    ))
}

pub(super) fn adoption(lang: Lang) -> String {
    say!(
        lang,
        "Check that commit before you push on top of it, or approve.",
        "続けて push する前や承認する前に、そのコミットを確認してください。"
    )
}

fn again(reviewer: &Reviewer, lang: Lang) -> String {
    if reviewer.takes_commands {
        say!(lang, "comment `/pavo`", "`/pavo` とコメントしてください")
    } else {
        say!(
            lang,
            "request the review again",
            "レビューを再リクエストしてください"
        )
    }
}

/// How to accept a matter, and how to be rid of its like for good.
pub fn for_a_matter(draft: &Draft, matter: &Matter) -> String {
    let lang = draft.case.lang;
    let paths = codes(&matter.paths, limits::HOLD_PATHS);
    let id = words::id(&matter.id);
    let accept = accept(draft, &[&matter.id]);
    let mut sentences = vec![if draft.case.reviewer.takes_commands {
        say!(
            lang,
            "Only a person can judge {paths} ({id}). If all is well, {accept}.",
            "{paths} は人の確認が必要です ({id})。問題がなければ、{accept}。"
        )
    } else {
        say!(
            lang,
            "Only a person can judge {paths}.",
            "{paths} は人の確認が必要です。"
        )
    }];

    let is_unreadable = matches!(
        matter.cause,
        WhyOwed::TooLarge | WhyOwed::LongLines | WhyOwed::Undecodable | WhyOwed::Opaque
    );
    if is_unreadable {
        let line = code(&line_of_ignore(&matter.paths));
        sentences.push(say!(
            lang,
            "To exempt such files for good, add {line} to `.github/pavo.json` on the default branch.",
            "今後も除外するには、デフォルトブランチの `.github/pavo.json` に {line} を追加してください。"
        ));
    }
    sentences.join(" ")
}

fn line_of_ignore(paths: &[String]) -> String {
    let glob = |path: &String| glob_of_build_output(path).unwrap_or_else(|| format!("/{path}"));
    let globs = paths.iter().map(glob).unique().take(limits::HOLD_PATHS);
    let globs = globs.map(serde_json::Value::from).join(", ");
    format!(r#""ignore": [{globs}]"#)
}

/// A clause on how to accept what counts as a critical finding.
fn accept(draft: &Draft, ids: &[&FindingId]) -> String {
    let lang = draft.case.lang;
    let ids = ids.iter().take(limits::ACCEPTED_IDS).join(" ");
    let command = code(&format!("/pavo accept {ids}"));
    if !draft.case.reviewer.takes_commands {
        say!(
            lang,
            "resolve its thread",
            "スレッドを resolve してください"
        )
    } else if draft.ledger.limit().protects(Severity::Critical) {
        let person = words::second_person(lang);
        say!(
            lang,
            "have {person} comment {command}",
            "{person}に {command} とコメントしてもらってください"
        )
    } else {
        say!(
            lang,
            "comment {command}",
            "{command} とコメントしてください"
        )
    }
}

/// The one sentence of a check that does not pass, with a clause for each thing that it waits for.
pub fn for_the_check(draft: &Draft, standing: Standing, open: &[OpenItem]) -> String {
    let case = draft.case;
    let lang = case.lang;
    let mut clauses = Vec::new();
    // This comes first, since what is unseen may hold a fix.
    if standing.is_unfinished() || !case.reviewer.takes_commands {
        let again = again(&case.reviewer, lang);
        clauses.push(say!(
            lang,
            "{again} to have the rest reviewed",
            "残りをレビューするには、{again}"
        ));
    }
    if standing.has_finding_of(Severity::Critical) {
        let critical = open.iter().filter(|it| it.severity == Severity::Critical);
        let accept = accept(draft, &critical.filter_map(|it| it.id).collect_vec());
        clauses.push(say!(
            lang,
            "push a fix for each 🔴 or {accept}",
            "🔴 の指摘は修正を push するか、{accept}"
        ));
    }
    let (ids, paths): (Vec<_>, Vec<_>) = draft.open_matters().map(|it| (&it.id, &it.paths)).unzip();
    if !ids.is_empty() && case.reviewer.takes_commands {
        let paths = codes(
            &paths.into_iter().flatten().collect_vec(),
            limits::HOLD_PATHS,
        );
        let accept = accept(draft, &ids);
        clauses.push(say!(
            lang,
            "check {paths} yourself and {accept}",
            "{paths} を確認してから、{accept}"
        ));
    }
    let clauses = clauses.join(&say!(lang, ", and ", "。また、"));
    say!(lang, "To clear this check, {clauses}.", "{clauses}。")
}

/// The same, for a head that has unseen code because its event was skipped.
pub fn for_a_skip(skip: Skip, lang: Lang) -> String {
    match skip {
        Skip::Bot | Skip::Itself => say!(
            lang,
            "A bot's push starts no review: comment `/pavo` to have one, or name the bot in \
             `allow_bots` for its later pushes.",
            "bot の push はレビューしません。`/pavo` とコメントするか、`allow_bots` にその bot を追加してください。"
        ),
        Skip::Draft => say!(
            lang,
            "Mark the draft as ready for review, or comment `/pavo`.",
            "ドラフトを Ready for review にするか、`/pavo` とコメントしてください。"
        ),
        Skip::Label => say!(
            lang,
            "The skip label counts only if a person set it who may accept a 🔴: have such a person \
             set it again, or comment `/pavo`.",
            "スキップ用のラベルは、🔴 を受け入れられる人が付けた場合にのみ有効です。\
             その人が付け直すか、`/pavo` とコメントしてください。"
        ),
        _ => for_another_run(lang),
    }
}

pub fn for_another_run(lang: Lang) -> String {
    say!(
        lang,
        "To clear this check, someone with write permission comments `/pavo`.",
        "書き込み権限を持つ人が `/pavo` とコメントしてください。"
    )
}

pub fn for_a_failure(lang: Lang) -> String {
    say!(
        lang,
        "To clear this check, mend what the run's log names and comment `/pavo`.",
        "実行ログの原因を解消してから、`/pavo` とコメントしてください。"
    )
}
