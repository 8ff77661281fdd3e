use crate::config::Config;

pub fn batches(config: &Config, items: usize) -> usize {
    let size = usize::from(config.batch_size);
    items.div_ceil(size)
}
