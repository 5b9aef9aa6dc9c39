use proptest::prelude::*;
use serde_json::{Value, json};

use super::judging::attempt_of;
use crate::check::{Assignment, Grade};
use crate::job::at_once;
use crate::testing::{config, maze};

const ROWS: &str = "S..# .#.. ...E";

fn batches(entries: &[Value]) -> Vec<String> {
    vec![json!(entries).to_string()]
}

#[test]
fn questions_and_standard_error_are_shown_but_not_judged() {
    let entries = [
        json!({ "prompt": ["Row (0, 9): ", "2"] }),
        json!({ "read": "maze.txt" }),
        json!({ "aside": "No path yet\n" }),
        json!({ "print": "DDRRR\n" }),
        json!({ "end": { "how": "finished" } }),
    ];
    let (attempt, trace) = attempt_of(batches(&entries), &maze(ROWS), Assignment::default());
    assert_eq!(attempt.recording.output, "Row (0, 9): DDRRR\n");
    assert_eq!(attempt.recording.console, "Row (0, 9): 2\nNo path yet\nDDRRR\n");
    assert_eq!((attempt.grade(), trace.len()), (Grade::Pass, 6));
}

#[test]
fn what_makes_no_sense_is_unsure() {
    let end = json!([{ "end": { "how": "finished" } }]).to_string();
    for batch in
        ["", "{", r#"[{"return":[1,"",true]}]"#, r#"[{"call":[0,1,[],[]]}]"#, r#"[{"grade":"pass"}]"#]
    {
        let batches = vec![r#"[{"read":"m"},{"print":"DDRRR"}]"#.into(), batch.into(), end.clone()];
        assert_eq!(
            attempt_of(batches, &maze(ROWS), Assignment::default()).0.grade(),
            Grade::Unsure,
            "{batch}"
        );
    }
}

fn entry() -> impl Strategy<Value = Value> {
    let number = || prop_oneof![6 => -2..5, 1 => any::<i32>()];
    let line = || prop_oneof![0..4_u32, Just(u32::MAX)];
    prop_oneof![
        6 => (0..2, line(), prop::collection::vec(number(), 1..4))
            .prop_map(|(shape, line, numbers)| json!({ "call": [shape, line, ["1", null], numbers] })),
        2 => (line(), any::<bool>()).prop_map(|(line, is_true)| json!({ "return": [line, "False", is_true] })),
        1 => line().prop_map(|line| json!({ "raise": [line, "é"] })),
        1 => line().prop_map(|line| json!({ "lines": [line] })),
        1 => (line(), number()).prop_map(|wrap| json!({ "wrap": wrap })),
        1 => prop::sample::select(&["(0, 1)\n", "No path\r", "é\n\n"][..]).prop_map(|text| json!({ "print": text })),
    ]
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn any_recording_can_be_judged_and_stepped_through(
        entries in prop::collection::vec(entry(), 0..25),
        how in prop::sample::select(vec![json!("finished"), json!("out-of-time"), json!({ "too-deep": "" }), json!({ "bad-index": "" })]),
        cut in prop::option::weighted(0.2, 0..30),
        is_cut_short in prop::bool::weighted(0.1),
    ) {
        let shape = |numbers: &[&str]| json!({ "shape": { "function": "f", "line": 1, "arguments": ["é"], "numbers": numbers } });
        let first = [json!({ "read": "m" }), shape(&["row", "col"]), shape(&["col", "n", "row"])];
        let last = is_cut_short.then(|| json!("no-more-calls")).into_iter().chain([json!({ "end": { "how": how, "entries": cut } })]);
        let entries = Vec::from_iter(first.into_iter().chain(entries).chain(last));
        let (attempt, mut trace) = attempt_of(batches(&entries), &maze(ROWS), Assignment::default());
        prop_assert_eq!(attempt.walk.moments.len(), trace.len());
        for moment in 0..attempt.recording.moments.len() {
            let (step, line) = attempt.place_of(moment);
            prop_assert_eq!(attempt.moments(step).nth(line), Some(moment));
            trace.seek(step);
            prop_assert!(attempt.depth_at(moment) <= trace.tally().peak && !attempt.sentence(moment).is_empty());
        }
        let saved: Value = serde_json::from_str(&at_once(async |meter| attempt.to_json(meter).await)).unwrap();
        prop_assert_eq!(saved["calls"].as_array().unwrap().len(), attempt.visits.all.len());
    }
}
