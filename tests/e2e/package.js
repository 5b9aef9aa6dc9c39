// The built JavaScript package, ready to use.
import fs from "node:fs";
import { initSync } from "../../pkg/maze_escape.js";

initSync({ module: fs.readFileSync(new URL("../../pkg/maze_escape_bg.wasm", import.meta.url)) });

export * from "../../pkg/maze_escape.js";
