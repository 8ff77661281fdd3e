//! Moments, given in milliseconds since 1970, as people and GitHub write them. All are in UTC.

use time::OffsetDateTime;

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
