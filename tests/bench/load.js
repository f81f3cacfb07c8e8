// Times a first visit on a slow phone and a slow network, beside a minimal Yew board.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { chromium } from "@playwright/test";

import { buildExample, machine, median, ms, printTable, slowPhone } from "../support/bench.js";
import { launchOptions } from "../support/browser.js";
import { serve, withoutOfflineCopy } from "../support/server.js";

const VISITS = 9;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/**
 * Builds the minimal board into a folder, as Trunk would: optimised for size, and preloaded.
 * Beside it goes a bare page, than which nothing can be painted sooner.
 */
function buildBaseline() {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-baseline-"));
  const wasm = join(folder, "minimal_board_bg.wasm");
  execFileSync("wasm-bindgen", ["--target", "web", "--out-dir", folder, buildExample("hanoi-app", "minimal_board")]);
  execFileSync("wasm-opt", ["-Oz", wasm, "-o", wasm]);
  writeFileSync(
    join(folder, "index.html"),
    `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
     <link rel="modulepreload" href="minimal_board.js">
     <link rel="preload" href="minimal_board_bg.wasm" as="fetch" crossorigin>
     <body><script type="module">import start from "./minimal_board.js"; start();</script>`,
  );
  writeFileSync(
    join(folder, "bare.html"),
    `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
     <p data-position>Move the tower</p>`,
  );
  return folder;
}

/** Runs in the page before anything else. */
function watchLoading() {
  window.shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (window.shift += value)))
    .observe({ type: "layout-shift" });
  window.playable = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("[data-position]")) return;
      observer.disconnect();
      // Once the frame that shows it has been drawn.
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { subtree: true, childList: true });
  });
}

async function visit(browser, url) {
  const { page, devtools } = await slowPhone(browser);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await page.addInitScript(watchLoading);
  await page.goto(url);
  const result = await page.evaluate(async () => {
    const playable = await window.playable;
    await new Promise((resolve) => setTimeout(resolve, 300));
    const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    return {
      bytes: files.filter((file) => file.startTime < playable).reduce((sum, file) => sum + file.encodedBodySize, 0),
      drawn: performance.getEntriesByName("first-contentful-paint")[0].startTime,
      playable,
      shift: window.shift,
    };
  });
  await page.close();
  return result;
}

const folder = buildBaseline();
const baseline = await serve({ root: folder, headers: {} });
const site = await serve({ intercept: withoutOfflineCopy });
const pages = [
  ["Minimal Yew board", baseline.url],
  ["The default game", site.url],
  ["A link to eight cards", `${site.url}?n=8&pieces=cards`],
  ["One line of HTML", `${baseline.url}bare.html`],
];
const browser = await chromium.launch(launchOptions);
const visits = pages.map(() => []);
// In turn, so that a busy moment falls on all of them alike.
for (let round = 0; round < VISITS; round++) {
  for (const [index, [, url]] of pages.entries()) visits[index].push(await visit(browser, url));
}
const typical = (index, figure) => median(visits[index].map((result) => result[figure]));
console.log(`${machine(browser)}; the median of ${VISITS} visits\n`);
printTable(
  ["Page", "Fetched", "First paint", "Playable", "÷ baseline", "Layout shift, worst"],
  pages.map(([name], index) => [
    name,
    `${ms(typical(index, "bytes") / 1000)} kB`,
    `${ms(typical(index, "drawn"))} ms`,
    `${ms(typical(index, "playable"))} ms`,
    (typical(index, "playable") / typical(0, "playable")).toFixed(2),
    Math.max(...visits[index].map((result) => result.shift)).toFixed(3),
  ]),
);
await Promise.all([browser.close(), baseline.close(), site.close()]);
rmSync(folder, { recursive: true });
