// Starts the WebAssembly module, which runs the page, and reports what it cannot report itself.
import init from "./page.js";

/** @param {unknown} cause */
function showCrash(cause) {
  const [crash, text] = [document.getElementById("crash"), document.getElementById("crash-cause")];
  // After a panic the module has already shown its own, better message.
  if (crash?.hidden && text) {
    document.querySelector("dialog[open]")?.remove();
    text.textContent = String(cause);
    crash.hidden = false;
  }
}

// Running out of memory traps without a panic.
addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && showCrash(error));

await init().catch(showCrash);

// Without it, as in a private window or over plain HTTP, the page works but not offline.
navigator.serviceWorker?.register("offline.js").catch(() => undefined);
