// Timing, and the Markdown that reports it.

/**
 * @template T
 * @param {() => T} work
 * @returns {{ ms: number, result: T }}
 */
export function time(work) {
  const began = performance.now();
  const result = work();
  return { ms: performance.now() - began, result };
}

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Three significant digits. @param {number} value */
export const figure = (value) =>
  Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 6 });

/** @param {number} value */
export const count = (value) => value.toLocaleString("en");

/**
 * @param {string} title
 * @param {string[]} head
 * @param {string[][]} rows
 */
export function printTable(title, head, rows) {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`### ${title}\n\n${lines.join("\n")}\n`);
}
