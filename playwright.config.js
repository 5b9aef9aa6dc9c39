import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/e2e/chromium.js";

export default defineConfig({
  testDir: "tests",
  snapshotPathTemplate: "{testDir}/{testFileDir}/pictures/{arg}{ext}",
  updateSnapshots: "none",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  // Generous, so that a busy machine fails nothing: speed is for the benchmarks to show.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  // Storing the site for use offline takes each visit a while, so only the tests of that allow it.
  use: { viewport: { width: 1280, height: 800 }, serviceWorkers: "block", launchOptions },
});
