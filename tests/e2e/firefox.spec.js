// Playwright cannot drive a stock Firefox, so this speaks WebDriver to geckodriver.
import { spawn } from "node:child_process";
import { expect, test } from "./page.js";
import { FORKS, PATIENCE, program, recordWithCPython } from "./programs.js";

test("a program runs in Firefox, with CPython's calls", async ({ site }) => {
  const driver = spawn("geckodriver", ["--port", "0", "--websocket-port", "0"]);
  const address = await new Promise((listening, fail) => {
    driver.on("error", fail).stdout.on("data", (text) => /Listening on (\S+)/.exec(text)?.slice(1).forEach(listening));
  });
  driver.stderr.resume();
  const ask = async (path, body, method = "POST") => {
    const request = { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://${address}/session${path}`, request)).json();
    expect(value?.error, value?.message).toBeUndefined();
    return value;
  };
  const { sessionId } = await ask("", { capabilities: { alwaysMatch: { "moz:firefoxOptions": { args: ["-headless"] } } } });
  const inPage = (work, ...args) => ask(`/${sessionId}/execute/sync`, { script: `return (${work})(...arguments)`, args });
  const text = (selector) => inPage((selector) => document.querySelector(selector).textContent, selector);
  const click = (selector) => inPage((selector) => document.querySelector(selector).click(), selector);
  const pick = (selector, name, contents) => inPage((selector, name, contents) => {
    const data = new DataTransfer();
    data.items.add(new File([contents], name));
    Object.assign(document.querySelector(selector), { files: data.files }).dispatchEvent(new Event("change"));
  }, selector, name, contents);
  try {
    const source = program("method_x_y");
    await ask(`/${sessionId}/url`, { url: site.url });
    await expect.poll(() => text("#maze-size")).toContain("×");
    await pick("#file", "maze.txt", FORKS);
    await expect.poll(() => text("#maze-name")).toBe("maze.txt");
    await click("#my-program");
    await pick("#program-file", "solver.py", source);
    await click(".program-tools .primary");
    await expect.poll(() => text("#headline"), PATIENCE).toBe("Your program is right on this maze");

    await inPage(() => {
      HTMLAnchorElement.prototype.click = () => {};
      URL.createObjectURL = (file) => String(file.text().then((text) => { document.title = text; }));
    });
    await click("#save-trace");
    await expect.poll(() => text("title")).toContain("calls");
    const { calls, output } = JSON.parse(await text("title"));
    expect({ calls: calls.map(({ row, col }) => ({ row, col })), output, error: null }).toEqual(recordWithCPython({ source, solver: ["walk", "y, x"] }));
  } finally {
    await ask(`/${sessionId}`, undefined, "DELETE");
    driver.kill();
  }
});
