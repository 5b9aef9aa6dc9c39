import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "pkg", "target", "fuzz", "test-results"] },
  js.configs.recommended,
  { files: ["www/**"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  // These run in Node, and hand functions to the browser.
  { ignores: ["www/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
