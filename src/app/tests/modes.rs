use std::time::Duration;

use super::tab::Tab;
use crate::app::Action;
use crate::maze::Cell;

#[test]
fn by_default_the_person_takes_a_step_every_half_second() {
    let mut tab = Tab::with("........E");
    tab.act(Action::Choose(Cell::new(0, 0)));
    let positions = [400, 150, 400, 100].map(|ms| {
        tab.advance(Duration::from_millis(ms));
        tab.solve.position()
    });
    assert_eq!(positions, [1, 2, 2, 3]);
}

#[test]
fn zooming_keeps_the_cell_under_the_pointer() {
    let mut camera = Tab::with(&format!("SE{0} ..{0}", ".".repeat(40))).stage.camera.clone();
    let point = (200.0, 210.0);
    let cell = camera.place_under(point).map(|(col, row)| (col as usize, row as usize));
    camera.zoom(3.0, Some(point));
    assert!(
        cell.is_some() && camera.place_under(point).map(|(col, row)| (col as usize, row as usize)) == cell
    );
    camera.pan((1e9, 1e9));
    assert!(camera.window(0).contains(Cell::new(0, 0)));
}
