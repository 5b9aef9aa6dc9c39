//! The lists that say what an output is held to. A form has them under the ids `…-task`, `…-order`, `…-algorithm`
//! and `…-length`.

use super::searches::label;
use crate::app::markup::{name, named};
use crate::check::{Assignment, Task};
use crate::maze::MoveRules;
use crate::search::{Algorithm, Order};
use crate::web::dom::{Node, id};

fn list(form: &str, part: &str) -> Node {
    id(&format!("{form}-{part}"))
}

pub fn offer_tasks(form: &str) {
    list(form, "task").options(&Task::ALL.map(|task| (task.key().into(), task.label().into())));
}

pub fn prepare(form: &str) {
    offer_tasks(form);
    let mut searches = Algorithm::ALL.into_iter().map(|it| (it.key().into(), label(it).into()));
    offer(&list(form, "algorithm"), "Any search", &mut searches);
}

fn offer(list: &Node, any: &str, options: &mut dyn Iterator<Item = (String, String)>) {
    list.options(&Vec::from_iter([(String::new(), any.into())].into_iter().chain(options)));
}

pub fn render(form: &str, assignment: Assignment, rules: MoveRules) {
    let orders = list(form, "order");
    if orders.is_outdated(&format!("{} {}", name(assignment.order), rules.letters())) {
        let mut choices = Order::choices(rules);
        choices.extend(assignment.order.filter(|order| !choices.contains(order)));
        offer(
            &orders,
            "In any order",
            &mut choices.iter().map(|order| (order.to_string(), order.within(rules).names())),
        );
    }
    orders.set_value(&name(assignment.order));
    list(form, "task").set_value(assignment.task.key());
    list(form, "algorithm").set_value(&name(assignment.algorithm));
    list(form, "length").set_value(&name(assignment.length_in));
}

/// What the lists now say.
pub fn chosen(form: &str) -> Assignment {
    Assignment {
        task: named(&list(form, "task").value()).unwrap_or_default(),
        order: list(form, "order").value().parse().ok(),
        algorithm: named(&list(form, "algorithm").value()),
        length_in: named(&list(form, "length").value()),
        read_as: None,
    }
}
