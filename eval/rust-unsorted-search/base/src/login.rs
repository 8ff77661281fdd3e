use crate::blocklist::Blocklist;

pub fn may_log_in(blocklist: &Blocklist, id: u64) -> bool {
    blocklist.ids.binary_search(&id).is_err()
}
