//! Answers to the commands that need neither the diff nor the model.

use super::words;
use crate::{
    base::{
        lang::{Lang, say},
        limits::{LEARNING_CHARS, post as limits},
        text::{
            Untrusted,
            markdown::{blocks, bullets, code, codes},
        },
    },
    domain::{
        case::Case,
        fix,
        ids::FindingId,
        learnings,
        ledger::{Entry, Ledger},
        receipts::Matter,
        request::{Acceptance, FixRequest},
        severity::Severity,
    },
};

/// The answer to `/pavo help`, and to a subcommand that does not exist.
pub fn help(unknown: Option<&str>, lang: Lang) -> String {
    let complaint = unknown.map(|name| {
        let name = code(name);
        say!(
            lang,
            "There is no command {name}.",
            "{name} というコマンドはありません。"
        )
    });
    let commands = [
        say!(
            lang,
            "`/pavo` or `/pavo review`: review now. Text after `review` is a focus for that run.",
            "`/pavo` または `/pavo review`: 今すぐレビューします。\
             `review` に続く文は今回の重点になります。"
        ),
        say!(
            lang,
            "`/pavo deep`: review with Opus, and verify each serious finding.",
            "`/pavo deep`: Opus でレビューし、重要な指摘を検証します。"
        ),
        say!(
            lang,
            "`/pavo fix`: commit a fix for each open 🔴 and 🟡, or for the IDs after it. Further \
             text is guidance.",
            "`/pavo fix`: 未解決の 🔴 と 🟡、または続けて書いた ID の指摘を修正してコミットします。\
             その後の文は修正の方針になります。"
        ),
        say!(
            lang,
            "`/pavo ask TEXT`: answer a question about the pull request, or about this line.",
            "`/pavo ask 質問`: PR またはこの行についての質問に回答します。"
        ),
        say!(
            lang,
            "`/pavo accept ID`: close a finding that is right, but tolerable.",
            "`/pavo accept ID`: 正しいが許容できる指摘を解決済みにします。"
        ),
        say!(
            lang,
            "`/pavo dismiss ID`: close a finding that is wrong. A reason after the ID is saved for \
             later reviews of its file.",
            "`/pavo dismiss ID`: 誤った指摘を却下します。\
             ID に続く理由は、そのファイルの今後のレビューのために保存します。"
        ),
        say!(
            lang,
            "`/pavo status`: give the verdict again, as after resolving threads. It runs no model.",
            "`/pavo status`: スレッドを resolve した後などに、モデルを使わず判定をやり直します。"
        ),
        say!(
            lang,
            "`/pavo remember TEXT`: save a rule for later reviews.",
            "`/pavo remember ルール`: 今後のレビューのためにルールを保存します。"
        ),
        say!(
            lang,
            "`/pavo help`: this list.",
            "`/pavo help`: この一覧を表示します。"
        ),
    ];
    blocks([complaint.unwrap_or_default(), bullets(commands)])
}

/// The answer to a `/pavo ask` that asks nothing. `None` if all is well.
pub fn bad_question(question: &Untrusted, lang: Lang) -> Option<String> {
    question.is_blank().then(|| {
        say!(
            lang,
            "`/pavo ask` needs a question after it.",
            "`/pavo ask` に続けて質問を書いてください。"
        )
    })
}

/// The answer to a `/pavo remember` whose rule cannot be saved whole. `None` if all is well.
pub fn bad_rule(rule: &Untrusted, lang: Lang) -> Option<String> {
    if rule.is_blank() {
        return Some(say!(
            lang,
            "`/pavo remember` needs a rule after it.",
            "`/pavo remember` に続けてルールを書いてください。"
        ));
    }
    learnings::is_too_long(rule).then(|| {
        say!(
            lang,
            "Nothing was saved, because a learning has at most {LEARNING_CHARS} characters. Shorten \
             it, or put it into `.github/pavo.md`.",
            "ルールは {LEARNING_CHARS} 文字までのため、保存していません。\
             短くするか、`.github/pavo.md` に書いてください。"
        )
    })
}

/// The answer to a `/pavo accept` or `/pavo dismiss` that cannot be carried out whole. `None` if
/// all is well. `matters` are the change's.
pub fn bad_acceptance(
    acceptance: &Acceptance,
    ledger: &Ledger,
    matters: &[Matter],
    lang: Lang,
) -> Option<String> {
    let Some(problem) = problem_with_ids(acceptance, ledger, matters, lang) else {
        return beyond_the_author(acceptance, ledger, matters, lang);
    };
    Some(with_what_is_open(&problem, ledger, matters, lang))
}

/// The answer to a `/pavo fix` that is not started. `None` if all is well.
pub fn bad_fix(request: &FixRequest, case: &Case) -> Option<String> {
    let Case { ledger, lang, .. } = case;
    let lang = *lang;
    if !case.settings.fix {
        return Some(say!(
            lang,
            "`/pavo fix` is turned off in this repository, by the setting `fix`.",
            "このリポジトリでは、設定 `fix` により `/pavo fix` は無効です。"
        ));
    }
    if ledger.passes().is_empty() {
        return Some(say!(
            lang,
            "There is nothing to fix before the first review. Comment `/pavo` to get one.",
            "まだレビューしていないため、修正する指摘がありません。`/pavo` とコメントしてください。"
        ));
    }
    let problem = why_nothing_is_fixed(request, case)?;
    Some(with_what_is_open(&problem, ledger, &[], lang))
}

fn why_nothing_is_fixed(request: &FixRequest, case: &Case) -> Option<String> {
    let Case { ledger, lang, .. } = case;
    let lang = *lang;
    // No review could find any other fixed.
    let can_be_fixed = |id: &&FindingId| ledger.entry(id).is_some_and(|it| ledger.awaits_a_fix(it));
    let others: Vec<_> = request.ids.iter().filter(|id| !can_be_fixed(id)).collect();
    let mut threads = case.snapshot.pull.iter().flat_map(|pull| &pull.threads);
    // As in "only f0701" and in "all but f0701".
    let guidance = request.guidance.raw().to_lowercase();
    let is_mentioned = |entry: &Entry| guidance.contains(entry.short_id.as_str());

    Some(if threads.any(|it| others == [&it.finding_id()]) {
        say!(
            lang,
            "Nothing was fixed, because that thread has no open finding of Pavo's.",
            "そのスレッドには Pavo の未解決の指摘がないため、何も修正していません。"
        )
    } else if !others.is_empty() {
        let ids = codes(&others, limits::UNKNOWN_IDS);
        say!(
            lang,
            "Nothing was fixed, because {ids} is the ID of no open 🔴 or 🟡, and of no 🔵 that has a \
             thread.",
            "{ids} は未解決の 🔴・🟡 でも、スレッドのある 🔵 でもないため、何も修正していません。"
        )
    } else if request.ids.is_empty() && ledger.standing().any(is_mentioned) {
        say!(
            lang,
            "Nothing was fixed, because it is unclear which findings you mean. Put their IDs \
             straight after `/pavo fix`.",
            "対象の指摘がはっきりしないため、何も修正していません。ID は `/pavo fix` の直後に書いてください。"
        )
    } else if fix::wanted(case).is_empty() {
        say!(
            lang,
            "There is no open 🔴 or 🟡 to fix. For a 🔵, give its ID.",
            "修正する未解決の 🔴・🟡 はありません。🔵 を修正するには ID を指定してください。"
        )
    } else {
        return None;
    })
}

fn with_what_is_open(problem: &str, ledger: &Ledger, matters: &[Matter], lang: Lang) -> String {
    let findings = ledger.standing().map(offer);
    let matters = matters.iter().filter(|it| it.is_open()).map(offer_matter);
    let open = bullets(matters.chain(findings).take(limits::OFFERED_FINDINGS));
    let lead = if open.is_empty() {
        say!(lang, "None is open.", "未解決の指摘はありません。")
    } else {
        say!(lang, "These are open:", "未解決の指摘:")
    };
    blocks([format!("{problem} {lead}"), open])
}

/// The subcommand, and what it does to a finding.
fn verbs(acceptance: &Acceptance) -> (&'static str, &'static str) {
    if acceptance.dismisses {
        ("dismiss", "dismissed")
    } else {
        ("accept", "accepted")
    }
}

fn problem_with_ids(
    acceptance: &Acceptance,
    ledger: &Ledger,
    matters: &[Matter],
    lang: Lang,
) -> Option<String> {
    let (command, done) = verbs(acceptance);
    if acceptance.ids.is_empty() {
        return Some(say!(
            lang,
            "`/pavo {command}` needs a finding's ID.",
            "`/pavo {command}` には指摘の ID が必要です。"
        ));
    }
    let is_known = |id| ledger.entry(id).is_some() || matters.iter().any(|it| it.id == *id);
    let unknown: Vec<_> = acceptance.ids.iter().filter(|id| !is_known(id)).collect();
    if unknown.is_empty() {
        return None;
    }
    let ids = codes(&unknown, limits::UNKNOWN_IDS);
    let problem = say!(
        lang,
        "No finding has the ID {ids}, so nothing was {done}.",
        "ID {ids} の指摘がないため、何も変更していません。"
    );
    // As in "/pavo dismiss 1024 is the limit".
    let may_start_the_reason =
        !acceptance.reason.is_blank() && !acceptance.ids.last().is_some_and(is_known);
    if !may_start_the_reason {
        return Some(problem);
    }
    Some(say!(
        lang,
        "{problem} If that starts your reason, put the reason on the next line.",
        "{problem}理由の一部であれば、理由は次の行に書いてください。"
    ))
}

fn beyond_the_author(
    acceptance: &Acceptance,
    ledger: &Ledger,
    matters: &[Matter],
    lang: Lang,
) -> Option<String> {
    let is_protected = |severity| !ledger.limit().lets_close(severity, &acceptance.by);
    let findings = ledger.entries_named(&acceptance.ids);
    let findings = findings.filter(|entry| is_protected(entry.severity));
    let matters = matters.iter().filter(|it| acceptance.ids.contains(&it.id));
    let matters = matters.filter(|_| is_protected(Severity::Critical));
    let protected: Vec<_> = matters
        .map(offer_matter)
        .chain(findings.map(offer))
        .take(limits::OFFERED_FINDINGS)
        .collect();
    if protected.is_empty() {
        return None;
    }
    let (command, done) = verbs(acceptance);
    let person = words::second_person(lang);
    let refusal = say!(
        lang,
        "Nothing was {done}: `author_may_accept` does not let the author close what is listed \
         below. Push a fix, or ask {person} to comment `/pavo {command} ID`.",
        "`author_may_accept` により作者は以下の指摘を解決済みにできないため、何も変更していません。\
         修正を push するか、{person}に `/pavo {command} ID` とコメントしてもらってください。"
    );
    Some(blocks([refusal, bullets(protected)]))
}

fn offer(entry: &Entry) -> String {
    let emoji = entry.severity.emoji();
    let id = code(entry.short_id.as_str());
    let headline = code(&entry.headline(limits::OFFERED_GIST_CHARS));
    format!(
        "{emoji} {} {headline}",
        words::link(&id, entry.url.as_deref())
    )
}

fn offer_matter(matter: &Matter) -> String {
    let paths = codes(&matter.paths, limits::HOLD_PATHS);
    format!("{} {paths}", words::id(&matter.id))
}
