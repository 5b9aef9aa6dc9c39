//! The search in one direction: the positions found, and the hauls that wait to be tried from them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::ops::Bound::{Excluded, Unbounded};
use std::ops::Range;

use hashbrown::HashMap;

use super::choices::{Choice, choices};
use super::deadlock::{Corrals, Scene, has_frozen_box};
use super::features::Features;
use super::floor::{Floor, Regions, Spot, WALL, position_key};
use super::plan::Plan;
use super::travel::{Gait, Haul, Travel};
use crate::job::{Arena, Charge, Meter, Tally};

#[derive(Clone, Copy)]
struct Node {
    /// A root is its own parent.
    parent: u32,
    /// What led here.
    haul: Haul,
    /// How many plain choices led here.
    weight: u16,
    /// Its choices that are not tried yet, best first.
    next_choice: u32,
    end_of_choices: u32,
    /// The best on the way here. It gives the class, so that setbacks do not make ever more classes.
    best: Features,
}

/// The positions that share a queue have these features alike: stranded, unpacked and regions.
type Class = (u8, u8, u8);
/// The weight and features that a node's next choice would lead to, and the node.
type Waiting = Reverse<(u16, Features, u32)>;

pub enum Growth {
    /// A new position, by its key.
    Found(u64),
    Nothing,
    /// Every position has been tried.
    Exhausted,
}

pub struct Tree<'a> {
    floor: &'a Floor,
    plan: Plan,
    nodes: Arena<Node>,
    /// Each node's boxes, one node after another.
    layouts: Arena<u16>,
    choices: Arena<Choice>,
    known: HashMap<u64, u32>,
    queues: BTreeMap<Class, BinaryHeap<Waiting>>,
    /// The class whose turn it was last.
    turn: Class,
    corrals: Corrals,
    regions: Regions,
    travel: Travel,
    charge: Charge,
    pub tally: Tally<'a>,
}

impl<'a> Tree<'a> {
    pub async fn new(floor: &'a Floor, gait: Gait, meter: &'a Meter) -> Self {
        Self {
            floor,
            plan: Plan::new(floor, gait, meter).await,
            nodes: Arena::default(),
            layouts: Arena::default(),
            choices: Arena::default(),
            known: HashMap::default(),
            queues: BTreeMap::new(),
            turn: Class::default(),
            corrals: Corrals::default(),
            regions: Regions::default(),
            travel: Travel::default(),
            charge: Charge::default(),
            tally: Tally::new(meter),
        }
    }

    /// Adds a root.
    pub async fn plant(&mut self, boxes: &[Spot], person: Spot) -> Growth {
        if boxes.iter().any(|&spot| !self.plan.is_live[spot]) {
            return Growth::Nothing;
        }
        self.add(boxes, self.nodes.len() as u32, Haul::new(WALL, WALL, person), 0).await
    }

    /// The hauls that led to the position with `key`, the last first, and then the root's, which moves nothing.
    pub fn hauls_to(&self, key: u64) -> Vec<Haul> {
        let parent = |&node: &u32| Some(self.nodes[node as usize].parent).filter(|&parent| parent != node);
        let nodes = std::iter::successors(self.known.get(&key).copied(), parent);
        nodes.map(|node| self.nodes[node as usize].haul).collect()
    }

    pub fn has(&self, key: u64) -> bool {
        self.known.contains_key(&key)
    }

    /// Tries the best choices of the class whose turn it is, until one leads somewhere new.
    pub async fn grow(&mut self) -> Growth {
        let later = self.queues.range((Excluded(self.turn), Unbounded)).next();
        let Some((&class, _)) = later.or(self.queues.first_key_value()) else { return Growth::Exhausted };
        self.turn = class;
        while let Some(Reverse((weight, _, parent))) = self.queues.get_mut(&class).and_then(BinaryHeap::pop) {
            let node = &mut self.nodes[parent as usize];
            let haul = self.choices[node.next_choice as usize].haul;
            node.next_choice += 1;
            self.queue(parent);
            let boxes = haul.applied_to(&self.boxes_of(parent));
            if let found @ Growth::Found(_) = self.add(&boxes, parent, haul, weight).await {
                return found;
            }
        }
        self.queues.remove(&class);
        Growth::Nothing
    }

    fn boxes_of(&self, node: u32) -> Vec<Spot> {
        let count = self.floor.boxes.len();
        let first = node as usize * count;
        self.layouts.slices(first..first + count).flatten().map(|&spot| spot.into()).collect()
    }

    fn queue(&mut self, number: u32) {
        let node = self.nodes[number as usize];
        if node.next_choice < node.end_of_choices {
            let choice = self.choices[node.next_choice as usize];
            let weight = node.weight.saturating_add(choice.is_plain.into());
            let class = (node.best.stranded, node.best.unpacked, node.best.regions);
            self.queues.entry(class).or_default().push(Reverse((weight, choice.features, number)));
        }
    }

    /// Adds the position after `haul`, unless it is known or lost.
    async fn add(&mut self, boxes: &[Spot], parent: u32, haul: Haul, weight: u16) -> Growth {
        let (floor, plan) = (self.floor, &self.plan);
        self.tally.spend(floor.spots()).await;
        let mut blocked = floor.blocked_by(boxes);
        if plan.gait == Gait::Push && has_frozen_box(floor, plan, &mut blocked, boxes) {
            return Growth::Nothing;
        }
        self.regions.find(floor, &blocked);
        let home = self.regions.of(haul.person.into());
        let key = position_key(boxes, home);
        let scene = Scene { floor, plan, boxes, regions: &self.regions, home };
        if self.has(key) || plan.gait == Gait::Push && self.corrals.has_dead_one(&scene, &self.tally).await {
            return Growth::Nothing;
        }

        let (features, choices) = choices(&scene, &mut self.travel, &self.tally).await;
        let best = self.nodes.get(parent as usize).map_or(features, |parent| parent.best.min(features));
        let Range { start: next_choice, end: end_of_choices } = self.keep(boxes, choices);
        let number = self.nodes.len() as u32;
        self.nodes.push(Node { parent, haul, weight, next_choice, end_of_choices, best });
        self.known.insert(key, number);
        self.queue(number);
        let queue_bytes = 2 * size_of::<Waiting>() * self.nodes.len();
        self.charge.set(self.known.allocation_size() + queue_bytes);
        Growth::Found(key)
    }

    /// Stores a new node's boxes and choices, and gives the choices' numbers.
    fn keep(&mut self, boxes: &[Spot], choices: Vec<Choice>) -> Range<u32> {
        let first = self.choices.len() as u32;
        boxes.iter().for_each(|&spot| self.layouts.push(spot as u16));
        choices.into_iter().for_each(|choice| self.choices.push(choice));
        first..self.choices.len() as u32
    }
}
