import { maze } from "./page.js";
import { PATIENCE } from "./programs.js";

const KEYS = maze("########### #Sabcdfgh.# #1#>1A$_.E# ###########");
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** Goes through every mode, view, fold and dialog, and calls `look` at each. */
export async function tour(user, look) {
  const { page } = user;
  await look("first visit");
  await user.press("By line", "To a dead end", ...Array(5).fill("Step forward"));
  await look("by line");
  await user.press("Tree", "Skip to end", ...Array(9).fill("Step back"));
  await look("tree");
  await user.press("Stack", "Present");
  await look("present");
  await user.press("Stop presenting", "Predict");
  await user.place(2, 0);
  await look("predict");
  await user.press("Check my output");
  await user.field("Your program's output").fill("visit 1 1\nvisit 2 1\nvisit 3 1\nNo path");
  await user.press("Check");
  await look("check");
  await user.open("0 0 1\n1 0 1\n1 0 0\n");
  await look("doubts");
  await user.open(KEYS);
  await page.locator("#panel details").evaluateAll((folds) => folds.forEach((fold) => { fold.open = true; }));
  await user.press("Compare", "Shortest path");
  await look("compare");

  await user.press("Grade a class", "Use the test mazes");
  await page.getByLabel("Choose a zip or files").setInputFiles([file("ann_wide.txt", "No path"), file("bob_tall.txt", "DDRDDLDDR")]);
  await look("class");
  await user.press("Grade");
  await page.locator("#class-table [data-status=fail]").first().click();
  await look("grades");
  await user.keys("Escape");

  await user.press("My program", "Try an example with a bug", "Run my program");
  await user.button("Show me where").click(PATIENCE);
  await look("my program");
  await user.press("Watch");
  await user.open(KEYS);

  await user.press("Play");
  await user.steer("RRRRRRRU");
  await look("play");
  for (const dialog of ["Levels", "Mazes", "Share", "Help and settings"]) {
    await user.press(dialog);
    await look(dialog);
    await user.keys("Escape");
  }
  await user.press("Levels");
  await user.card("5. Islands").click();
  await user.steer("RRDRRURR");
  await look("win");
  await user.press("New Footprints game", "Hint");
  await look("footprints");
  await user.press("Make", "Door");
  await page.getByLabel("Kind").selectOption("puzzle");
  await look("make");
  await user.press("Mazes", "Save");
  await look("my mazes");
}
