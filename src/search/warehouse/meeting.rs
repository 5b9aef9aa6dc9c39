//! Grows a tree from each end until they meet, and spells out the way through both.

use std::iter::successors;

use super::floor::{Floor, Regions, Side, Spot};
use super::travel::{Gait, Haul, Travel};
use super::tree::{Growth, Tree};
use crate::job::Meter;

/// Pushing gets this many times the work of pulling, which has no deadlocks to prune with.
const FORWARD_SHARE: u64 = 2;

/// The sides to which the person steps, or `None` if there is no way.
pub async fn search(floor: &Floor, meter: &Meter) -> Option<Vec<Side>> {
    let mut forward = Tree::new(floor, Gait::Push, meter).await;
    let mut backward = Tree::new(floor, Gait::Pull, meter).await;
    for person in last_places(floor) {
        backward.plant(&floor.plates, person).await;
    }
    let mut growth = forward.plant(&floor.boxes, floor.person).await;
    let middle = loop {
        growth = match growth {
            Growth::Exhausted => return None,
            Growth::Found(key) if forward.has(key) && backward.has(key) => break key,
            _ if forward.tally.spent() <= FORWARD_SHARE * backward.tally.spent() => forward.grow().await,
            _ => backward.grow().await,
        };
    };
    let pulls = backward.hauls_to(middle);
    let undone =
        pulls.windows(2).map(|pair| Haul { from: pair[0].to, to: pair[0].from, person: pair[1].person });
    let hauls = Vec::from_iter(forward.hauls_to(middle).into_iter().rev().skip(1).chain(undone));
    Some(spell_out(floor, &hauls, meter).await)
}

/// A spot of each region in which the person may end.
pub fn last_places(floor: &Floor) -> Vec<Spot> {
    let mut regions = Regions::default();
    regions.find(floor, &floor.blocked_by(&floor.plates));
    let may_end =
        |region| floor.exits.is_empty() || floor.exits.iter().any(|&exit| regions.of(exit) == region);
    (1..floor.spots()).filter(|&spot| regions.of(spot) == spot && may_end(spot)).collect()
}

async fn spell_out(floor: &Floor, hauls: &[Haul], meter: &Meter) -> Vec<Side> {
    let mut blocked = floor.blocked_by(&floor.boxes);
    let mut person = floor.person;
    let mut steps = Vec::new();
    for &haul in hauls {
        for (spot, side) in pushes_of(floor, &mut blocked, person, haul) {
            steps.extend(floor.walk(&blocked, person, floor.beside(spot, side)));
            steps.push(side ^ 1);
            (blocked[spot], blocked[floor.beside(spot, side ^ 1)], person) = (false, true, spot);
            meter.spend(floor.spots()).await;
        }
    }
    let mut regions = Regions::default();
    regions.find(floor, &blocked);
    let exits = floor.exits.iter().filter(|&&exit| regions.of(exit) == regions.of(person));
    steps.extend(exits.take(1).flat_map(|&exit| floor.walk(&blocked, person, exit)));
    steps
}

/// The fewest pushes that make up `haul`: for each, where the box stands, and on which side of it the person.
/// `blocked` is left as it was.
fn pushes_of(floor: &Floor, blocked: &mut [bool], person: Spot, haul: Haul) -> Vec<(Spot, Side)> {
    let (from, to) = (Spot::from(haul.from), Spot::from(haul.to));
    let mut regions = Regions::default();
    let mut sides_of = |spot: Spot, person: Spot, blocked: &mut [bool]| {
        blocked[spot] = true;
        regions.find(floor, blocked);
        blocked[spot] = false;
        regions.sides_in(floor, spot, regions.of(person))
    };
    let (first_sides, last_sides) =
        (sides_of(from, person, blocked), sides_of(to, haul.person.into(), blocked));
    let mut travel = Travel::default();
    travel.explore(floor, blocked, &floor.bears_box(), Gait::Push, &[(from, first_sides)]);
    blocked[from] = true;

    let last = travel.stops.iter().find(|stop| stop.spot == to && stop.sides & last_sides != 0);
    let stops =
        Vec::from_iter(successors(last, |stop| (stop.steps > 0).then(|| &travel.stops[stop.previous])));
    stops.windows(2).rev().map(|pair| (pair[1].spot, pair[0].side)).collect()
}
