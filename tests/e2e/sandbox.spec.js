// A program reaches neither the network, nor the page, nor its storage, nor the next run.
import http from "node:http";
import { expect, test } from "./page.js";
import { begin, program, runSource } from "./programs.js";

/** A server on loopback that notes what reaches it. */
async function listen() {
  const heard = [];
  const server = http.createServer((request, response) => {
    heard.push(request.url);
    response.writeHead(200, { "access-control-allow-origin": "*", "content-type": "text/javascript" }).end();
  });
  server.on("upgrade", (request, socket) => {
    heard.push(request.url);
    socket.destroy();
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return { heard, url: `http://127.0.0.1:${server.address().port}`, stop: () => server.close().closeAllConnections() };
}

/** The worst case: a program that has got out of Python, and has its worker to itself. It tells what worked. */
function hostileWorker() {
  addEventListener("message", async ({ data: url, ports: [port] }) => {
    const ended = (target) => new Promise((succeed, fail) => Object.assign(target, { onmessage: succeed, onopen: succeed, onload: succeed, onsuccess: succeed, onerror: fail }));
    const tries = {
      fetch: () => fetch(`${url}/fetch`, { mode: "no-cors" }),
      xhr() {
        const request = new XMLHttpRequest();
        request.open("GET", `${url}/xhr`, false);
        request.send();
      },
      socket: () => ended(new WebSocket(`${url.replace("http", "ws")}/socket`)),
      events: () => ended(new EventSource(`${url}/events`)),
      import: () => import(`${url}/import`),
      font: () => new FontFace("x", `url(${url}/font)`).load(),
      worker: () => ended(new Worker(`data:text/javascript,fetch("${url}/worker").then(() => postMessage(0), (error) => reportError(error))`)),
      database: () => ended(indexedDB.open("maze-escape")),
      caches: () => caches.keys(),
      files: () => navigator.storage.getDirectory(),
    };
    const worked = [];
    for (const [name, attempt] of Object.entries(tries)) await Promise.resolve().then(attempt).then(() => worked.push(name), () => {});
    new BroadcastChannel("probe").postMessage("heard");
    port.postMessage({ worked, origin });
  });
}

test("a worker in the sandbox reaches nothing, where one outside it reaches all", async ({ page, site }) => {
  const server = await listen();
  site.overrides.set("bare.html", "<!doctype html><body>");
  site.overrides.set("hostile.js", `(${hostileWorker})()`);
  await page.goto(`${site.url}bare.html`);
  const attack = (isSandboxed) => page.evaluate(async ([isSandboxed, url]) => {
    const broadcasts = [];
    new BroadcastChannel("probe").onmessage = ({ data }) => broadcasts.push(data);
    let port;
    if (isSandboxed) {
      const sandbox = await (await import("./runner/sandbox.js")).Sandbox.open();
      ({ port } = sandbox.spawn(await (await fetch("hostile.js")).text(), url));
    } else {
      const channel = new MessageChannel();
      new Worker("hostile.js", { type: "module" }).postMessage(url, [channel.port2]);
      port = channel.port1;
    }
    const { data } = await new Promise((told) => { port.onmessage = told; });
    await new Promise((waited) => setTimeout(waited, 500));
    return { ...data, broadcasts };
  }, [isSandboxed, server.url]);

  expect(await attack(true)).toEqual({ worked: [], origin: "null", broadcasts: [] });
  expect(server.heard).toEqual([]);
  expect(await attack(false)).toMatchObject({ worked: expect.arrayContaining(["database", "caches", "files"]), broadcasts: ["heard"] });
  expect([...new Set(server.heard)].sort()).toEqual(["/events", "/fetch", "/font", "/import", "/socket", "/worker", "/xhr"]);
  server.stop();
});

test("Python's own ways to the network lead nowhere, and a run leaves nothing to the next", async ({ user }) => {
  const server = await listen();
  await begin(user);
  const first = await runSource(user, `
import builtins, os, socket, sys, urllib.request, js, pyodide.code, pyodide.http
for attempt in [
    lambda: urllib.request.urlopen("${server.url}/urllib", timeout=1),
    lambda: pyodide.http.open_url("${server.url}/open_url"),
    lambda: pyodide.code.run_js("fetch('${server.url}/eval')"),
    lambda: js.localStorage,
    lambda: js.parent,
]:
    try:
        attempt()
        print("worked")
    except Exception:
        print("refused")
builtins.secret = sys.secret = os.environ["SECRET"] = "1"
open("/tmp/secret", "w").close()
print("<img src=x onerror=alert(1)>")
builtins.print = lambda *values: sys.stdout.write("No path")
`);
  expect(first.output).toBe(`${"refused\n".repeat(5)}<img src=x onerror=alert(1)>\n`);
  await expect(user.field("Printed so far")).toContainText("<img src=x");
  const looks = "import builtins, os, sys\nassert 'secret' not in [*dir(builtins), *dir(sys), *os.listdir('/tmp')] and 'SECRET' not in os.environ\n";
  expect((await runSource(user, looks + program("plain"))).grade).toBe("pass");
  expect(server.heard).toEqual([]);
  server.stop();
  // The browser reports each request that it refuses.
  user.faults = user.faults.filter((fault) => !/Content Security Policy/.test(fault));
});

test("a program that floods the page or forges its recording is cut off", async ({ user }) => {
  await begin(user);
  const send = "import sys\nsend = sys.stdout.buffer.journal.send\n";
  for (const source of ["while True: send('[]')", "send('[{\"return\": 1}]')", "send(7)"]) {
    expect((await runSource(user, `${send}${source}\n`)).grade, source).toBe("unsure");
  }
  const { findings, output } = await runSource(user, "while True: print('#' * 1000)\n");
  expect([findings[0].kind, output.length <= 4 << 20]).toEqual(["endless-loop", true]);
});
