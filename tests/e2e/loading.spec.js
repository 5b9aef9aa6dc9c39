// The page either loads, or says why it has not.
import { User, expect, maze, test } from "./page.js";

// The loader must cope where the service worker is refused.
test.use({ serviceWorkers: "allow" });

const why = (frame) => frame.getByRole("alert").filter({ hasText: "Maze Escape has not loaded" });

test.describe("in a sandboxed frame", () => {
  async function embed(user, sandbox) {
    await user.open(maze("S..E"));
    await user.press("Share");
    await expect(user.field("Embed in a course page")).toHaveValue(/<iframe/);
    const snippet = await user.field("Embed in a course page").inputValue();
    user.site.overrides.set("course.html", `<link rel=icon href=icons/icon.svg>${snippet.replace("<iframe", `<iframe sandbox="${sandbox}"`)}`);
    await user.page.goto(`${user.site.url}course.html`);
    return user.page.frameLocator("iframe");
  }

  async function expectToWork(frame) {
    await frame.getByRole("button", { name: "Skip to end" }).click();
    await expect(frame.getByRole("status")).toContainText("Escaped in 3 moves");
  }

  test("it works where the host allows other origins", async ({ user, site }) => {
    site.quirks.add((_, response) => response.setHeader("access-control-allow-origin", "*"));
    await expectToWork(await embed(user, "allow-scripts"));
  });

  test("it works where the frame keeps its origin", async ({ user }) => {
    await expectToWork(await embed(user, "allow-scripts allow-same-origin"));
  });

  test("it otherwise names both remedies", async ({ user }) => {
    await expect(why(await embed(user, "allow-scripts"))).toContainText(/allow-same-origin.*Access-Control-Allow-Origin/);
    user.faults.length = 0;
  });

  test("it asks for scripts where there are none", async ({ user }) => {
    const message = (await embed(user, "")).locator("noscript p");
    await expect(message).toBeVisible();
    expect(await message.innerText()).toContain("allow-scripts");
    user.faults.length = 0;
  });
});

for (const file of ["page.js", "page_bg.wasm"]) {
  test(`a missing ${file} is named`, async ({ page, site }) => {
    site.quirks.add((name, response) => name === file && Boolean(response.writeHead(404).end()));
    await page.goto(site.url);
    await expect(why(page)).toContainText(new RegExp(`did not arrive.*${file}`));
  });
}

test("a damaged module is reported", async ({ page, site }) => {
  site.overrides.set("page_bg.wasm", "not a module");
  await page.goto(site.url);
  await expect(why(page)).toContainText("damaged file");
});

test("a browser without WebAssembly is told so", async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.url);
  await expect(why(page)).toContainText("WebAssembly turned off");
});

test("a page opened from a file asks for a server", async ({ page }) => {
  await page.goto(new URL("../../dist/index.html", import.meta.url).href);
  await expect(why(page)).toContainText("web server");
});

test("a slow host is reported until the page has loaded", async ({ page, site }) => {
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  site.quirks.add((name) => name === "page_bg.wasm" && answered);
  await page.clock.install();
  await page.goto(site.url);
  await page.clock.fastForward("01:00");
  await expect(why(page)).toContainText("still waiting");
  answer();
  await new User(page, site).ready();
  await expect(why(page)).toBeHidden();
});
