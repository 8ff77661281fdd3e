use crate::config::Config;

pub fn batches(config: &Config, items: usize) -> usize {
    let size = usize::from(config.batch_size);
    if size == 0 {
        return 0;
    }
    items.div_ceil(size)
}
