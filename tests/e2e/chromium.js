// Playwright drives the Chromium that is installed, so that it has no browser to download.
import fs from "node:fs";
import path from "node:path";

const names = ["chromium", "chromium-browser", "google-chrome"];
const candidates = (process.env.PATH ?? "").split(path.delimiter).flatMap((folder) => names.map((name) => path.join(folder, name)));

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? candidates.find((file) => fs.existsSync(file)),
  args: [
    // A machine that has no GPU would imitate one, slowly.
    "--disable-gpu",
    // Each new window would load two hidden pages for its address bar, which takes longer than most tests, and start
    // a process for a next tab that never comes.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
  ],
};
