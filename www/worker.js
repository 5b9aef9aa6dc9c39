// Does one long task for the page, with the page's own WebAssembly module: see src/web/worker.
import init from "./page.js";

// The page hears of errors, but not of rejections.
addEventListener("unhandledrejection", ({ reason }) => reportError(reason));

addEventListener("message", async ({ data }) => {
  try {
    await init({ module_or_path: data[2] });
  } catch {
    // The host has a newer release, whose script does not fit the module. The page does the task itself.
    return postMessage(null);
  }
  dispatchEvent(new MessageEvent("task", { data }));
});
