// Starts the WebAssembly module, which runs the page, and reports what it cannot report itself.
// This is not a module script, because a sandboxed frame runs none of those unless the host allows it.

const PATIENCE_MS = 20_000;
const crash = /** @type {HTMLElement} */ (document.getElementById("crash"));
const notLoaded = /** @type {HTMLElement} */ (document.getElementById("not-loaded"));

/** @param {unknown} cause */
function showCrash(cause) {
  // After a panic the module has already shown its own, better message.
  if (crash.hidden) {
    document.querySelector("dialog[open]")?.remove();
    document.getElementById("crash-cause")?.replaceChildren(String(cause));
    crash.hidden = false;
  }
}

/** @param {string} why */
function showNotLoaded(why) {
  notLoaded.querySelector("p")?.replaceChildren(why);
  notLoaded.hidden = false;
}

/** @param {unknown} error */
function explain(error) {
  if (location.protocol === "file:") {
    return "Browsers do not run it from a file. Put its folder on a web server.";
  }
  if (!window.WebAssembly || error instanceof WebAssembly.CompileError) {
    return `This browser is too old or has WebAssembly turned off, or the host sent a damaged file. (${error})`;
  }
  if (window.origin === "null") {
    return "It is in a sandboxed frame. Add “allow-same-origin” to the frame's sandbox, or have its host send " +
      `“Access-Control-Allow-Origin: *”. (${error})`;
  }
  return `One of its files did not arrive. Check the connection, then reload. (${error})`;
}

async function start() {
  const waiting = setTimeout(showNotLoaded, PATIENCE_MS, "It is still waiting for its files. The connection or the host is slow.");
  try {
    // In a sandboxed frame, `import` takes no relative address.
    /** @type {typeof import("./page.js")} */
    const page = await import(new URL("page.js", document.baseURI).href);
    await page.default();
    notLoaded.hidden = true;
  } catch (error) {
    if (window.WebAssembly && error instanceof WebAssembly.RuntimeError) showCrash(error);
    else showNotLoaded(explain(error));
    return;
  } finally {
    clearTimeout(waiting);
  }
  try {
    await navigator.serviceWorker.register("offline.js");
  } catch {
    // In a private window, in a sandboxed frame or over plain HTTP, the page works but not offline.
  }
}

// For src/web/programs.rs, since WebAssembly has no `import`.
Object.assign(window, { importRunner: (/** @type {string} */ name) => import(new URL(`runner/${name}.js`, document.baseURI).href) });

// Running out of memory traps without a panic.
addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && showCrash(error));

start();
