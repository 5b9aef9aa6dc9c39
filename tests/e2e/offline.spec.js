import fs from "node:fs";
import { expect, maze, test } from "./page.js";

const name = (page) => page.locator("#maze-name");

test("after one visit the page works with the server stopped", async ({ user, page, site, context }) => {
  await user.open(maze("S.E", "Offline"));
  await page.evaluate(() => navigator.serviceWorker.ready);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map((error) => error.errorId).filter((id) => id !== "in-incognito")).toEqual([]);
  await devtools.send("Network.clearBrowserCache");
  site.stop();
  await user.reload();
  await expect(name(page)).toHaveText("Offline");
  await user.press("Shortest path");
  await expect(user.status).toContainText("Escaped in 2 moves");
});

test("a new release is picked up on the next visit", async ({ user, page, site }) => {
  await page.evaluate(() => navigator.serviceWorker.ready);
  const boot = fs.readFileSync(new URL("../../dist/boot.js", import.meta.url), "utf8");
  site.overrides.set("boot.js", `${boot}\ndocument.title = "Next release";`);
  await page.goto("about:blank");
  await user.visit();
  await expect(page).toHaveTitle("Next release");
});
