//! The page's entry point. It is apart from the library so that importing the package touches no DOM.

fn main() {
    #[cfg(target_arch = "wasm32")]
    maze_escape::mount();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("The page runs in a browser: start it with scripts/serve.");
}
