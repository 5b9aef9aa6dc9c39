//! The call tree. The style sheet places each call by its row and column, and draws the line from its caller.

use super::calls;
use crate::app::App;
use crate::teach::{self, Fate, LineStep, Tree};
use crate::trace::Discipline;
use crate::web::dom::{Node, id};

pub fn render(app: &App, step: Option<&LineStep>) {
    let attempt = app.solve.attempt();
    let timeline = app.solve.timeline().filter(|_| attempt.is_none_or(|attempt| attempt.solver.is_some()));
    let Tree { nodes, above } =
        timeline.map(|timeline| teach::tree(timeline, step.and_then(|step| step.callee))).unwrap_or_default();
    id("tree-note").show(nodes.is_empty() || above > 0).text(&match above {
        0 => "Each call appears here, under the call that made it.".into(),
        _ => format!("{above} earlier calls lie above."),
    });
    let by_line =
        attempt.zip(app.solve.moment()).filter(|_| app.solve.goes_by_line() || app.solve.is_at_end());
    let open = timeline.map_or(0, |timeline| timeline.calls().len());
    let own_depth = by_line.map(|(attempt, moment)| attempt.depth_at(moment).min(open));
    let depth = step.map(LineStep::height).or(own_depth).unwrap_or(open);
    let pointed = app.stage.pointed;
    let mut in_focus = None;
    id("tree").list("node-template", nodes.len(), &mut |index, item| {
        let Some(timeline) = timeline else { return };
        let node = nodes[index];
        let is_current = node.fate == Fate::InProgress && above + node.row + 1 == depth;
        let own_call = attempt.and_then(|attempt| Some((attempt, attempt.call_of_step(node.step)?)));
        let fate = match node.fate {
            Fate::InProgress if above + node.row < depth => "in progress",
            Fate::InProgress => "returned true",
            Fate::Returned if own_call.is_some_and(|(it, call)| it.recording.calls[call].succeeds()) => {
                "returned true"
            }
            Fate::Returned if timeline.discipline == Discipline::Unmarking => "returned",
            Fate::Returned => "returned false",
        };
        let place = [
            ("--row", node.row + 1),
            ("--column", node.column + 1),
            ("--reach", node.column - node.caller_column),
        ];
        place.iter().for_each(|(name, value)| _ = item.style(name, &value.to_string()));
        let folded = if node.folded > 0 { format!("+{}", node.folded) } else { String::new() };
        let call = match own_call {
            Some((attempt, call)) => {
                let result = attempt.recording.calls[call].result.as_ref().filter(|_| fate != "in progress");
                let fate = result.map_or("in progress".into(), |result| format!("returned {}", result.text));
                format!("{}, {fate}", attempt.whole_call_text(call))
            }
            None => format!("{}, {fate}", teach::call_text(timeline, node.cell)),
        };
        let label =
            format!("{call}{}", if node.folded > 0 { format!(", {folded} calls") } else { String::new() });
        let button = item.set("data-fate", fate).set("data-folded", &folded).child(0);
        let pair = timeline.maze().pair(node.cell);
        let shown = pair.trim_matches(['(', ')']);
        button.text(shown).set_value(&node.step.to_string());
        button.set("data-cell", &calls::cell_key(timeline.maze(), node.cell));
        // Voice control knows a button by what it shows.
        button.set("aria-label", &format!("{shown}: {label}"));
        button.set("title", &label).state("aria-current", is_current);
        button.flag("data-pointed", pointed == Some(node.cell));
        if pointed == Some(node.cell) || (is_current && in_focus.is_none()) {
            in_focus = Some((item, node.step));
        }
    });
    // While the pointer is on the tree, it must stay where it is.
    if let Some((item, began)) = in_focus.filter(|_| id("tree-scroller").0.matches(":hover") != Ok(true)) {
        let key = format!("{began} {} {depth} {:?}", app.solve.position(), app.stage.camera.canvas());
        if id("tree").is_outdated(&key) {
            scroll_to(&item);
        }
    }
}

/// Within the tree alone: the page must not move.
fn scroll_to(item: &Node) {
    let (view, item) = (id("tree-scroller").0, &item.0);
    let within =
        |now: i32, start: i32, size: i32, room: i32| now.min(start - size).max(start + 2 * size - room);
    view.set_scroll_top(within(
        view.scroll_top(),
        item.offset_top(),
        item.offset_height(),
        view.client_height(),
    ));
    view.set_scroll_left(within(
        view.scroll_left(),
        item.offset_left(),
        item.offset_width(),
        view.client_width(),
    ));
}
