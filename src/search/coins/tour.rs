//! The best order of the coins: A* over the set of coins left and the coin last taken.
//!
//! Its estimate is the cheapest tree that joins the coins left, plus the least cost from any of them to the end.
//! A way through them all is such a tree, so that is never too high.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::job::{Arena, Meter};
use crate::rules::Cost;
use crate::search::table::Table;

pub const MOST_COINS: usize = CoinSet::BITS as usize;

/// A bit for each coin.
type CoinSet = u64;

/// A row for each coin and a last one for the start: the cost to each coin, and last to the end.
type Costs = [Vec<Option<Cost>>];

struct Visit {
    left: CoinSet,
    at: u8,
    parent: u32,
    cost: Cost,
    is_expanded: bool,
}

#[inline(always)]
fn members(mut set: CoinSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let coin = (set != 0).then(|| set.trailing_zeros() as usize)?;
            set &= set - 1;
            Some(coin)
        },
    )
}

/// `None` if no order leads past every coin to the end. There must be a coin.
pub async fn best_order(costs: &Costs, meter: &Meter) -> Option<Vec<usize>> {
    let coins = costs.len() - 1;
    let all = CoinSet::MAX >> (MOST_COINS - coins);
    // Whoever goes to a coin must be able to go on from there to all the others, and to the end.
    let onward = |row: &Vec<Option<Cost>>| {
        let reached = members(all).filter(|&coin| row[coin].is_some() && row[coins].is_some());
        reached.fold(0, |set: CoinSet, coin| set | 1 << coin)
    };
    let onward = Vec::from_iter(costs.iter().map(onward));

    let mut visits = Arena::default();
    let mut index = Table::default();
    visits.push(Visit { left: all, at: coins as u8, parent: 0, cost: 0, is_expanded: false });
    // Of equal ranks, that with the fewest coins left goes first.
    let mut waiting = BinaryHeap::from([Reverse((0, 0, 0))]);
    while let Some(Reverse((_, _, parent))) = waiting.pop() {
        let visit: &mut Visit = &mut visits[parent as usize];
        let Visit { left, at, cost: so_far, .. } = *visit;
        if left == 0 {
            let back = std::iter::successors(Some(parent), |&node| Some(visits[node as usize].parent));
            let mut order =
                Vec::from_iter(back.take(coins).map(|node| usize::from(visits[node as usize].at)));
            order.reverse();
            return Some(order);
        } else if std::mem::replace(&mut visit.is_expanded, true) {
            continue;
        }
        let rest = spanning_tree(costs, left)? + members(left).filter_map(|coin| costs[coin][coins]).min()?;
        for coin in members(left).filter(|&coin| left & !onward[coin] == 0) {
            let Some(leg) = costs[usize::from(at)][coin] else { continue };
            let next = Visit {
                left: left & !(1 << coin),
                at: coin as u8,
                parent,
                cost: so_far + leg,
                is_expanded: false,
            };
            let rank = (next.cost + rest, next.left.count_ones());
            let digest = index.digest((next.left, next.at));
            let is_it =
                |node: u32| (visits[node as usize].left, visits[node as usize].at) == (next.left, next.at);
            let node = match index.find(digest, is_it) {
                Some(node) if visits[node as usize].cost <= next.cost => continue,
                Some(node) => {
                    visits[node as usize] = next;
                    node
                }
                None => {
                    index.insert(digest, visits.len() as u32);
                    visits.push(next);
                    visits.len() as u32 - 1
                }
            };
            waiting.push(Reverse((rank.0, rank.1, node)));
        }
        let count = left.count_ones() as usize;
        meter.tick(count * (2 + count / 16), || 3 * size_of::<(Cost, u32, u32)>() * waiting.len()).await;
    }
    None
}

/// By Prim's algorithm, with each pair joined the cheaper way. `None` if some cannot be joined at all.
fn spanning_tree(costs: &Costs, mut outside: CoinSet) -> Option<Cost> {
    let mut nearest = [Cost::MAX; MOST_COINS];
    let mut newest = members(outside).next()?;
    let mut total = 0;
    loop {
        outside &= !(1 << newest);
        if outside == 0 {
            return Some(total);
        }
        let (mut least, mut next) = (Cost::MAX, 0);
        let from_newest = &costs[newest][..];
        for coin in members(outside) {
            let either = from_newest[coin].unwrap_or(Cost::MAX).min(costs[coin][newest].unwrap_or(Cost::MAX));
            nearest[coin] = nearest[coin].min(either);
            if nearest[coin] < least {
                (least, next) = (nearest[coin], coin);
            }
        }
        total += (least < Cost::MAX).then_some(least)?;
        newest = next;
    }
}
