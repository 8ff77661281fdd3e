use std::num::NonZeroUsize;

pub struct Config {
    pub batch_size: NonZeroUsize,
}
