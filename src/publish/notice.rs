//! Comments in the pull request's conversation: a failed run, and answers to commands.

use super::words::{Lang, say};
use crate::{
    error::{Code, Error},
    history::{
        ledger::Ledger,
        marker::{Marker, NoticeMarker, ReplyMarker},
    },
    text::{
        clip,
        markdown::{blocks, bullets, code, code_block, codes},
    },
};

pub fn failure(error: &Error, run_url: &str, persona: &str, lang: Lang) -> String {
    let cause = match error.code {
        Code::Settings | Code::Usage => say!(lang, "a setting is wrong", "設定に誤りがあります"),
        Code::Identity | Code::Access => {
            say!(
                lang,
                "the GitHub token lacks access",
                "GitHub トークンの権限が不足しています"
            )
        }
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
    };
    blocks([
        say!(
            lang,
            "**Pavo could not finish:** {cause}.",
            "**Pavo は完了できませんでした:** {cause}。"
        ),
        code_block("text", &clip(&error.message, 3000)),
        say!(
            lang,
            "See [the run]({run_url}). A later success removes this notice.",
            "[実行ログ]({run_url})を確認してください。次に成功するとこの通知は消えます。"
        ),
        NoticeMarker {
            persona: persona.to_owned(),
        }
        .render(),
    ])
}

pub fn help(unknown: Option<&str>, key: &str, lang: Lang) -> String {
    let unknown = unknown.map(code).map(|name| {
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
            "`/pavo` または `/pavo review`: 今すぐレビューします。`review` に続く文は今回の重点になります。"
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
    answer(
        blocks([unknown.unwrap_or_default(), bullets(commands)]),
        key,
    )
}

/// The answer to a `/pavo accept` that names no finding or an unknown one, if it does.
pub fn unknown_ids(ids: &[String], ledger: &Ledger, key: &str, lang: Lang) -> Option<String> {
    let unknown: Vec<_> = ids.iter().filter(|id| ledger.entry(id).is_none()).collect();
    let problem = match codes(&unknown, 10) {
        _ if ids.is_empty() => {
            say!(
                lang,
                "`/pavo accept` needs a finding's ID.",
                "`/pavo accept` には指摘の ID が必要です。"
            )
        }
        _ if unknown.is_empty() => return None,
        ids => say!(
            lang,
            "No finding has the ID {ids}, so nothing was accepted.",
            "ID {ids} の指摘がないため、何も変更していません。"
        ),
    };
    let open = ledger
        .entries
        .iter()
        .filter(|entry| entry.is_open_item())
        .take(50);
    let open = bullets(open.map(|e| {
        format!(
            "{} [{}]({}) {}",
            e.severity.emoji(),
            code(&e.id),
            e.url,
            code(&e.text.gist(80))
        )
    }));
    let lead = if open.is_empty() {
        say!(lang, "None is open.", "未解決の指摘はありません。")
    } else {
        say!(lang, "These are open:", "未解決の指摘:")
    };
    Some(answer(blocks([format!("{problem} {lead}"), open]), key))
}

fn answer(text: String, key: &str) -> String {
    blocks([
        text,
        ReplyMarker {
            key: key.to_owned(),
            closes: None,
        }
        .render(),
    ])
}
