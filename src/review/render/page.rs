//! The page that says where a change stands as a whole. The summary comment and the check show it.
//!
//! It is a view: all of it is worked out from the ledger, and nothing is ever read back from it.

use itertools::{Itertools, chain};

use super::{brief, files, next_step, settled, status, words};
use crate::{
    base::{
        lang::{Lang, say},
        limits::{page as limits, post},
        text::{
            count,
            markdown::{blocks, code, codes, details, escape, fit},
        },
    },
    domain::{
        case::Case,
        history,
        ledger::State,
        own_commit,
        pull::Pull,
        receipts::{Matter, Receipt},
    },
    review::{
        draft::{Draft, OpenItem, Setback},
        screen::overview::may_be_outdated,
        standing::{Hold, Verdict},
    },
};

pub fn render(draft: &Draft, verdict: Verdict, holds: &[Hold]) -> String {
    let lang = draft.case.lang;
    let overview = &draft.screening.overview;
    let sections = chain!(
        [where_it_stands(draft, verdict, holds)],
        [overview.summary.sanitized(), caveats(draft)],
        brief::sections(&overview.brief, draft.latest.pull, lang),
        open(draft),
        [closed_without_a_fix(draft)],
        [walkthrough(draft), ending(draft)],
    );
    blocks(fit(sections.collect(), limits::BYTES, str::len).0)
}

/// For whoever has asked where things stand: the first line of the page, and a link to the rest.
pub fn in_one_line(page: &str, case: &Case, pull: &Pull) -> String {
    let link = status::link_to_summary(case, pull);
    chain!(page.lines().next(), link.as_deref()).join(" ")
}

/// A page that says "Approved", once that approval is withdrawn and before the next verdict.
pub fn without_approval(page: &str, lang: Lang) -> String {
    let (_verdict, rest) = page.split_once("\n\n").unwrap_or(("", page));
    let verdict = say!(
        lang,
        "**Not approved:** the approval is withdrawn until the next review. What follows is as of \
         the last one.",
        "**承認していません:** 次のレビューまで承認を取り消しています。以下は前回時点の内容です。"
    );
    blocks([&verdict, rest])
}

/// One paragraph: the verdict, and the first thing that would change it.
fn where_it_stands(draft: &Draft, verdict: Verdict, holds: &[Hold]) -> String {
    if verdict == Verdict::Approve && draft.setbacks.has(Setback::NoReview) && !is_approved(draft) {
        return say!(
            draft.case.lang,
            "**Nothing serious is open.** To have Pavo approve, comment `/pavo status`.",
            "**未解決の重要な指摘はありません。** 承認を得るには `/pavo status` とコメントしてください。"
        );
    }
    let holds = status::worth_saying(draft, holds);
    let verdict = status::verdict_line(draft, verdict, &holds);
    chain!([verdict], next_step::for_the_first_of(draft, &holds)).join(" ")
}

fn is_approved(draft: &Draft) -> bool {
    let pull = draft.latest.pull;
    pull.is_some_and(|pull| history::is_approved(pull, &draft.ledger))
}

/// What the description does not tell.
fn caveats(draft: &Draft) -> String {
    let Draft {
        case, screening, ..
    } = draft;
    let outdated = may_be_outdated(&screening.overview, case).then(|| {
        say!(
            case.lang,
            "The change has moved on since that was written.",
            "この説明を書いた後に、PR の内容が変わっています。"
        )
    });
    // A reader would take that code for the author's, also once the author has adopted it.
    let n = case.snapshot.pull.as_ref().map_or(0, own_commit::count);
    let commits = count(n, "commit");
    let own_commits = (n > 0).then(|| {
        say!(
            case.lang,
            "Pavo has added {commits} on request and ran no tests, so read its edits too.",
            "依頼により Pavo が {n} 件のコミットを追加しています。テストは実行していないため、その変更も確認してください。"
        )
    });
    chain!(outdated, own_commits).join(" ")
}

/// What the verdict counts, and then what it does not.
fn open(draft: &Draft) -> [String; 2] {
    let lang = draft.case.lang;
    let items = draft.open_items();
    let (serious, optional): (Vec<_>, Vec<_>) =
        items.iter().partition(|it| it.severity.is_serious());
    let line = |item| open_line(draft, item);

    // These fail the check, so they must not end up in the fold.
    let matters = draft.open_matters().map(|it| matter_line(it, lang));
    let serious = matters.chain(serious.into_iter().map(line)).collect();
    let serious = words::short_list(serious, limits::UNFOLDED_FINDINGS, limits::OPEN_BYTES, lang);
    let optional = optional.into_iter().map(line).collect();
    let optional = words::short_list(optional, limits::UNFOLDED_ITEMS, limits::LIST_BYTES, lang);
    [
        headed(&say!(lang, "Open", "未解決"), &serious),
        headed(
            &say!(lang, "Open, but optional", "未解決 (対応は任意)"),
            &optional,
        ),
    ]
}

fn matter_line(matter: &Matter, lang: Lang) -> String {
    let paths = codes(&matter.paths, post::HOLD_PATHS);
    let id = words::id(&matter.id);
    say!(
        lang,
        "Only a person can judge {paths} · {id}",
        "{paths} は人の確認が必要です · {id}"
    )
}

/// A thread gets its address only as it is posted, but it also shows on its line of the diff.
fn open_line(draft: &Draft, item: &OpenItem) -> String {
    let in_diff = || {
        let file = draft.case.diff.file(item.path)?;
        let lines = item.lines.filter(|lines| lines.is_in(file));
        let line = lines.map(|lines| (lines.side, lines.line));
        Some(draft.latest.pull?.diff_url(&file.path, line))
    };
    let url = item.url.map(str::to_owned).or_else(in_diff);
    let headline = words::link(&escape(&item.headline), url.as_deref());
    let place = words::place(item.path, item.lines_at_head().map(|it| it.first()));
    let emoji = item.severity.emoji();
    chain!(
        [format!("{emoji} {headline}"), place],
        item.id.map(words::id)
    )
    .join(" · ")
}

fn closed_without_a_fix(draft: &Draft) -> String {
    let lang = draft.case.lang;
    // A waiver still waits for a person, as an open finding does.
    let unfolded = match draft.ledger.waived().next() {
        Some(_) => limits::UNFOLDED_FINDINGS,
        None => limits::UNFOLDED_ITEMS,
    };
    let list = words::short_list(settled::lines(draft), unfolded, limits::LIST_BYTES, lang);
    headed(&say!(lang, "Accepted or dismissed", "許容・却下"), &list)
}

fn walkthrough(draft: &Draft) -> String {
    let title = say!(draft.case.lang, "Walkthrough", "変更の全体像");
    match draft.screening.overview.brief.walkthrough.sanitized() {
        text if text.is_empty() => text,
        text => details(&title, &text),
    }
}

/// Folds what few readers need: what was fixed, what was not reviewed, and the cost. The last alone
/// is worth no fold.
fn ending(draft: &Draft) -> String {
    let lang = draft.case.lang;
    let head = code(draft.case.head().short());
    let byline = say!(
        lang,
        "Pavo's summary as of {head}",
        "{head} 時点の Pavo のサマリー"
    );
    let fixed = draft.ledger.posted().filter(|it| it.state == State::Fixed);
    let fixed = fixed.map(|entry| words::linked_headline(entry, post::OPEN_GIST_CHARS));
    let fixed: Vec<_> = fixed.collect();

    let title = title_of_fold(draft, fixed.len());
    if title.is_empty() {
        return format!("<sub>{}</sub>", chain!([byline], cost(draft)).join(" · "));
    }
    let whole = |lines| words::short_list(lines, usize::MAX, limits::LIST_BYTES, lang);
    let contents = blocks([
        headed(&words::state(&State::Fixed, lang), &whole(fixed)),
        headed(&files::heading(lang), &whole(files::lines(draft))),
        cost(draft).unwrap_or_default(),
    ]);
    blocks([details(&title, &contents), format!("<sub>{byline}</sub>")])
}

/// "Not reviewed" would alarm where the only such file is a lockfile.
fn title_of_fold(draft: &Draft, fixed: usize) -> String {
    let lang = draft.case.lang;
    let receipts = || draft.receipts.all();
    let exempt = receipts().filter(|it| *it == Receipt::Exempt).count();
    let unseen = receipts().filter(|it| *it != Receipt::Seen).count() - exempt;

    let findings = count(fixed, "finding");
    let unseen_files = count(unseen, "file");
    let exempt_files = count(exempt, "file");
    let parts = [
        (fixed, say!(lang, "{findings} fixed", "修正済み {fixed} 件")),
        (
            unseen,
            say!(
                lang,
                "{unseen_files} not reviewed",
                "未レビュー {unseen} ファイル"
            ),
        ),
        (
            exempt,
            say!(lang, "{exempt_files} ignored", "除外 {exempt} ファイル"),
        ),
    ];
    let parts = parts.into_iter().filter(|(n, _)| *n > 0);
    parts.map(|(_, words)| words).join(" · ")
}

/// Of this reviewer's reviews and answers on the pull request. A run that has failed stored none.
fn cost(draft: &Draft) -> Option<String> {
    let reviews = draft.ledger.passes().iter().map(|pass| pass.meta.cost);
    let pull = draft
        .latest
        .pull
        .filter(|_| draft.case.reviewer.takes_commands);
    let answers = pull.into_iter().flat_map(history::replies);
    let cost: f64 = chain!(reviews, answers.map(|it| it.cost), [draft.meta.cost]).sum();
    (cost > 0.0).then(|| {
        say!(
            draft.case.lang,
            "The model has cost ${cost:.2} so far, at list prices",
            "これまでのモデルの費用は定価で ${cost:.2}"
        )
    })
}

/// Empty if `list` is.
fn headed(heading: &str, list: &str) -> String {
    if list.is_empty() {
        return String::new();
    }
    format!("**{heading}**\n\n{list}")
}
