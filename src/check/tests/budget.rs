//! Work that is reported in one lump gives one pause, so the number of pauses shows whether a stage is sliced.

use super::*;
use crate::job::{BATCH, Job, Meter};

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
        let [for_colours, mut for_printout, for_moves, for_pairs] = [(); 4].map(|()| text.clone());
        let counts = [
            pauses(async |meter| output::without_colours(for_colours, meter).await).0,
            pauses(async move |meter| printout::take(&maze(ROOMS), &mut for_printout, meter).await).0,
            pauses(async move |meter| moves::moves(&for_moves, meter).await).0,
            pauses(async move |meter| pairs::pairs(&for_pairs, meter).await).0,
        ];
        assert!(counts.iter().all(|&count| count >= LENGTH / BATCH / 16), "{unit:?}: {counts:?}");
    }
}

#[test]
fn each_pass_over_the_cells_pauses() {
    let (_, pairs) = pauses(async |meter| pairs::pairs(&"(1, 1) (1, 2) ".repeat(LENGTH / 8), meter).await);
    let batches = pairs.len() / BATCH;
    let (count, steps) = pauses(async move |meter| lists::steps(&pairs, false, meter).await);
    assert!(count >= 2 * batches, "{count}");
    let (count, _) = pauses(async move |meter| lists::lists(&steps, meter).await.len());
    assert!(count >= batches - 1, "{count}");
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
        assert_eq!(pauses(async |meter| output::without_colours(text, meter).await).1.trim(), "R[1x");
    }
}

#[test]
fn a_long_output_is_checked_in_slices() {
    let corridor = maze(&format!("S{}E", ".".repeat(50_000)));
    let log: String = (0..50_002).map(|col| format!("enter (0, {col})\n")).collect();
    for text in [log, "R".repeat(50_001), "right ".repeat(50_001), format!("S{}E", "*".repeat(50_000))] {
        let mut job = check(
            Request::new(Planner::new(corridor.clone()), Assignment::default()),
            text,
            Budget::default(),
        );
        let (pauses, report) = (0..).find_map(|pauses| Some((pauses, job.resume(1000)?.unwrap()))).unwrap();
        assert!(
            pauses > 50 && report.escapes && report.shortest == Some(50_001),
            "{pauses}: {}",
            report.verdict
        );
    }
}
