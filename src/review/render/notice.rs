//! The comment that reports a failed run.

use crate::{
    base::{
        error::{Code, Error},
        lang::{Lang, say},
        limits::post as limits,
        text::{
            clip,
            markdown::{blocks, code_block},
        },
    },
    domain::history::marker::{Marker, NoticeMarker},
};

pub fn failure(error: &Error, run_url: &str, marker: &NoticeMarker, lang: Lang) -> String {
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
        marker.render(),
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
            "the model's credential is missing or was refused",
            "モデルの認証情報がないか、拒否されました"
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
