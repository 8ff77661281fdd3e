//! Comments in the pull request's conversation: a failed run, and answers to commands.

use crate::{
    base::{
        error::{Code, Error},
        lang::{Lang, say},
        limits::post as limits,
        text::{
            clip,
            markdown::{blocks, bullets, code, code_block, codes},
        },
    },
    domain::{
        history::marker::{Marker, NoticeMarker, ReplyMarker},
        ids::{EventKey, FindingId, PersonaId},
        ledger::{Entry, Ledger},
    },
};

pub fn failure(error: &Error, run_url: &str, persona: &PersonaId, lang: Lang) -> String {
    let cause = cause(error.code, lang);
    blocks([
        say!(
            lang,
            "**Pavo could not finish:** {cause}.",
            "**Pavo は完了できませんでした:** {cause}。"
        ),
        code_block("text", &clip(&error.message, limits::ERROR_CHARS)),
        say!(
            lang,
            "See [the run]({run_url}). A later success removes this notice.",
            "[実行ログ]({run_url})を確認してください。次に成功するとこの通知は消えます。"
        ),
        NoticeMarker {
            persona: persona.clone(),
        }
        .render(),
    ])
}

/// An error's message is in English. This says in the reader's language what kind it is.
fn cause(code: Code, lang: Lang) -> String {
    match code {
        Code::Settings | Code::Usage => say!(lang, "a setting is wrong", "設定に誤りがあります"),
        Code::Identity | Code::Access => say!(
            lang,
            "the GitHub token lacks access",
            "GitHub トークンの権限が不足しています"
        ),
        Code::Credential => say!(
            lang,
            "the model's credential is missing or has expired",
            "モデルの認証情報がないか、期限が切れています"
        ),
        Code::Quota => say!(lang, "the usage limit is reached", "利用上限に達しました"),
        Code::Answer => say!(
            lang,
            "the model gave no answer",
            "モデルから回答が得られませんでした"
        ),
        Code::Timeout => say!(
            lang,
            "the model ran out of time",
            "モデルが制限時間を超えました"
        ),
        Code::Unavailable | Code::Model => {
            say!(lang, "the model run failed", "モデルの実行に失敗しました")
        }
        Code::Limit => say!(lang, "a limit was exceeded", "上限を超えました"),
        Code::Github => say!(
            lang,
            "GitHub failed or refused",
            "GitHub へのリクエストに失敗しました"
        ),
        Code::Diff | Code::Host | Code::Record | Code::Internal => {
            say!(lang, "the run broke off", "実行が中断しました")
        }
    }
}

/// The answer to `/pavo help`, and to a subcommand that does not exist.
pub fn help(unknown: Option<&str>, key: &EventKey, lang: Lang) -> String {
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
            "`/pavo accept ID`: settle a finding and recompute the verdict.",
            "`/pavo accept ID`: 指摘を解決済みとし、判定をやり直します。"
        ),
        say!(
            lang,
            "`/pavo help`: this list.",
            "`/pavo help`: この一覧を表示します。"
        ),
    ];
    blocks([
        complaint.unwrap_or_default(),
        bullets(commands),
        answers(key),
    ])
}

/// The answer to a `/pavo accept` that names no finding, or an unknown one. `None` if all is well.
pub fn bad_acceptance(
    ids: &[FindingId],
    ledger: &Ledger,
    key: &EventKey,
    lang: Lang,
) -> Option<String> {
    let problem = problem_with(ids, ledger, lang)?;
    let open = bullets(
        ledger
            .open_items()
            .take(limits::OFFERED_FINDINGS)
            .map(offer),
    );
    let lead = if open.is_empty() {
        say!(lang, "None is open.", "未解決の指摘はありません。")
    } else {
        say!(lang, "These are open:", "未解決の指摘:")
    };
    Some(blocks([format!("{problem} {lead}"), open, answers(key)]))
}

fn problem_with(ids: &[FindingId], ledger: &Ledger, lang: Lang) -> Option<String> {
    if ids.is_empty() {
        return Some(say!(
            lang,
            "`/pavo accept` needs a finding's ID.",
            "`/pavo accept` には指摘の ID が必要です。"
        ));
    }
    let unknown: Vec<_> = ids.iter().filter(|id| ledger.entry(id).is_none()).collect();
    if unknown.is_empty() {
        return None;
    }
    let ids = codes(&unknown, limits::UNKNOWN_IDS);
    Some(say!(
        lang,
        "No finding has the ID {ids}, so nothing was accepted.",
        "ID {ids} の指摘がないため、何も変更していません。"
    ))
}

fn offer(entry: &Entry) -> String {
    let emoji = entry.severity.emoji();
    let id = code(entry.id.as_str());
    let gist = code(&entry.text.gist(limits::OFFERED_GIST_CHARS));
    format!("{emoji} [{id}]({}) {gist}", entry.url)
}

/// The marker that keeps another run of this event from answering again.
fn answers(key: &EventKey) -> String {
    ReplyMarker {
        key: key.clone(),
        closes: None,
    }
    .render()
}
