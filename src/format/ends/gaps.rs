//! The ends that the gaps in the border imply. A gap is a run of open cells there.

use super::view::{EXIT, Ends, FLOOR, View};
use crate::format::doubt::Doubt;
use crate::format::evidence::{Evidence, Offer};
use crate::format::meaning::Meaning;

struct Border<'a> {
    view: &'a View<'a>,
    /// Its indices, beginning at a wall if there is one, so that no gap wraps around.
    cells: Vec<u32>,
    is_walled: bool,
}

impl<'a> Border<'a> {
    fn of(view: &'a View) -> Self {
        let grid = view.grid;
        let mut cells: Vec<u32> = grid.border().map(|index| index as u32).collect();
        let is_wall = |&index: &u32| !view.is_open(index as usize);
        if grid.rows() > 1 && grid.cols > 1 {
            let first_wall = cells.iter().position(is_wall).unwrap_or(0);
            cells.rotate_left(first_wall);
        }
        let is_walled = cells.iter().filter(|index| is_wall(index)).count() * 3 >= cells.len() * 2;
        Self { view, cells, is_walled }
    }

    fn gaps_and_notches(&self) -> impl Iterator<Item = &[u32]> + Clone {
        self.cells.split(|&index| !self.view.is_open(index as usize)).filter(|gap| !gap.is_empty())
    }

    /// A gap with no open cell inside it is not counted while two others remain.
    fn gaps(&self) -> impl Iterator<Item = &[u32]> {
        let all = self.gaps_and_notches();
        let skips_notches = all.clone().filter(|gap| self.leads_in(gap)).nth(1).is_some();
        all.filter(move |gap| !skips_notches || self.leads_in(gap))
    }

    fn leads_in(&self, gap: &[u32]) -> bool {
        let View { grid, .. } = self.view;
        gap.iter()
            .flat_map(|&index| grid.neighbours(index as usize))
            .any(|next| self.view.is_open(next) && !grid.is_on_border(next))
    }

    fn floor(&self, cells: &[u32]) -> Vec<u32> {
        cells.iter().copied().filter(|&index| self.view.at(index as usize) == FLOOR).collect()
    }

    /// The corner that a gap ends in or turns.
    fn corner(&self, gap: &[u32]) -> Option<u32> {
        let mut corners =
            gap.iter().copied().filter(|&index| self.view.grid.corners().contains(&(index as usize)));
        corners.next().filter(|_| corners.next().is_none() && gap.len() > 1)
    }

    /// A gap's cell that is furthest left, or else highest, as its column and its index.
    fn leftmost(&self, gap: &[u32]) -> (usize, u32) {
        gap.iter().map(|&index| (index as usize % self.view.grid.cols, index)).min().unwrap_or_default()
    }

    /// A program that has one end in a corner, or just inside the wall's, mostly has the other in the opposite one.
    fn opposite(&self, index: usize) -> Option<usize> {
        let grid = self.view.grid;
        let cell = grid.cell(index);
        let margins = [cell.row.min(grid.rows() - 1 - cell.row), cell.col.min(grid.cols - 1 - cell.col)];
        let is_corner = margins == [0; 2] || margins == [1; 2] && self.is_walled;
        self.bare(grid.cells.len() - 1 - index).filter(|&other| is_corner && other != index)
    }

    fn bare(&self, index: usize) -> Option<usize> {
        Some(index).filter(|&index| self.view.at(index) == FLOOR)
    }
}

/// The ways to complete the `stated` ends: at least one.
pub fn offers(view: &View, stated: &Offer<Ends>) -> Vec<Offer<Ends>> {
    let given = &stated.value;
    let offer = |start: Option<usize>, exits: Vec<u32>, doubt: Option<Doubt>, evidence: Evidence| {
        let doubts = given.doubts.iter().cloned().chain(doubt).collect();
        let exits = if exits.is_empty() { given.exits.clone() } else { exits };
        stated.extended(Ends { start: start.or(given.start), exits, doubts, ..given.clone() }, [evidence])
    };
    let start = view.start.or(given.start);
    let exit = view.exit.or(given.exits.first().map(|&index| index as usize));
    if start.is_some() && exit.is_some() {
        return vec![offer(None, vec![], None, Evidence::BothEnds)];
    }
    let border = Border::of(view);
    let mut offers = match (start, exit) {
        (Some(start), _) => exits_for(&border, start, given.start.is_some(), &offer),
        (_, Some(exit)) => starts_for(&border, exit, view.exit.is_none(), &offer),
        _ => both_ends(&border, &offer),
    };
    if offers.is_empty() {
        offers.push(offer(None, vec![], exit.is_none().then_some(Doubt::NoExit), Evidence::OneEnd));
    }
    offers
}

type MakeOffer<'a> = &'a dyn Fn(Option<usize>, Vec<u32>, Option<Doubt>, Evidence) -> Offer<Ends>;

fn exits_for(border: &Border, start: usize, is_stated: bool, offer: MakeOffer) -> Vec<Offer<Ends>> {
    let grid = border.view.grid;
    // The gap in which the person stands is the way in.
    let others = border.gaps().filter(|gap| !gap.contains(&(start as u32))).flatten().copied();
    let mut exits = border.floor(&if border.is_walled { others.collect() } else { border.cells.clone() });
    exits.retain(|&index| index as usize != start);
    let is_sure = border.is_walled || !grid.is_on_border(start);
    let opposite = border.opposite(start).filter(|_| exits.is_empty() || grid.is_on_border(start));
    let to_corner =
        opposite.filter(|&index| (is_stated || !is_sure) && exits != [index as u32]).map(|index| {
            let evidence =
                if is_stated { Evidence::Corners { lead_somewhere: true } } else { Evidence::UnusualEnds };
            offer(None, vec![index as u32], Some(Doubt::OppositeCorner(Meaning::Exit)), evidence)
        });
    let evidence = match border.is_walled {
        true if to_corner.is_none() => Evidence::BothEnds,
        _ => Evidence::UnusualEnds,
    };
    let by_gaps =
        (!exits.is_empty()).then(|| offer(None, exits, (!is_sure).then_some(Doubt::BorderIsExit), evidence));
    by_gaps.into_iter().chain(to_corner).collect()
}

fn starts_for(border: &Border, exit: usize, is_stated: bool, offer: MakeOffer) -> Vec<Offer<Ends>> {
    let has_exit = |gap: &[u32]| {
        gap.iter().any(|&index| index as usize == exit || border.view.at(index as usize) == EXIT)
    };
    let mut others = border.gaps().filter(|gap| !has_exit(gap));
    let only_gap = others.next().filter(|_| others.next().is_none());
    let entrance =
        only_gap.and_then(|gap| border.bare(border.corner(gap).unwrap_or(border.leftmost(gap).1) as usize));
    let opposite = border.opposite(exit).filter(|&index| is_stated && Some(index) != entrance);
    let by_gap = entrance.map(|start| {
        offer(
            Some(start),
            vec![],
            None,
            if opposite.is_some() && !border.is_walled { Evidence::UnusualEnds } else { Evidence::BothEnds },
        )
    });
    let by_corner = opposite.map(|start| {
        offer(
            Some(start),
            vec![],
            Some(Doubt::OppositeCorner(Meaning::Start)),
            Evidence::Corners { lead_somewhere: false },
        )
    });
    by_gap.into_iter().chain(by_corner).collect()
}

fn both_ends(border: &Border, offer: MakeOffer) -> Vec<Offer<Ends>> {
    let View { grid, .. } = border.view;
    let mut offers = Vec::new();
    let [top_left, top_right, bottom_left, bottom_right] = grid.corners().map(|index| border.bare(index));
    if let Some((start, exit)) = top_left.zip(bottom_right).filter(|(start, exit)| start != exit) {
        let lead_somewhere = border.view.leads_somewhere(start) && border.view.leads_somewhere(exit);
        if lead_somewhere || !border.is_walled {
            offers.push(offer(
                Some(start),
                vec![exit as u32],
                Some(Doubt::CornerToCorner),
                Evidence::Corners { lead_somewhere },
            ));
        }
    }
    let has_corners = !offers.is_empty();
    if let [one, other] = border.gaps().take(3).collect::<Vec<_>>()[..] {
        let (entrance, exit) =
            if border.leftmost(one) < border.leftmost(other) { (one, other) } else { (other, one) };
        let is_usual = border.is_walled && !has_corners;
        let mut push = |start: u32, exits: &[u32], doubt: Option<Doubt>, is_usual: bool| {
            let exits = border.floor(exits);
            let Some(&first_exit) = exits.first() else { return };
            let distance = grid.cell(start as usize).distance(grid.cell(first_exit as usize));
            let lead_in = border.leads_in(entrance) && border.leads_in(exit);
            let evidence = if is_usual && lead_in { Evidence::BothEnds } else { Evidence::UnusualEnds };
            let mut offer = offer(border.bare(start as usize), exits, doubt, evidence);
            let are_far = distance + 1 >= grid.rows().min(grid.cols);
            offer.value.are_far_gaps =
                is_usual && lead_in && are_far && border.gaps_and_notches().count() == 2;
            offers.push(offer);
        };
        let corners = [border.corner(entrance), border.corner(exit)];
        let turns = corners != [None; 2] && !has_corners;
        if turns {
            let exit = corners[1].as_ref().map_or(exit, std::slice::from_ref);
            push(corners[0].unwrap_or(border.leftmost(entrance).1), exit, Some(Doubt::GapInCorner), is_usual);
        }
        push(
            border.leftmost(entrance).1,
            exit,
            (!border.is_walled).then_some(Doubt::GapsWithoutWall),
            is_usual && !turns,
        );
    }
    if let Some((start, exit)) =
        bottom_left.zip(top_right).filter(|(start, exit)| start != exit && has_corners)
    {
        offers.push(offer(Some(start), vec![exit as u32], None, Evidence::UnusualEnds));
    }
    offers
}
