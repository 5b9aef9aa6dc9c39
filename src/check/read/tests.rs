//! Work that is reported in one lump gives one pause, so the number of pauses shows whether a stage is sliced.

use super::claims::Claims;
use super::lists::Lists;
use super::*;
use crate::check::metered;
use crate::job::{BATCH, Budget, Job, Meter};
use crate::testing::maze;

const LENGTH: usize = 1 << 20;

/// How often the work pauses if each slice is a batch.
fn pauses<T: 'static>(work: impl AsyncFnOnce(&Meter) -> T + 'static) -> (usize, T) {
    let mut job = Job::new(Budget::default(), async |meter| work(&meter).await);
    (0..).find_map(|pauses| Some((pauses, job.resume(BATCH)?))).unwrap()
}

#[test]
fn each_stage_pauses_within_a_long_line() {
    for unit in [" ", "R", "7", "é", "1 1 1 2 ", "(1, 1)", "\u{1b}[;", "\u{feff}", "\n", "enter (1, 1)\n"] {
        let text = unit.repeat(LENGTH / unit.len());
        let [for_colours, mut for_printout, for_moves, for_pairs, for_claims] =
            [(); 5].map(|()| text.clone());
        let counts = [
            pauses(async |meter| cleaned(for_colours, meter).await).0,
            pauses(async move |meter| {
                take_printouts(&maze("#### #SE# ####"), &mut for_printout, false, meter).await
            })
            .0,
            pauses(async move |meter| Moves::of(&for_moves, false, meter).await).0,
            pauses(async move |meter| pairs(&for_pairs, meter).await).0,
            pauses(async move |meter| Claims::of(&for_claims, meter).await).0,
        ];
        assert!(counts.iter().all(|&count| count >= LENGTH / BATCH / 16), "{unit:?}: {counts:?}");
    }
}

#[test]
fn each_pass_over_the_cells_pauses() {
    let (_, pairs) = pauses(async |meter| pairs(&"(1, 1) (1, 2) ".repeat(LENGTH / 8), meter).await);
    let batches = pairs.len() / BATCH;
    let (count, _) = pauses(async move |meter| Lists::of(&pairs, false, false, meter).await);
    assert!(count >= 2 * batches - 1, "{count}");
}

#[test]
fn a_full_list_is_copied_in_slices() {
    let mut list = vec![7_u8; LENGTH];
    let (count, list) = pauses(async |meter| {
        metered::make_room(&mut list, meter).await;
        list
    });
    assert!(count >= LENGTH / BATCH / 8 && list.capacity() > LENGTH && list == [7; LENGTH], "{count}");
}

#[test]
fn a_colour_code_may_straddle_two_slices() {
    for before in BATCH - 5..=BATCH {
        let text = format!("{}\u{1b}[31mR\u{1b}[1\u{1b}x", " ".repeat(before));
        assert_eq!(pauses(async |meter| cleaned(text, meter).await).1.trim(), "R[1x");
    }
}
