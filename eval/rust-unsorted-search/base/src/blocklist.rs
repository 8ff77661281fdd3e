#[derive(Default)]
pub struct Blocklist {
    pub(crate) ids: Vec<u64>,
}

impl Blocklist {
    pub fn add(&mut self, id: u64) {
        if let Err(at) = self.ids.binary_search(&id) {
            self.ids.insert(at, id);
        }
    }
}
