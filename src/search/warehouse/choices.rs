//! The hauls that can be made from a position, in the order in which to try them.

use super::deadlock::{Scene, has_frozen_box};
use super::features::{Appraisal, Features};
use super::travel::{Gait, Haul, Travel};
use crate::job::Tally;

#[derive(Clone, Copy)]
pub struct Choice {
    pub haul: Haul,
    /// No adviser chose it.
    pub is_plain: bool,
    /// Of the position that it leads to.
    pub features: Features,
}

/// Each says whether going from one position's features to another's is a gain of its kind: packing,
/// opening the floor, getting out of another box's way, and rescuing a box that the packing would strand.
const ADVISERS: [fn(Features, Features) -> bool; 4] = [
    |now, then| then.unpacked < now.unpacked,
    |now, then| then.regions < now.regions,
    |now, then| then.clashes < now.clashes,
    |now, then| then.stranded < now.stranded,
];

/// No adviser chooses a haul that fails this.
fn spoils_nothing(now: Features, then: Features) -> bool {
    then.unpacked <= now.unpacked && then.regions <= now.regions
}

/// The position's own features, and its choices, advised ones first.
pub async fn choices(scene: &Scene<'_>, travel: &mut Travel, tally: &Tally<'_>) -> (Features, Vec<Choice>) {
    let Scene { floor, plan, boxes, regions, home } = *scene;
    let appraisal = Appraisal::new(plan, boxes, regions.count);
    let urgent = (plan.gait == Gait::Push).then(|| scene.urgent_boxes()).flatten();
    let mut blocked = floor.blocked_by(boxes);
    let mut choices = Vec::new();
    for &from in urgent.as_deref().unwrap_or(boxes) {
        let sides = regions.sides_in(floor, from, home);
        if sides == 0 {
            continue;
        }
        blocked[from] = false;
        travel.explore(floor, &blocked, &plan.is_live, plan.gait, &[(from, sides)]);
        blocked[from] = true;
        let other_regions = regions.count - travel.pieces_at(floor, from);
        choices.extend(travel.stops[1..].iter().map(|stop| Choice {
            haul: Haul::new(from, stop.spot, floor.beside(stop.spot, stop.side)),
            is_plain: true,
            features: appraisal.after(from, stop.spot, other_regions + travel.pieces_at(floor, stop.spot)),
        }));
        tally.spend(travel.work()).await;
    }

    let now = appraisal.now();
    choices.sort_unstable_by_key(|choice| choice.features);
    for adviser in ADVISERS {
        tally.spend(choices.len() / 16).await;
        let is_advised = |choice: &&mut Choice| {
            adviser(now, choice.features)
                && spoils_nothing(now, choice.features)
                && !freezes(scene, choice.haul)
        };
        if let Some(choice) = choices.iter_mut().find(is_advised) {
            choice.is_plain = false;
        }
    }
    choices.sort_by_key(|choice| choice.is_plain);
    (now, choices)
}

fn freezes(scene: &Scene, haul: Haul) -> bool {
    if scene.plan.gait == Gait::Pull {
        return false;
    }
    let boxes = haul.applied_to(scene.boxes);
    has_frozen_box(scene.floor, scene.plan, &mut scene.floor.blocked_by(&boxes), &boxes)
}
