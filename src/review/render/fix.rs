//! What Pavo says of a `/pavo fix`: the message of its commit, and its report on each finding.

use base64::prelude::{BASE64_STANDARD, Engine};
use itertools::Itertools;

use super::words;
use crate::{
    base::{
        lang::{Lang, say},
        limits::{
            self,
            fix::{FILES, LINES},
        },
        text::{
            markdown::{blocks, bullets, code, code_block, details, fence},
            normalized,
            secrets::holds_secret,
            units,
        },
    },
    domain::{
        answer::Claim,
        fix::{Fix, FixCommit, FixFate, Fixing, Misfit, Objection, Obstacle, OffLimits, Vetting},
        ids::EventKey,
        ledger::Entry,
        own_commit,
    },
};

/// Room for saying what was left out.
const RESERVED_UNITS: usize = 200;
/// As in MIME.
const BASE64_LINE_CHARS: usize = 76;

pub struct FixReport {
    blocks: Vec<String>,
    lang: Lang,
}

impl FixReport {
    pub fn of(fixes: &[Fix], vetting: &Vetting, fixing: &Fixing, lang: Lang) -> Self {
        let patches = &fixing.patches;
        let (done, others): (Vec<_>, Vec<_>) = fixes.iter().partition(|fix| fix.is_done());
        let mut blocks = vec![opening(fixes, vetting, fixing, lang)];
        for fix in done {
            blocks.extend([finding(fix.entry), note(fix, lang)]);
        }
        if let Some(patch) = &patches.of_applied {
            blocks.extend(patch_blocks(patch, lang));
        }
        for fix in others {
            blocks.extend(not_done(fix, patches.of_withheld.get(&fix.entry.id), lang));
        }
        blocks.push(closing(fixes, fixing, lang));
        Self { blocks, lang }
    }

    pub fn blocks(&self) -> &[String] {
        &self.blocks
    }

    /// A block for which there is no `room`, such as a long patch, is left out.
    pub fn render(&self, mut room: usize) -> String {
        room -= RESERVED_UNITS;
        let (kept, left_out): (Vec<_>, Vec<_>) = self.blocks.iter().partition(|block| {
            let rest = room.checked_sub(units(block) + "\n\n".len());
            room = rest.unwrap_or(room);
            rest.is_some()
        });
        blocks([blocks(kept), words::left_out(left_out.len(), self.lang)])
    }
}

fn opening(fixes: &[Fix], vetting: &Vetting, fixing: &Fixing, lang: Lang) -> String {
    let why = match (&fixing.commit, vetting) {
        (Some(Ok(FixCommit { id: commit, .. })), _) => {
            return say!(
                lang,
                "**Committed** {commit}, which fixes:",
                "{commit} を**コミットしました**。修正した指摘:"
            );
        }
        _ if !fixes.iter().any(Fix::is_applied) => {
            return say!(
                lang,
                "**Nothing was committed.**",
                "**何もコミットしていません。**"
            );
        }
        (Some(Err(it)), _) => obstacle(it, lang),
        (None, Vetting::Failed(error)) => {
            let cause = code(&error.message);
            say!(
                lang,
                "the result could not be reviewed ({cause})",
                "修正後のコードをレビューできませんでした ({cause})"
            )
        }
        (None, Vetting::Pending | Vetting::Passed) => say!(
            lang,
            "the second review had objections too",
            "2 回目のレビューでも問題が見つかりました"
        ),
    };
    let patch = match vetting {
        Vetting::Passed => say!(
            lang,
            "A review has passed the fixes for:",
            "次の指摘の修正はレビューを通過しています:"
        ),
        Vetting::Pending | Vetting::Failed(_) => say!(
            lang,
            "No review has passed the fixes for:",
            "次の指摘の修正はレビューを通過していません:"
        ),
    };
    say!(
        lang,
        "**Nothing was committed**, because {why}. {patch}",
        "**何もコミットしていません:** {why}。{patch}"
    )
}

fn closing(fixes: &[Fix], fixing: &Fixing, lang: Lang) -> String {
    let patches = &fixing.patches;
    let has_a_patch = patches.of_applied.is_some() || !patches.of_withheld.is_empty();
    // The review of a commit says so itself.
    let is_committed = matches!(fixing.commit, Some(Ok(_)));
    let caution = say!(lang, "Pavo ran no tests.", "テストは実行していません。");
    let how_to_apply = say!(
        lang,
        "To take a patch, save it and run `git apply FILE`.",
        "パッチを使うには、保存して `git apply ファイル名` を実行してください。"
    );
    let has_failed = |fix: &Fix| matches!(fix.fate, FixFate::Objected(_) | FixFate::Refused { .. });
    let how_to_retry = say!(
        lang,
        "For another try, comment `/pavo fix ID`, followed by what to do differently.",
        "やり直すには、`/pavo fix ID` に続けて方針をコメントしてください。"
    );
    let has_moved = matches!(fixing.commit, Some(Err(Obstacle::Moved)));
    let how_to_catch_up = say!(
        lang,
        "It is for the commit before that push. To have the newest one fixed, ask again.",
        "パッチはその更新より前のコミット向けです。最新のコミットを修正するには、もう一度依頼してください。"
    );
    let sentences = [
        (has_a_patch && !is_committed).then_some(caution),
        has_a_patch.then_some(how_to_apply),
        has_moved.then_some(how_to_catch_up),
        fixes.iter().any(has_failed).then_some(how_to_retry),
    ];
    sentences.into_iter().flatten().join(" ")
}

/// A clause that completes "Nothing was committed, because …".
fn obstacle(obstacle: &Obstacle, lang: Lang) -> String {
    match obstacle {
        Obstacle::DryRun => say!(lang, "this is a dry run", "ドライランです"),
        Obstacle::Fork => say!(
            lang,
            "the pull request comes from a fork",
            "fork からの PR です"
        ),
        Obstacle::BotsPull => say!(lang, "the pull request is a bot's", "bot の PR です"),
        Obstacle::DefaultBranch => say!(
            lang,
            "its branch is the default branch",
            "この PR のブランチはデフォルトブランチです"
        ),
        Obstacle::ProtectedBranch => say!(
            lang,
            "its branch is protected",
            "この PR のブランチは保護されています"
        ),
        Obstacle::Moved => say!(
            lang,
            "the pull request was pushed to or closed meanwhile",
            "作業中に PR が更新されたか、閉じられました"
        ),
        Obstacle::ReadOnly => say!(
            lang,
            "the token lacks `Contents: write`",
            "トークンに `Contents: write` がありません"
        ),
        Obstacle::Refused(message) => {
            let message = code(message);
            say!(
                lang,
                "GitHub refused it ({message})",
                "GitHub に拒否されました ({message})"
            )
        }
    }
}

fn not_done(fix: &Fix, patch: Option<&String>, lang: Lang) -> Vec<String> {
    let heading = if fix.is_withheld() {
        say!(lang, "**Not committed:**", "**コミットしていません:**")
    } else {
        say!(lang, "**Not fixed:**", "**修正していません:**")
    };
    let mut blocks = vec![format!("{heading} {}", finding(fix.entry)), note(fix, lang)];
    blocks.extend(why_not(fix, lang));
    match patch {
        Some(patch) => blocks.extend(patch_blocks(patch, lang)),
        None if fix.is_withheld() => blocks.push(say!(
            lang,
            "It has no patch, because it overlaps a fix that is committed.",
            "コミットした修正と重なるため、パッチはありません。"
        )),
        None => {}
    }
    blocks
}

fn finding(entry: &Entry) -> String {
    let headline = words::linked_headline(entry, limits::post::OPEN_GIST_CHARS);
    format!("{headline} · {}", words::id(&entry.short_id))
}

/// What the model says of a fix.
fn note(fix: &Fix, lang: Lang) -> String {
    match (&fix.fate, &fix.note) {
        (FixFate::Needless, _) => say!(
            lang,
            "The other edits fix this too.",
            "他の修正で解消されます。"
        ),
        // It speaks of edits that were never made.
        (FixFate::Refused { .. }, _) | (_, None) => String::new(),
        (_, Some(note)) => note.sanitized(),
    }
}

/// Paragraphs on why a fix is not among those that are applied, beyond what its note says.
fn why_not(fix: &Fix, lang: Lang) -> Vec<String> {
    match &fix.fate {
        FixFate::Applied | FixFate::Needless => Vec::new(),
        FixFate::Declined if fix.note.is_some() => Vec::new(),
        FixFate::Declined => vec![say!(
            lang,
            "The model gave no fix for it.",
            "モデルは修正を返しませんでした。"
        )],
        FixFate::Unanswered(error) => {
            let cause = code(&error.message);
            vec![say!(
                lang,
                "The model gave no answer: {cause}",
                "モデルから回答が得られませんでした: {cause}"
            )]
        }
        FixFate::Refused { path, misfit: it } => {
            let path = code(path);
            let why = misfit(*it, lang);
            vec![say!(
                lang,
                "Its edit of {path} cannot be made: {why}.",
                "{path} の編集を適用できません: {why}。"
            )]
        }
        FixFate::WouldLoseMode { path } => {
            let path = code(path);
            vec![say!(
                lang,
                "It has passed its review, but {path} is executable, and a commit by Pavo would lose \
                 that mode.",
                "レビューは通過しましたが、{path} は実行可能ファイルで、Pavo がコミットすると実行権限が失われます。"
            )]
        }
        FixFate::Objected(all) => all.iter().map(|it| objection(it, lang)).collect(),
    }
}

fn misfit(misfit: Misfit, lang: Lang) -> String {
    match misfit {
        Misfit::OffLimits(OffLimits::BadPath) => say!(
            lang,
            "that is no path for a file of the repository",
            "リポジトリ内のファイルとして使えないパスです"
        ),
        Misfit::OffLimits(OffLimits::Guidance) => say!(
            lang,
            "Pavo never edits `.github/`, or the settings and instructions for itself, git or a \
             coding agent",
            "`.github/` と、Pavo・git・コーディングエージェント向けの設定や指示は編集しません"
        ),
        Misfit::OffLimits(OffLimits::Ignored) => say!(
            lang,
            "Pavo never edits a lockfile or an ignored file",
            "ロックファイルと除外されたファイルは編集しません"
        ),
        Misfit::OffLimits(OffLimits::NoPlainFile) => say!(
            lang,
            "a link, a submodule, a folder or another file is in its way",
            "リンク、サブモジュール、フォルダー、または別のファイルと衝突します"
        ),
        Misfit::OffLimits(OffLimits::NotText) => say!(
            lang,
            "the file is too large, or is not plain UTF-8 text",
            "ファイルが大きすぎるか、UTF-8 のテキストではありません"
        ),
        Misfit::NotFound => say!(
            lang,
            "the text to replace is not there",
            "置き換える箇所が見つかりません"
        ),
        Misfit::Ambiguous => say!(
            lang,
            "the text to replace is there more than once",
            "置き換える箇所が複数あります"
        ),
        Misfit::Exists => say!(
            lang,
            "it would create a file that exists",
            "作成するファイルがすでに存在します"
        ),
        Misfit::Overlaps => say!(lang, "it overlaps another fix", "別の修正と重なっています"),
        Misfit::Flawed(flaw) => words::why_flawed(flaw, lang),
        Misfit::TooLarge => say!(
            lang,
            "one commit changes at most {FILES} files and {LINES} lines",
            "1 回のコミットで変更できるのは {FILES} ファイル、{LINES} 行までです"
        ),
    }
}

fn objection(objection: &Objection, lang: Lang) -> String {
    match objection {
        Objection::NotFixed => say!(
            lang,
            "The review of the result did not find it fixed.",
            "修正後のレビューで、解消されたと確認できませんでした。"
        ),
        Objection::Unproven => say!(
            lang,
            "The review of the result finds it fixed, but only in files that the finding does not \
             name, so a person must judge that.",
            "修正後のレビューでは解消済みと判断されましたが、指摘にないファイルだけの変更のため、人の判断が必要です。"
        ),
        Objection::Finding(claim) => quoted_objection(claim, lang),
        Objection::InOldCode(claim) => {
            let command = code(&format!("/pavo review {}", claim.path));
            let remedy = say!(
                lang,
                "No fix has written that code. If the defect is there without the fix too, comment \
                 {command}, so that it becomes a finding.",
                "このコードは修正で書いたものではありません。修正がなくても起きる問題なら、\
                 {command} とコメントして指摘にしてください。"
            );
            blocks([quoted_objection(claim, lang), remedy])
        }
    }
}

fn quoted_objection(claim: &Claim, lang: Lang) -> String {
    let emoji = claim.severity.emoji();
    let place = code(&format!("{}:{}", claim.path, claim.line));
    let heading = say!(
        lang,
        "The review of the result objects ({emoji} {place}):",
        "修正後のレビューでの指摘 ({emoji} {place}):"
    );
    blocks([heading, claim.body.sanitized()])
}

/// A rendered block loses carriage returns and shows invisible characters as marks. `git apply`
/// needs them, so such a patch also comes in Base64.
fn patch_blocks(patch: &str, lang: Lang) -> Vec<String> {
    if holds_secret(patch) {
        return vec![say!(
            lang,
            "Its patch is not shown, because it would repeat a secret.",
            "秘密情報を含むため、パッチは表示しません。"
        )];
    }
    let lines = patch.strip_suffix('\n').unwrap_or(patch);
    let exact = fence("diff", lines);
    if code_block("diff", lines) == exact {
        return vec![exact];
    }
    let shown = code_block("diff", lines.trim_end_matches('\r'));
    let differs_only_in_line_ends = shown == normalized(&exact);

    let encoded = BASE64_STANDARD.encode(patch);
    let rows = encoded.chars().chunks(BASE64_LINE_CHARS);
    let rows = rows.into_iter().map(String::from_iter).join("\n");
    let title = say!(
        lang,
        "Copying that patch would change it, so run this command instead",
        "上のパッチはコピーすると内容が変わるため、代わりにこのコマンドを実行してください"
    );
    let command = format!("base64 -d <<'END' | git apply\n{rows}\nEND");
    vec![
        if differs_only_in_line_ends {
            exact
        } else {
            shown
        },
        details(&title, &fence("sh", &command)),
    ]
}

/// The headline and the body, for a commit that fixes these findings at the request of `by`. They
/// are in English, whatever the review's language is, but for the findings' titles.
pub fn commit_message(fixed: &[&Entry], by: &str, key: &EventKey) -> (String, String) {
    let headline = match fixed {
        [only] => format!("Fix review finding {}", only.short_id),
        _ => format!("Fix {} review findings", fixed.len()),
    };
    let line = |entry: &&Entry| {
        let title = entry.headline(limits::TITLE_CHARS);
        format!("{}: {}", entry.short_id, inert_in_a_commit(&title))
    };
    let body = blocks([
        bullets(fixed.iter().map(line)),
        "Pavo wrote this on request, and ran no tests.".to_owned(),
        format!("Requested-by: {by}\n{}", own_commit::trailer(key)),
    ]);
    (headline, body)
}

/// A commit's message can mention a person, close an issue by its number or address, and turn CI
/// off with `[skip ci]`.
/// <https://docs.github.com/actions/managing-workflow-runs/skipping-workflow-runs>
fn inert_in_a_commit(title: &str) -> String {
    let is_a_sign = |c: char| "@#[]/".contains(c) || c.is_control();
    let words = title.split(|c: char| is_a_sign(c) || c.is_whitespace());
    let words = words.filter(|word| !word.is_empty()).map(|word| {
        let may_name_an_issue = word.to_ascii_lowercase().contains("gh-");
        word.replace('-', if may_name_an_issue { " " } else { "-" })
    });
    words.collect_vec().join(" ")
}
