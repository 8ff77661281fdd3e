//! Sorting. Each use of the standard sort adds about 5 KB to the wasm, so all of Pavo shares one.

use std::cmp::Ordering;

pub trait OrderBy<T> {
    /// A stable sort that works out each key once.
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> OrderBy<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        let keys: Vec<_> = self.iter().map(key).collect();
        let ranks = ranks(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
        permute(ranks, &mut |a, b| self.swap(a, b));
    }
}

/// The items in order, each once.
pub fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.into_iter().collect();
    let ranks = ranks(items.len(), &|a, b| items[a].cmp(&items[b]));
    permute(ranks, &mut |a, b| items.swap(a, b));
    items.dedup();
    items
}

/// For each index, the one that its item has once sorted.
fn ranks(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let (mut order, mut ranks): (Vec<_>, _) = ((0..len).collect(), vec![0; len]);
    order.sort_by(|&a, &b| compare(a, b));
    order
        .into_iter()
        .enumerate()
        .for_each(|(rank, at)| ranks[at] = rank);
    ranks
}

fn permute(mut ranks: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for at in 0..ranks.len() {
        while ranks[at] != at {
            let rank = ranks[at];
            swap(at, rank);
            ranks.swap(at, rank);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_standard_stable_sort() {
        let items: Vec<_> = (0..200_u32).map(|n| (n * 7919 % 13, n)).collect();
        let (mut ours, mut theirs) = (items.clone(), items);
        ours.order_by(|item| item.0);
        theirs.sort_by_key(|item| item.0);
        assert_eq!(ours, theirs);
        assert_eq!(distinct([3, 1, 3, 2, 1]), [1, 2, 3]);
    }
}
