//! Words for each hold: how to clear it.

use crate::{
    base::lang::{Lang, say},
    domain::{pull::Gap, settings::Reviewer},
    review::standing::Hold,
};

/// A sentence on how to clear the hold, if there is anything for the reader to do. Only a review
/// of a pull request shows it.
pub fn remedy(hold: &Hold, reviewer: &Reviewer, lang: Lang) -> Option<String> {
    let again = if reviewer.takes_commands {
        say!(lang, "comment `/pavo`", "`/pavo` とコメントしてください")
    } else {
        say!(
            lang,
            "request the review again",
            "レビューを再リクエストしてください"
        )
    };
    Some(match hold {
        Hold::Findings { .. } if reviewer.takes_commands => say!(
            lang,
            "To clear a finding, push a fix, or comment `/pavo accept ID` if it is tolerable or \
             `/pavo dismiss ID` if it is wrong.",
            "指摘を解消するには、修正を push するか、許容する場合は `/pavo accept ID`、\
             誤りの場合は `/pavo dismiss ID` とコメントしてください。"
        ),
        Hold::Findings { .. } => say!(
            lang,
            "Fix a finding, reply with your reason or resolve its thread, then {again}.",
            "修正するか、理由を返信するか、スレッドを resolve してから、{again}。"
        ),
        Hold::Unseen { .. } => say!(
            lang,
            "To have the rest reviewed next, {again}.",
            "残りをレビューするには、{again}。"
        ),
        Hold::TooLarge { .. } => say!(
            lang,
            "Add what is too large to `ignore`, raise `max_parts`, or have a person approve it.",
            "大きすぎるファイルは `ignore` に追加するか、`max_parts` を増やすか、人が承認してください。"
        ),
        Hold::Undecodable { .. } => say!(
            lang,
            "Save those files as UTF-8, or have a person approve them.",
            "該当ファイルは UTF-8 で保存するか、人が承認してください。"
        ),
        Hold::Unjudged => say!(
            lang,
            "Have a person judge it, or supply what the model lacked and {again}.",
            "人が判断するか、足りなかった情報を補ってから、{again}。"
        ),
        Hold::LongLines { .. } | Hold::Opaque { .. } => say!(
            lang,
            "Have a person approve those files, or add them to `ignore`.",
            "該当ファイルは人が承認するか、`ignore` に追加してください。"
        ),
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
        | Hold::NewHosts { .. }
        | Hold::SelfExempted { .. }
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
        Hold::NotPermitted => say!(
            lang,
            "Allow GitHub Actions to approve pull requests in the repository's settings, or use a \
             GitHub App.",
            "リポジトリの設定で GitHub Actions による承認を許可するか、GitHub App を使ってください。"
        ),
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
