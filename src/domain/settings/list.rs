//! A list in one text. An action's input can hold no other kind, so people write it as they know
//! lists from elsewhere: with commas, a line each, as YAML or as JSON.

/// The ASCII comma, and those that a Japanese or Chinese keyboard types.
const COMMAS: [char; 3] = [',', '、', '，'];
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// The entries, some of which may be empty.
pub fn split(text: &str) -> Vec<&str> {
    let text = text.trim();
    let lines = inside_brackets(text).unwrap_or(text).lines().map(str::trim);
    lines
        .filter(|line| !line.starts_with("# "))
        .flat_map(|line| split_at_commas(line.strip_prefix("- ").unwrap_or(line)))
        .map(|entry| entry.trim().trim_matches(QUOTES))
        .collect()
}

/// What is in `[a, b]`. Brackets can also be part of a name, as in `[id]` or `[id]/a,b/[slug]`.
fn inside_brackets(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('[')?.strip_suffix(']')?.trim();
    let closes_early = inside
        .find(['[', ']'])
        .is_some_and(|at| inside[at..].starts_with(']'));
    let is_a_list =
        inside.is_empty() || inside.contains(QUOTES) || inside.contains([',', '/', '*']);
    (is_a_list && !closes_early).then_some(inside)
}

/// Not at those of a glob's `{a,b}`.
fn split_at_commas(line: &str) -> impl Iterator<Item = &str> {
    let mut open_braces = 0;
    line.split(move |c| {
        match c {
            '{' => open_braces += 1,
            '}' => open_braces -= 1,
            _ => {}
        }
        COMMAS.contains(&c) && open_braces <= 0
    })
}
