//! Where one run keeps its files.

#[derive(Clone, Debug)]
pub struct Folders {
    /// Pavo's own repository, in which the model works unless another step runs it.
    pub checkout: String,
    /// Pavo's own files. The model can read only those in [`Self::context`].
    pub scratch: String,
}

impl Folders {
    pub fn within(scratch: &str) -> Self {
        Self {
            checkout: format!("{scratch}/checkout"),
            scratch: scratch.to_owned(),
        }
    }

    /// The one folder outside the checkout that the model may read.
    pub fn context(&self) -> String {
        format!("{}/context", self.scratch)
    }

    /// The whole numbered diff.
    pub fn reference(&self) -> String {
        format!("{}/change.diff", self.context())
    }

    pub fn system_prompt(&self) -> String {
        format!("{}/system.md", self.scratch)
    }

    /// What one workflow step leaves for the next.
    pub fn state(&self) -> String {
        format!("{}/state.json", self.scratch)
    }

    pub fn record(&self) -> String {
        format!("{}/record.json", self.scratch)
    }
}
