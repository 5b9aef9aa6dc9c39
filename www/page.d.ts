/** The module that Trunk builds from src/main.rs. Loading it mounts the page. */
export default function init(options?: { module_or_path: WebAssembly.Module }): Promise<unknown>;
