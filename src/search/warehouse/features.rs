//! How promising a position looks, before and after one box is moved.

use super::floor::{Spot, WALL};
use super::plan::{FAR, Plan};

/// What a box counts for that cannot reach the layer that is being filled.
const STEPS_IF_CUT_OFF: u16 = 40;

/// Less is better, and the earlier fields matter more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Features {
    /// Boxes that the packing order would cut off.
    pub stranded: u8,
    /// Targets still to be filled in the packing order.
    pub unpacked: u8,
    pub regions: u8,
    /// Boxes that cut another off from every target.
    pub clashes: u8,
    /// Of all unpacked boxes, to the targets that are to be filled next.
    pub steps: u16,
}

pub struct Appraisal<'a> {
    plan: &'a Plan,
    boxes: &'a [Spot],
    /// The boxes on each layer's targets.
    filled: Vec<usize>,
    /// The clashes that a box would have on each spot.
    load: Vec<u8>,
    clashes: usize,
    /// The first layer that is not full, and the sums that go with it.
    layer: usize,
    stranded: usize,
    steps: usize,
    regions: usize,
}

fn capped(count: usize) -> u8 {
    count.min(255) as u8
}

impl<'a> Appraisal<'a> {
    pub fn new(plan: &'a Plan, boxes: &'a [Spot], regions: usize) -> Self {
        let mut filled = vec![0; plan.layers.len()];
        let mut load = vec![0_u8; plan.is_live.len()];
        for &spot in boxes {
            if let Some(count) = filled.get_mut(plan.layer_of[spot]) {
                *count += 1;
            }
            load.iter_mut()
                .zip(&plan.clashes[spot])
                .for_each(|(load, &more)| *load = load.saturating_add(more));
        }
        let clashes = boxes.iter().map(|&spot| usize::from(load[spot])).sum::<usize>() / 2;
        let mut it = Self { plan, boxes, filled, load, clashes, layer: 0, stranded: 0, steps: 0, regions };
        it.layer = it.packing(WALL, WALL).0;
        (it.stranded, it.steps) = it.sums(it.layer);
        it
    }

    pub fn now(&self) -> Features {
        self.after(self.boxes[0], self.boxes[0], self.regions)
    }

    /// The first layer that is not full, and the targets unpacked, once a box has moved.
    fn packing(&self, from: Spot, to: Spot) -> (usize, usize) {
        let mut unpacked = self.boxes.len();
        for (number, layer) in self.plan.layers.iter().enumerate() {
            let is_in = |spot: Spot| usize::from(self.plan.layer_of[spot] == number);
            let filled = self.filled[number] + is_in(to) - is_in(from);
            unpacked -= filled;
            if filled < layer.targets.len() {
                return (number, unpacked);
            }
        }
        (self.plan.layers.len() - 1, 0)
    }

    /// Whether a box is stranded, and its steps, while `layer` is being filled.
    #[inline]
    fn share(&self, layer: usize, spot: Spot) -> (usize, usize) {
        if self.plan.layer_of[spot] <= layer {
            return (0, 0);
        }
        let layer = &self.plan.layers[layer];
        let steps = if layer.steps[spot] == FAR { STEPS_IF_CUT_OFF } else { layer.steps[spot] };
        (usize::from(!layer.is_handy[spot]), steps.into())
    }

    fn sums(&self, layer: usize) -> (usize, usize) {
        let shares = self.boxes.iter().map(|&spot| self.share(layer, spot));
        shares.fold((0, 0), |sum, share| (sum.0 + share.0, sum.1 + share.1))
    }

    /// Once a box has moved, and cut the floor into so many `regions`.
    pub fn after(&self, from: Spot, to: Spot, regions: usize) -> Features {
        let (layer, unpacked) = self.packing(from, to);
        let (stranded, steps) =
            if layer == self.layer { (self.stranded, self.steps) } else { self.sums(layer) };
        let (gone, come) = (self.share(layer, from), self.share(layer, to));
        let ended = usize::from(self.load[from]) + usize::from(self.plan.clashes[from][to]);
        Features {
            stranded: capped(stranded + come.0 - gone.0),
            unpacked: capped(unpacked),
            regions: capped(regions),
            clashes: capped((self.clashes + usize::from(self.load[to])).saturating_sub(ended)),
            steps: (steps + come.1 - gone.1).min(FAR.into()) as u16,
        }
    }
}
