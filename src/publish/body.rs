//! The body of a review. Counts and lists are Pavo's; only the summary and the findings are the model's.

use super::{
    Draft, Verdict, comment,
    hold::{self, Hold},
    words::{Lang, say},
};
use crate::{
    answer::Severity,
    config::Rereview,
    history::{
        ledger::{Entry, State},
        marker::{Kind, Marker},
    },
    limits,
    order::OrderBy,
    screen::{Fate, tally},
    text::{
        count,
        markdown::{blocks, bullets, code, codes, details, escape, fit},
        units,
    },
};

/// Room for the headings of folds and for saying what was left out.
const RESERVE: usize = 600;

pub(super) fn render(draft: &Draft, verdict: Verdict, holds: &[Hold]) -> String {
    let lang = draft.case.lang;
    let (marker, status) = (
        draft.meta.render(),
        blocks([status(draft, verdict, holds), notes(draft)]),
    );
    let intro = intro(draft);
    let mut room = limits::BODY_UNITS
        .saturating_sub(units(&marker) + units(&status) + units(&intro) + RESERVE);
    // Each list takes whole items from what the lists before it left.
    let mut take = |items: Vec<String>, most: usize| {
        let (kept, left_out) = fit(items, room.min(most), units);
        room -= kept.iter().map(|item| units(item) + 2).sum::<usize>();
        let more = say!(
            lang,
            "{left_out} more left out for length; see the run's summary.",
            "長さの上限のため {left_out} 件を省略しました。実行のサマリーを参照してください。"
        );
        (kept, if left_out > 0 { more } else { String::new() })
    };

    let (summaries, _) = take(
        draft
            .screening
            .summaries
            .iter()
            .map(|text| text.sanitized())
            .collect(),
        2 * limits::TEXT_CHARS + 2,
    );
    let (earlier, more_earlier) = take(earlier(draft), 12_000);
    let (files, _) = take(files(draft), 8000);
    let mut folded: Vec<_> = draft
        .screening
        .findings
        .iter()
        .filter(|f| matches!(f.fate, Fate::Folded(_)))
        .collect();
    folded.order_by(|finding| std::cmp::Reverse((finding.counts(), finding.claim.severity)));
    let (observations, more) = take(
        folded
            .iter()
            .map(|finding| comment::folded(finding, lang))
            .collect(),
        usize::MAX,
    );

    let (n, heading) = (
        folded.len(),
        say!(lang, "**Earlier findings**", "**これまでの指摘**"),
    );
    let earlier = if earlier.is_empty() {
        more_earlier
    } else {
        blocks([heading, bullets(earlier), more_earlier])
    };
    let title = say!(lang, "Other observations ({n})", "その他の観察 ({n})");
    let observations = if n == 0 {
        String::new()
    } else {
        details(&title, &blocks([blocks(observations), more]))
    };
    let files = if files.is_empty() {
        String::new()
    } else {
        details(
            &say!(lang, "Files not reviewed", "レビューしていないファイル"),
            &bullets(files),
        )
    };
    blocks([
        intro,
        blocks(summaries),
        status,
        earlier,
        observations,
        files,
        marker,
    ])
}

fn intro(draft: &Draft) -> String {
    let (case, lang) = (draft.case, draft.case.lang);
    let head = code(case.snapshot.change.head.get(..7).unwrap_or_default());
    match (&case.settings.stand_in, &case.snapshot.request.accept) {
        (Some(stand_in), _) => {
            let (name, person) = (escape(&stand_in.name), code(&stand_in.person));
            say!(
                lang,
                "**{name}**, going ahead of {person}, whose review still counts.",
                "{person} のレビューに先立ち、**{name}** が確認しました。"
            )
        }
        (_, Some(accept)) => {
            let (person, ids) = (code(&accept.by), codes(&accept.ids, 20));
            say!(
                lang,
                "{person} accepted {ids}.",
                "{person} が {ids} を受け入れました。"
            )
        }
        _ if draft.meta.kind == Kind::Restate && !case.scope.reviewable.is_empty() => say!(
            lang,
            "Nothing to review has changed since the last pass, so its verdict is restated for {head}.",
            "前回からレビュー対象に変更がないため、判定を {head} に引き継ぎます。"
        ),
        _ => String::new(),
    }
}

/// The verdict with its reason, the counts, and how to go on.
fn status(draft: &Draft, verdict: Verdict, holds: &[Hold]) -> String {
    let (lang, stands_in) = (draft.case.lang, draft.case.settings.stand_in.is_some());
    let holds: Vec<_> = holds
        .iter()
        .filter(|hold| !stands_in || hold.is_about_the_change())
        .collect();
    let reasons = hold::reasons(holds.iter().copied(), lang);
    let line = match verdict {
        Verdict::Approve => say!(lang, "**Approved.**", "**承認しました。**"),
        Verdict::RequestChanges => {
            say!(
                lang,
                "**Changes requested:** {reasons}",
                "**修正を依頼します:** {reasons}"
            )
        }
        Verdict::Comment if holds.is_empty() => {
            say!(
                lang,
                "**Nothing serious is open.**",
                "**未解決の重要な指摘はありません。**"
            )
        }
        Verdict::Comment if stands_in => {
            say!(
                lang,
                "**Needs attention:** {reasons}",
                "**確認が必要です:** {reasons}"
            )
        }
        Verdict::Comment => say!(
            lang,
            "**Not approved:** {reasons}",
            "**承認していません:** {reasons}"
        ),
    };
    // Without a pull request, there is nobody to take a command.
    let mut remedies: Vec<_> = holds
        .iter()
        .filter(|_| draft.pull.is_some())
        .filter_map(|hold| hold.remedy(lang, stands_in))
        .collect();
    remedies.dedup();
    blocks([line, counts(draft), remedies.join(" ")])
}

fn counts(draft: &Draft) -> String {
    let lang = draft.case.lang;
    let counts = tally(&draft.screening.findings)
        .into_iter()
        .filter(|(_, n)| *n > 0);
    let counts = counts.map(|(severity, n)| format!("{} {n}", severity.emoji()));
    let counts = counts.collect::<Vec<_>>().join(" · ");
    let (pass, all) = (draft.case.pass(), draft.case.scope.reviewable.len());
    let (seen, files) = (all - draft.unreviewed.len(), count(all, "file"));
    let found = if counts.is_empty() {
        say!(lang, "no new findings", "新しい指摘なし")
    } else {
        counts
    };
    match draft.meta.kind {
        Kind::Pass => say!(
            lang,
            "Pass {pass}: {found}. Covered {seen} of {files}.",
            "{pass} 回目: {found}。{all} ファイル中 {seen} 件を確認済み。"
        ),
        _ => String::new(),
    }
}

fn notes(draft: &Draft) -> String {
    let (case, screening, lang) = (draft.case, &draft.screening, draft.case.lang);
    let new = screening.findings.iter().filter(|f| {
        f.id.is_some() || (f.fate == Fate::Inline && f.claim.severity != Severity::Praise)
    });
    let (n, open) = (
        new.count(),
        draft.ledger.entries.iter().any(Entry::is_open_item),
    );
    let items = count(n, "item");
    let list = match case.last() {
        _ if case.settings.rereview != Rereview::Closed || case.scope.reviewable.is_empty() => None,
        None => Some(say!(
            lang,
            "The list has {items} and is now closed for the files covered. Later passes only check it, and any bug or security hole in lines added since.",
            "指摘は全 {n} 件で、確認済みファイルのリストはこれで確定です。以降はこのリストと、追加された行のバグ・脆弱性だけを確認します。"
        )),
        Some(_) if n == 0 && !open && draft.unreviewed.is_empty() => Some(say!(
            lang,
            "Every item on the list is fixed or answered. Nothing more from me.",
            "リストの全項目が修正または回答済みです。レビューは以上です。"
        )),
        Some(_) => None,
    };
    let unverified = screening.unverified.then(|| {
        say!(
            lang,
            "Verification failed, so these findings are unverified.",
            "検証に失敗したため、これらの指摘は未検証です。"
        )
    });
    let failures = screening.failures.iter().take(3).map(|failure| {
        let cause = code(&failure.message);
        say!(
            lang,
            "A part was not reviewed: {cause}",
            "レビューできなかった部分があります: {cause}"
        )
    });
    let told = draft.meta.told.then(|| {
        say!(
            lang,
            "Fixed findings are recorded as fixed, but their threads stay open: resolving needs `Contents: write`.",
            "修正済みの指摘は記録しましたが、スレッドの resolve には `Contents: write` が必要なため開いたままです。"
        )
    });
    blocks(
        list.into_iter()
            .chain(unverified)
            .chain(failures)
            .chain(told),
    )
}

/// The ledger: a line for each open item, and one for each way in which others were closed.
fn earlier(draft: &Draft) -> Vec<String> {
    let lang = draft.case.lang;
    let mut items: Vec<_> = draft
        .ledger
        .entries
        .iter()
        .filter(|entry| entry.is_item())
        .collect();
    items.order_by(|entry| std::cmp::Reverse(entry.severity));
    let link = |entry: &Entry, chars| {
        let gist = Some(entry.text.gist(chars))
            .filter(|gist| !gist.is_empty())
            .unwrap_or_else(|| entry.id.clone());
        format!(
            "{} [{}]({})",
            entry.severity.emoji(),
            escape(&gist),
            entry.url
        )
    };
    let open = items
        .iter()
        .filter(|entry| entry.state == State::Open)
        .map(|entry| {
            let (link, path) = (link(entry, 90), code(draft.case.follow(&entry.path)));
            let id = if draft.case.settings.stand_in.is_some() {
                String::new()
            } else {
                format!(" · ID {}", code(&entry.id))
            };
            let note = match draft.screening.unproven.contains(&entry.id) {
                true => say!(
                    lang,
                    " · It looks fixed, but its file has not changed, so a person must settle it.",
                    " · 修正済みに見えますが、ファイルに変更がないため人の判断が必要です。"
                ),
                false => String::new(),
            };
            say!(
                lang,
                "Open: {link} · {path}{id}{note}",
                "未解決: {link} · {path}{id}{note}"
            )
        });
    let mut closed: Vec<(&State, Vec<String>)> = Vec::new();
    for entry in items.iter().filter(|entry| entry.state != State::Open) {
        match closed.iter_mut().find(|(state, _)| **state == entry.state) {
            Some((_, links)) => links.push(link(entry, 40)),
            None => closed.push((&entry.state, vec![link(entry, 40)])),
        }
    }
    let closed = closed.into_iter().map(|(state, links)| {
        let more = if links.len() > 10 {
            format!(" (+{})", links.len() - 10)
        } else {
            String::new()
        };
        format!(
            "{}: {}{more}",
            state_name(state, lang),
            links[..links.len().min(10)].join(", ")
        )
    });
    closed.chain(open).collect()
}

fn state_name(state: &State, lang: Lang) -> String {
    match state {
        State::Open => say!(lang, "Open", "未解決"),
        State::Fixed => say!(lang, "Fixed", "修正済み"),
        State::Withdrawn => say!(lang, "Withdrawn", "取り下げ"),
        State::Answered => say!(lang, "Answered", "回答済み"),
        State::Settled(login) => {
            let person = code(login);
            say!(lang, "Settled by {person}", "{person} が解決済みと判断")
        }
    }
}

fn files(draft: &Draft) -> Vec<String> {
    let (case, lang) = (draft.case, draft.case.lang);
    let named = |files: &[usize]| {
        files
            .iter()
            .map(|&at| case.diff.files[at].path.as_str())
            .collect::<Vec<_>>()
    };
    let lists = [
        (
            say!(lang, "Still to review", "未レビュー"),
            draft.unreviewed.clone(),
        ),
        (
            say!(lang, "Binary or submodule", "バイナリ・サブモジュール"),
            [named(&case.scope.opaque), named(&case.scope.media)].concat(),
        ),
        (say!(lang, "Ignored", "除外"), named(&case.scope.ignored)),
    ];
    let line = |(label, paths): (String, Vec<&str>)| {
        let shown = fit(paths.iter().map(|path| code(path)).collect(), 2500, units)
            .0
            .len();
        format!("{label}: {}", codes(&paths, shown))
    };
    lists
        .into_iter()
        .filter(|(_, paths)| !paths.is_empty())
        .map(line)
        .collect()
}
