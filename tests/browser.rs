//! The page, mounted in a real browser: `wasm-pack test --headless --chrome`, or `--firefox`.

#![cfg(target_arch = "wasm32")]

use js_sys::{Function, Promise};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{CanvasRenderingContext2d, Document, HtmlCanvasElement, HtmlElement};

use maze_escape::{Algorithm, Budget, Maze, Order, Solver};

wasm_bindgen_test_configure!(run_in_browser);

fn document() -> Document {
    web_sys::window().unwrap().document().unwrap()
}

fn element(selector: &str) -> HtmlElement {
    document().query_selector(selector).unwrap().expect(selector).unchecked_into()
}

fn fill(selector: &str, value: &str) {
    js_sys::Reflect::set(&element(selector), &"value".into(), &value.into()).unwrap();
}

async fn until(what: &str, is_so: impl Fn() -> bool) {
    for _ in 0..1000 {
        if is_so() {
            return;
        }
        let mut wait = |wake: Function, _| {
            gloo_timers::callback::Timeout::new(15, move || _ = wake.call0(&wake)).forget();
        };
        JsFuture::from(Promise::new(&mut wait)).await.unwrap();
    }
    panic!("never saw {what}; the status is {:?}", element("[role=status]").text_content());
}

async fn status_begins(words: &str) {
    until(words, || element("[role=status]").text_content().unwrap().starts_with(words)).await;
}

fn has_pixel(colour: [u8; 4]) -> bool {
    let canvas: HtmlCanvasElement = element("canvas").unchecked_into();
    let context: CanvasRenderingContext2d = canvas.get_context("2d").unwrap().unwrap().unchecked_into();
    let image = context.get_image_data(0.0, 0.0, canvas.width().into(), canvas.height().into());
    image.is_ok_and(|image| image.data().chunks(4).any(|pixel| pixel == colour))
}

#[wasm_bindgen_test]
async fn the_page_opens_solves_plays_and_makes_mazes() {
    let markup = include_str!("../index.html").split_once("<body>").unwrap().1;
    let styles = [
        include_str!("../www/styles/theme.css"),
        include_str!("../www/styles/controls.css"),
        include_str!("../www/styles/layout.css"),
        include_str!("../www/styles/lesson.css"),
    ];
    // The test runner's own elements must stay.
    let body = document().body().unwrap();
    body.insert_adjacent_html("afterbegin", &format!("<style>{}</style>{markup}", styles.concat())).unwrap();
    maze_escape::mount();
    status_begins("Click a cell").await;
    element("[value=light]").click();

    fill("#pasted", "#######\n#.....#\n#.###.#\n#.###.E\n#######");
    element("#paste button").click();
    fill("#row", "1");
    fill("#column", "1");
    element("#place button").click();
    element("#skip").click();
    status_begins("Escaped in 7 moves").await;
    let (green, red) = ([0x12, 0x99, 0x4a, 255], [0xe0, 0x33, 0x3a, 255]);
    until("the trails", || has_pixel(green) && has_pixel(red)).await;

    element("[value=play]").click();
    element("[data-action=move][value=U]").click();
    status_begins("A wall is in the way").await;
    element("#hint").click();
    status_begins("Hint: go right").await;

    // One seed gives one maze in every browser.
    element("[value=make]").click();
    for (kind, moves) in [
        ("backtracker", 329),
        ("prim", 125),
        ("kruskal", 165),
        ("wilson", 201),
        ("division", 241),
        ("puzzle", 638),
    ] {
        for (field, value) in [("#generator", kind), ("#height", "61"), ("#width", "61"), ("#seed", "7")] {
            fill(field, value);
        }
        element("#generate button").click();
        status_begins(&format!("Solvable in {moves} moves")).await;
    }
}

#[wasm_bindgen_test]
fn recursion_goes_two_million_calls_deep() {
    let maze = Maze::parse(format!("; maze-escape 1\nS{}E", ".".repeat(2_000_000))).unwrap();
    let mut solver = Solver::new(&maze, None, Algorithm::Backtrack, Order::default()).unwrap();
    let outcome = solver.finish(Budget::time(std::time::Duration::from_secs(120)));
    assert_eq!(outcome.moves().map(<[_]>::len), Some(2_000_001));
}
