#[derive(Default)]
pub struct Blocklist {
    pub(crate) ids: Vec<u64>,
}

impl Blocklist {
    pub fn add(&mut self, id: u64) {
        if !self.ids.contains(&id) {
            self.ids.push(id);
        }
    }
}
