//! What a search in one direction knows beforehand: where a box may stand, in which order the targets are
//! best filled, and which boxes are in each other's way. Only the first is a proof; the rest is advice.

use super::floor::{Floor, Spot};
use super::travel::{Gait, Travel};
use crate::job::{Charge, Meter};

pub const FAR: u16 = u16::MAX;
const ALL_SIDES: u8 = 15;

pub struct Plan {
    pub gait: Gait,
    pub is_target: Vec<bool>,
    /// Whether a lone box can get from each spot to a target.
    pub is_live: Vec<bool>,
    /// The targets, in the order in which to fill them.
    pub layers: Vec<Layer>,
    /// Each spot's layer, or `usize::MAX`.
    pub layer_of: Vec<usize>,
    /// For each two spots, how many of two boxes there cut the other off from every target.
    pub clashes: Vec<Vec<u8>>,
    _charge: Charge,
}

/// Targets that can be filled in any order, once the layers before are full.
pub struct Layer {
    pub targets: Vec<Spot>,
    /// From each spot to one of the targets, round the layers before, or `FAR`.
    pub steps: Vec<u16>,
    /// Whether a box on each spot is of use: it can fill this layer, or a later one once this is full.
    pub is_handy: Vec<bool>,
}

impl Plan {
    pub async fn new(floor: &Floor, gait: Gait, meter: &Meter) -> Self {
        let (sources, targets) = match gait {
            Gait::Push => (&floor.boxes, &floor.plates),
            Gait::Pull => (&floor.plates, &floor.boxes),
        };
        let mut survey =
            Survey { floor, gait, bears_box: floor.bears_box(), travel: Travel::default(), meter };
        let is_live = Vec::from_iter(survey.steps_to(targets, &[]).await.iter().map(|&steps| steps != FAR));

        let mut layers = Vec::new();
        let mut layer_of = vec![usize::MAX; floor.spots()];
        let mut full = Vec::new();
        for layer in survey.packing_order(sources, targets).await {
            let steps = survey.steps_to(&layer, &full).await;
            layer.iter().for_each(|&spot| layer_of[spot] = layers.len());
            full.extend(&layer);
            let later = Vec::from_iter(targets.iter().copied().filter(|spot| !full.contains(spot)));
            let onward = survey.steps_to(&later, &full).await;
            let is_handy = (0..floor.spots())
                .map(|spot| onward[spot] != FAR || later.is_empty() && steps[spot] != FAR)
                .collect();
            layers.push(Layer { targets: layer, steps, is_handy });
        }

        let mut clashes = vec![vec![0; floor.spots()]; floor.spots()];
        for obstacle in (0..floor.spots()).filter(|&spot| is_live[spot] && !targets.contains(&spot)) {
            let steps = survey.steps_to(targets, &[obstacle]).await;
            for spot in (0..floor.spots()).filter(|&spot| is_live[spot] && steps[spot] == FAR) {
                clashes[obstacle][spot] += u8::from(spot != obstacle);
                clashes[spot][obstacle] += u8::from(spot != obstacle);
            }
        }
        let is_target = layer_of.iter().map(|&layer| layer != usize::MAX).collect();
        let _charge = Charge::new(floor.spots() * (floor.spots() + 3 * layers.len()));
        Self { gait, is_target, is_live, layers, layer_of, clashes, _charge }
    }
}

/// Asks what a lone box can do.
struct Survey<'a> {
    floor: &'a Floor,
    gait: Gait,
    bears_box: Vec<bool>,
    travel: Travel,
    meter: &'a Meter,
}

impl Survey<'_> {
    /// From each spot to the nearest of `targets`, round `obstacles`.
    async fn steps_to(&mut self, targets: &[Spot], obstacles: &[Spot]) -> Vec<u16> {
        let starts = Vec::from_iter(targets.iter().map(|&spot| (spot, ALL_SIDES)));
        let blocked = self.floor.blocked_by(obstacles);
        self.travel.explore(self.floor, &blocked, &self.bears_box, self.gait.reversed(), &starts);
        self.meter.spend(self.travel.work() / 2).await;
        let mut steps = vec![FAR; self.floor.spots()];
        self.travel.stops.iter().rev().for_each(|stop| steps[stop.spot] = stop.steps);
        steps
    }

    /// Empties the full targets: those whose box can go back to a source now are the last to be filled.
    async fn packing_order(&mut self, sources: &[Spot], targets: &[Spot]) -> Vec<Vec<Spot>> {
        let outer = Vec::from_iter(sources.iter().copied().filter(|spot| !targets.contains(spot)));
        let mut layers = Vec::new();
        let mut full = targets.to_vec();
        while !full.is_empty() {
            let mut reaches = Vec::new();
            for &target in &full {
                let others = Vec::from_iter(full.iter().copied().filter(|&other| other != target));
                let steps = self.steps_to(&[target], &others).await;
                let sources_reached = outer.iter().filter(|&&source| steps[source] != FAR).count();
                let can_move = steps.iter().filter(|&&steps| steps != FAR).count() > 1;
                reaches.push((sources_reached, can_move));
            }
            let best = reaches.iter().copied().max().unwrap_or_default();
            let mut leaves =
                reaches.iter().map(|&(sources, can_move)| 2 * sources >= best.0 && can_move == best.1);
            layers.push(full.extract_if(.., |_| leaves.next() == Some(true)).collect());
        }
        layers.reverse();
        layers
    }
}
