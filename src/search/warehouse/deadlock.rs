//! Proofs that boxes can never all be pushed onto plates, and that some pushes may as well come first.

use hashbrown::HashMap;

use super::floor::{Floor, Regions, SIDES, Spot, WALL, position_key};
use super::plan::Plan;
use crate::job::{Charge, Tally};

/// The most positions that are tried to open a corral, before it is taken to be harmless.
const MOST_TRIES: usize = 100;

/// Whether some box off the plates can never move. Any box that could move is taken away, until those
/// are left that hold one another fast.
pub fn has_frozen_box(floor: &Floor, plan: &Plan, blocked: &mut [bool], boxes: &[Spot]) -> bool {
    let mut is_shrinking = true;
    while is_shrinking {
        is_shrinking = false;
        for &spot in boxes {
            let is_free_along = |axis: usize| {
                let ends = [floor.beside(spot, 2 * axis), floor.beside(spot, 2 * axis + 1)];
                !blocked[ends[0]] && !blocked[ends[1]] && (plan.is_live[ends[0]] || plan.is_live[ends[1]])
            };
            if blocked[spot] && (0..2).any(is_free_along) {
                blocked[spot] = false;
                is_shrinking = true;
            }
        }
    }
    let is_lost = boxes.iter().any(|&spot| blocked[spot] && !plan.is_target[spot]);
    boxes.iter().for_each(|&spot| blocked[spot] = true);
    is_lost
}

/// A position, as the checks below see it.
pub struct Scene<'a> {
    pub floor: &'a Floor,
    pub plan: &'a Plan,
    pub boxes: &'a [Spot],
    pub regions: &'a Regions,
    /// The person's region.
    pub home: Spot,
}

impl Scene<'_> {
    fn fence_of(&self, region: Spot) -> impl Iterator<Item = Spot> {
        self.boxes.iter().copied().filter(move |&spot| self.regions.sides_in(self.floor, spot, region) != 0)
    }

    /// The regions that the person cannot enter, which are called corrals.
    fn corrals(&self) -> impl Iterator<Item = Spot> {
        (1..self.floor.spots()).filter(|&spot| self.regions.of(spot) == spot && spot != self.home)
    }

    /// The fewest boxes of which one may as well be pushed now, if there are such. They fence corrals in
    /// which work is left, and each push that could be their first goes inward and can be made at once.
    pub fn urgent_boxes(&self) -> Option<Vec<Spot>> {
        self.corrals().filter_map(|corral| self.inward_fence(corral)).min_by_key(Vec::len)
    }

    fn inward_fence(&self, corral: Spot) -> Option<Vec<Spot>> {
        let Self { floor, plan, regions, .. } = self;
        let mut inside = vec![corral];
        let mut fence = Vec::from_iter(self.fence_of(corral));
        let mut done = 0;
        while let Some(&spot) = fence.get(done) {
            done += 1;
            for side in SIDES {
                let (stand, to) = (floor.beside(spot, side), floor.beside(spot, side ^ 1));
                let is_later =
                    fence.contains(&stand) || fence.contains(&to) || inside.contains(&regions.of(stand));
                if stand == WALL || !plan.is_live[to] || is_later {
                    continue;
                }
                // Whatever hinders the push is taken in, so that the push cannot be the first.
                let hindrance = if regions.of(stand) == self.home { to } else { stand };
                match regions.of(hindrance) {
                    WALL => fence.push(hindrance),
                    region if region == self.home => return None,
                    region if inside.contains(&region) => {}
                    region => {
                        inside.push(region);
                        let more = Vec::from_iter(self.fence_of(region).filter(|spot| !fence.contains(spot)));
                        fence.extend(more);
                    }
                }
            }
        }
        let has_work = fence.iter().any(|&spot| !plan.is_target[spot])
            || floor.plates.iter().any(|&plate| inside.contains(&regions.of(plate)));
        has_work.then_some(fence)
    }
}

/// Tries the boxes round a corral on their own, and remembers how that went.
#[derive(Default)]
pub struct Corrals {
    is_dead: HashMap<u64, bool>,
    regions: Regions,
    charge: Charge,
}

impl Corrals {
    /// Whether a corral's fence, with the boxes that touch it, cannot be cleared even with all others gone.
    pub async fn has_dead_one(&mut self, scene: &Scene<'_>, tally: &Tally<'_>) -> bool {
        for corral in scene.corrals() {
            let fence = Vec::from_iter(scene.fence_of(corral));
            let touches =
                |spot: Spot| SIDES.iter().any(|&side| fence.contains(&scene.floor.beside(spot, side)));
            let others = scene.boxes.iter().copied().filter(|&spot| !fence.contains(&spot) && touches(spot));
            if self.is_stuck(scene, fence.iter().copied().chain(others).collect(), tally).await {
                return true;
            }
        }
        false
    }

    async fn is_stuck(&mut self, scene: &Scene<'_>, fence: Vec<Spot>, tally: &Tally<'_>) -> bool {
        let Scene { floor, plan, .. } = scene;
        let mut tried = Vec::new();
        let mut waiting = std::collections::VecDeque::from([(fence, scene.home)]);
        let mut is_stuck = true;
        while let Some((mut boxes, person)) = waiting.pop_front() {
            let mut blocked = floor.blocked_by(&boxes);
            self.regions.find(floor, &blocked);
            tally.spend(floor.spots()).await;
            let home = self.regions.of(person);
            let key = position_key(&boxes, home);
            let known = self.is_dead.get(&key).copied();
            if known == Some(true) || tried.contains(&key) {
                continue;
            }
            tried.push(key);
            let is_open = self.regions.count == 1 || boxes.iter().all(|&spot| plan.is_target[spot]);
            if is_open || known == Some(false) || tried.len() > MOST_TRIES {
                is_stuck = false;
                break;
            }
            for (nth, side) in (0..boxes.len()).flat_map(|nth| SIDES.map(|side| (nth, side))) {
                let spot = boxes[nth];
                let to = floor.beside(spot, side ^ 1);
                if self.regions.of(floor.beside(spot, side)) == home && plan.is_live[to] && !blocked[to] {
                    (boxes[nth], blocked[spot], blocked[to]) = (to, false, true);
                    tally.spend(boxes.len() / 2).await;
                    if !has_frozen_box(floor, plan, &mut blocked, &boxes) {
                        waiting.push_back((boxes.clone(), spot));
                    }
                    (boxes[nth], blocked[spot], blocked[to]) = (spot, true, false);
                }
            }
        }
        let proved = if is_stuck { &tried[..] } else { &tried[..1] };
        self.is_dead.extend(proved.iter().map(|&key| (key, is_stuck)));
        self.charge.set(self.is_dead.allocation_size());
        is_stuck
    }
}
