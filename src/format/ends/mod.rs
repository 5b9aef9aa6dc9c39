//! The start and the exits of a file that does not mark them, and the user's changes to them.

mod chosen;
mod frame;
mod gaps;
mod stated;
mod statement;
mod view;

pub use chosen::{adjust, can_swap};
pub use view::{Ends, View};

use super::doubt::Doubt;
use super::evidence::{Evidence, Offer};
use super::notes::Notes;
use super::raw::Unit;

/// At least one: what the file states, completed by what the gaps in the border imply.
pub fn offers(view: &View, notes: &Notes, unit: Unit) -> Vec<Offer<Ends>> {
    if view.has_plates {
        return vec![Offer::new(Ends::default(), [])];
    }
    let is_shut_in = |&index: &usize| !view.leads_somewhere(index);
    let shut_in = [view.start, view.exit].into_iter().flatten().filter(is_shut_in).count();
    let mut offers: Vec<_> =
        stated::offers(view, notes, unit).iter().flat_map(|stated| completed(view, stated)).collect();
    offers.iter_mut().for_each(|offer| offer.evidence.extend(vec![Evidence::ShutIn; shut_in]));
    offers
}

/// Coins are a goal of their own, so an exit is neither guessed nor missed beside them.
fn completed(view: &View, stated: &Offer<Ends>) -> Vec<Offer<Ends>> {
    let offers = gaps::offers(view, stated);
    let has_start = view.start.or(stated.value.start).is_some();
    let is_guess =
        |offer: &Offer<Ends>| offer.value.doubts.iter().any(|doubt| !stated.value.doubts.contains(doubt));
    let lacks_exit = |offer: &Offer<Ends>| offer.value.doubts.contains(&Doubt::NoExit);
    match view.has_coins {
        true if has_start && offers.iter().all(is_guess) || offers.iter().all(lacks_exit) => {
            vec![stated.clone()]
        }
        _ => offers,
    }
}
