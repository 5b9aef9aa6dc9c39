// Playwright drives the Chromium that is installed, so that it has no browser to download.
import fs from "node:fs";
import path from "node:path";

const names = ["chromium", "chromium-browser", "google-chrome"];
const candidates = (process.env.PATH ?? "").split(path.delimiter).flatMap((folder) => names.map((name) => path.join(folder, name)));

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? candidates.find((file) => fs.existsSync(file)),
  // Without it, a machine that has no GPU imitates one, slowly.
  args: ["--disable-gpu"],
};
