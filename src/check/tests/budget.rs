use super::*;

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
