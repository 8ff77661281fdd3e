//! Moments, given in milliseconds since 1970, as people and GitHub write them. All are in UTC.

use regex::Regex;
use time::{Date, Month, OffsetDateTime, Time, UtcOffset};

use super::{
    error::{Code, Result},
    limits,
    text::clip,
};

pub const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// Such as `2026-01-31`.
pub fn day(unix_ms: u64) -> String {
    moment(unix_ms).date().to_string()
}

/// Such as `2026-01-31T09:05:00Z`. Two of these compare as their moments do.
pub fn timestamp(unix_ms: u64) -> String {
    let (hour, minute, second) = moment(unix_ms).to_hms();
    format!("{}T{hour:02}:{minute:02}:{second:02}Z", day(unix_ms))
}

fn moment(unix_ms: u64) -> OffsetDateTime {
    let seconds = (unix_ms / 1000) as i64;
    OffsetDateTime::from_unix_timestamp(seconds).unwrap_or(OffsetDateTime::UNIX_EPOCH)
}

/// Reads the value of `--since`. git would take any text for some date, so a mistake would pass
/// unnoticed.
pub fn since(text: &str, now: u64) -> Result<u64> {
    let typed = text.trim().to_ascii_lowercase();
    let by_age = age_ms(&typed).map(|age| now.saturating_sub(age));
    let problem = match by_age.or_else(|| unix_ms(&typed)) {
        Some(since) if since <= now => return Ok(since),
        Some(_) => "That is in the future.",
        None => "Expected a day such as 2026-01-31, or an age such as \"90 days\".",
    };
    let text = clip(text, limits::ERROR_NAME_CHARS);
    Err(Code::Usage.error(format!("--since cannot be `{text}`. {problem}")))
}

/// Such as `90d`, `6 months` or git's `2.weeks.ago`.
fn age_ms(text: &str) -> Option<u64> {
    let mut words = text.split([' ', '.']).filter(|word| !word.is_empty());
    let first = words.next()?;
    let unit = first.trim_start_matches(|c: char| c.is_ascii_digit());
    let count: u32 = first.strip_suffix(unit)?.parse().ok()?;
    let days = match if unit.is_empty() { words.next()? } else { unit } {
        "d" | "day" | "days" => 1,
        "w" | "week" | "weeks" => 7,
        "m" | "month" | "months" => 30,
        "y" | "year" | "years" => 365,
        _ => return None,
    };
    let is_all = matches!(words.collect::<Vec<_>>()[..], [] | ["ago"]);
    is_all.then(|| u64::from(count).saturating_mul(days * DAY_MS))
}

/// A day, which starts at midnight in UTC, or a moment with its zone.
fn unix_ms(text: &str) -> Option<u64> {
    let day = r"(\d{4})-(\d\d)-(\d\d)";
    let time = r"t(\d\d):(\d\d)(?::(\d\d)(?:\.\d+)?)?(?:z|([+-])(\d\d):(\d\d))";
    let pattern = Regex::new(&format!("(?-u)^{day}(?:{time})?$")).expect("the pattern is valid");
    let fields = pattern.captures(text)?;
    let field = |at| fields.get(at).map_or("0", |field| field.as_str());
    let small = |at| field(at).parse::<u8>().ok();
    let signed = |at| format!("{}{}", field(7), field(at)).parse::<i8>().ok();

    let month = Month::try_from(small(2)?).ok()?;
    let date = Date::from_calendar_date(field(1).parse().ok()?, month, small(3)?).ok()?;
    let time = Time::from_hms(small(4)?, small(5)?, small(6)?).ok()?;
    let zone = UtcOffset::from_hms(signed(8)?, signed(9)?, 0).ok()?;
    let seconds = date.with_time(time).assume_offset(zone).unix_timestamp();
    Some(seconds.max(0).unsigned_abs() * 1000)
}
