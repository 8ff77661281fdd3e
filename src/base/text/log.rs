//! Makes outside text safe for a terminal and for the log of GitHub Actions.

use super::{ZERO_WIDTH_SPACE, invisible, normalized, secrets::redact_shapes};

/// Text without secrets that can neither steer a terminal nor become a workflow command.
pub fn printable(text: &str) -> String {
    let text = normalized(text);
    without_commands(&invisible::reveal(&redact_shapes(&text)))
}

/// The same for a post, which must mention nobody if someone pastes it.
pub fn printable_markdown(post: &str) -> String {
    without_commands(&invisible::reveal_in_markdown(&redact_shapes(post)))
}

/// JSON that has the same value, and steers neither. No line of JSON starts with `::`.
pub fn printable_json(json: &str) -> String {
    invisible::escape_in_json(json).replace("##[", r"##\u005b")
}

/// Breaks `::name::` at the start of a line and `##[name]` anywhere, which the Actions runner would
/// obey.
/// <https://github.com/actions/runner/blob/v2.336.0/src/Runner.Common/ActionCommand.cs>
pub fn without_commands(text: &str) -> String {
    let text = text.replace("##[", &format!("##{ZERO_WIDTH_SPACE}["));
    let broken_colons = format!(":{ZERO_WIDTH_SPACE}:");

    let mut safe = String::with_capacity(text.len());
    // To the runner, a carriage return starts a line too.
    for line in text.split_inclusive(['\n', '\r']) {
        if line.trim_start().starts_with("::") {
            safe.push_str(&line.replacen("::", &broken_colons, 1));
        } else {
            safe.push_str(line);
        }
    }
    safe
}
