// axe-core, put into a page once. Its own Playwright driver does that for each look, which takes four times as long.
import axe from "axe-core";

/** Each as its rule and its element. Frames are not looked into. */
export async function violations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} ${target}`));
  });
}
