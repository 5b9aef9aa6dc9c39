// After one visit the page opens whatever the host does, and still gets its new releases.
import fs from "node:fs";
import { User, expect, maze, test } from "./page.js";

test.use({ serviceWorkers: "allow" });

const built = (name) => fs.readFileSync(new URL(`../../dist/${name}`, import.meta.url), "utf8");
const answer = (response, status, headers) => Boolean(response.writeHead(status, headers).end());

/** Serves a release in which the markup, the loader and two files that are loaded later all give its number. */
function publish(site, number) {
  const list = [...JSON.parse(built("files.json")), "late-worker.js", "late.js"];
  site.overrides.set("files.json", JSON.stringify(list));
  site.overrides.set("index.html", built("index.html").replace("<html", `<html data-release="${number}"`));
  site.overrides.set("boot.js", `${built("boot.js")}\nwindow.release = ${number};`);
  site.overrides.set("late-worker.js", `import("./late.js").then((late) => postMessage([${number}, late.default]));`);
  site.overrides.set("late.js", `export default ${number};`);
}

/** The releases that the page's files come from. */
function releases(page) {
  return page.evaluate(async () => {
    const worker = new Worker("late-worker.js", { type: "module" });
    const { data } = await new Promise((heard) => worker.addEventListener("message", heard));
    worker.terminate();
    return [...new Set([Number(document.documentElement.dataset.release), window.release, ...data])];
  });
}

async function firstVisit(page, site, url = site.url) {
  publish(site, 1);
  const user = new User(page, site);
  await user.visit(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  return user;
}

async function sendToBrowser(page, ...commands) {
  const devtools = await page.context().newCDPSession(page);
  for (const command of commands) await devtools.send(command);
}

async function expectStoredCopy(user) {
  await sendToBrowser(user.page, "Network.clearBrowserCache");
  await user.reload();
  await user.open(maze("S.E"));
  await user.press("Shortest path");
  await expect(user.status).toContainText("Escaped in 2 moves");
  expect(await releases(user.page)).toEqual([1]);
}

/** On a busy machine a release can take more than one visit to arrive, but no visit may see a mixture. */
async function expectToArrive(user, number) {
  for (let found; found?.[0] !== number; ) {
    await user.reload();
    found = await releases(user.page);
    expect(found).toHaveLength(1);
  }
}

test("the page can be installed", async ({ page, site, context }) => {
  await firstVisit(page, site);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map((error) => error.errorId).filter((id) => id !== "in-incognito")).toEqual([]);
});

test("the build lists all its files but Pyodide for the service worker", () => {
  const entries = fs.readdirSync(new URL("../../dist/", import.meta.url), { recursive: true });
  const files = entries.filter((name) => /\w\.\w+$/.test(name) && !name.startsWith("pyodide-") && !["files.json", "offline.js"].includes(name));
  expect(JSON.parse(built("files.json")).sort()).toEqual(files.sort());
});

const outages = {
  "answers 503": (_, response) => answer(response, 503),
  "answers 404": (_, response) => answer(response, 404),
  "never answers": () => true,
  "never finishes an answer": (_, response) => Boolean(response.writeHead(200).write(" ") || true),
  "drops each connection": (_, response) => Boolean(response.destroy()),
  "fails for one file": (name, response) => name === "page_bg.wasm" && answer(response, 503),
};
for (const [what, outage] of Object.entries(outages)) {
  test(`while the host ${what} the stored copy opens, and afterwards the new release`, async ({ page, site }) => {
    const user = await firstVisit(page, site);
    publish(site, 2);
    site.quirks.add(outage);
    await expectStoredCopy(user);
    site.quirks.clear();
    await expectToArrive(user, 2);
  });
}

const habits = {
  "is a plain one": [() => false],
  "sends Vary": [(_, response) => response.setHeader("vary", "Accept, Origin, User-Agent")],
  "sends Vary: *": [(_, response) => response.setHeader("vary", "*")],
  "redirects its folder to the page": [(name, response) => name === "" && answer(response, 302, { location: "index.html" })],
  "redirects the page to its folder": [(name, response) => name === "index.html" && answer(response, 308, { location: "./" })],
  "has no directory index": [(name, response) => name === "" && answer(response, 403), "index.html"],
  "is asked with a query": [() => false, "?from=course"],
};
for (const [what, [habit, address = ""]] of Object.entries(habits)) {
  test(`with a host that ${what}, the page works offline and gets new releases`, async ({ page, site }) => {
    site.quirks.add(habit);
    const user = await firstVisit(page, site, site.url + address);
    const outage = outages["drops each connection"];
    site.quirks.clear();
    site.quirks.add(outage);
    await expectStoredCopy(user);
    site.quirks.clear();
    site.quirks.add(habit);
    publish(site, 2);
    await expectToArrive(user, 2);
    site.stop();
    await user.visit(site.url);
    expect(await releases(page)).toEqual([2]);
  });
}

test("a host that changes the page at each request does not keep it from being stored", async ({ page, site }) => {
  let requests = 0;
  site.quirks.add(() => void site.overrides.set("index.html", `${site.overrides.get("index.html")}<!-- ${requests++} -->`));
  const user = await firstVisit(page, site);
  site.stop();
  await expectStoredCopy(user);
});

test("an open page keeps its release when another tab gets the next, which is then the only one kept", async ({ page, site, context }) => {
  await firstVisit(page, site);
  const other = new User(await context.newPage(), site);
  await other.visit();
  publish(site, 2);
  await expectToArrive(other, 2);
  await sendToBrowser(page, "ServiceWorker.enable", "ServiceWorker.stopAllWorkers");
  expect(await releases(page)).toEqual([1]);

  await page.close();
  await expect(async () => {
    await other.reload();
    const copies = await other.page.evaluate(async () =>
      Promise.all((await caches.keys()).map(async (cacheName) => Boolean(await caches.match("boot.js", { cacheName })))));
    expect(copies.filter(Boolean)).toHaveLength(1);
  }).toPass();
});

test("a release published during a download is not mixed with the one before", async ({ page, site }) => {
  const user = await firstVisit(page, site);
  publish(site, 2);
  site.quirks.add((name) => void (name === "index.html" && publish(site, 3)));
  await expectToArrive(user, 3);
});

test("a release that is too slow for one visit is there for the next", async ({ page, site }) => {
  const user = await firstVisit(page, site);
  publish(site, 2);
  let send;
  const sent = new Promise((resolve) => (send = resolve));
  site.quirks.add((name) => name === "page_bg.wasm" && sent);
  await user.reload();
  expect(await releases(page)).toEqual([1]);
  // From here on no new download can begin.
  site.quirks.add((name, response) => name === "files.json" && answer(response, 503));
  send();
  await expectToArrive(user, 2);
});

test("with storage full, a new release comes from the host", async ({ page, site, context }) => {
  const user = await firstVisit(page, site);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.url).origin, quotaSize: 1 });
  publish(site, 2);
  await expectToArrive(user, 2);
});

test("another site that takes the folder is shown", async ({ page, site }) => {
  await firstVisit(page, site);
  site.overrides.set("index.html", "<title>Another site</title>");
  site.quirks.add((name, response) => name === "files.json" && answer(response, 404));
  await expect(async () => {
    await page.reload();
    expect(await page.title()).toBe("Another site");
  }).toPass();
});
