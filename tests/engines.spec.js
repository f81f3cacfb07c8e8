// The main flows, in each of the three engines.

import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";

import { expect, test } from "@playwright/test";
import { By, Key, until } from "selenium-webdriver";

import { ENGINES } from "./support/engines.js";
import { singleFile } from "./support/exercise.js";
import { solution } from "./support/game.js";
import { PORT, PREFIX, recommendedHeaders, serve, withoutOfflineCopy } from "./support/server.js";

const SITE = `http://127.0.0.1:${PORT}${PREFIX}`;
const PATIENCE = 30_000;

for (const { name, isInstalled, start } of ENGINES) {
  test.describe(name, () => {
    test.skip(!isInstalled && !process.env.HANOI_ALL_ENGINES, `${name} is not installed`);
    test.describe.configure({ mode: "default" });

    let driver, stop;
    test.beforeAll(async () => {
      expect(isInstalled, `${name} is installed`).toBe(true);
      ({ driver, stop } = await start());
      await driver.manage().window().setRect({ width: 1100, height: 800 });
    });
    test.afterAll(() => stop?.());
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures' names from here.
    test.afterEach(async ({}, info) => {
      if (info.error) await writeFile(info.outputPath("screen.png"), await driver.takeScreenshot(), "base64");
    });

    const find = (css) => driver.wait(until.elementLocated(By.css(css)), PATIENCE, `nothing matches ${css}`);
    const expectMessage = (text) =>
      expect.poll(() => driver.executeScript(() => document.querySelector(".hanoi-message").textContent), { timeout: PATIENCE })
        .toContain(text);

    async function open(url) {
      await driver.get(url);
      await find("[data-position]");
    }

    async function drag(size, letter) {
      await driver.wait(() => driver.executeScript(() => document.getAnimations().length === 0), PATIENCE);
      const [from, to] = [await find(`[data-piece="${size}"]`), await find(`[data-peg=${letter}]`)];
      const actions = driver.actions().move({ origin: from, duration: 0 }).press();
      await actions.move({ origin: to, x: 8, duration: 0 }).move({ origin: to, duration: 0 }).release().perform();
    }

    /** Four pegs, after a stray move: no formula knows the answer. */
    async function expectSearchedHint() {
      await drag(1, "B");
      await find('[data-position="5.4.3.2-1-0-0"]');
      await drag(1, "D");
      await find('[data-position="5.4.3.2-0-0-1"]');
      await (await find("button[title=Hint]")).click();
      await expectMessage("12 moves to go");
    }

    test("dragging wins, and a wrong drop is refused", async () => {
      await open(`${SITE}?n=2`);
      await drag(1, "B");
      await drag(2, "B");
      await find('[data-refusal="larger-on-smaller"]');
      await drag(2, "C");
      await drag(1, "C");
      await expectMessage("Perfect! Solved in 3 moves");
    });

    test("keys win, across a reload", async () => {
      const keys = solution(4).join("").toLowerCase();
      await open(`${SITE}?n=4`);
      await driver.actions().sendKeys(keys.slice(0, 14)).perform();
      await find('[data-moves="7"]');
      await driver.navigate().refresh();
      await find('[data-moves="7"]');
      await driver.actions().sendKeys(keys.slice(14, -2), Key.ARROW_RIGHT, Key.ARROW_RIGHT, Key.ENTER, Key.ARROW_RIGHT, Key.SPACE).perform();
      await expectMessage("Perfect! Solved in 15 moves");
    });

    test("the worker gives a searched hint, under a policy that allows nothing inline", async () => {
      const site = await serve({ headers: recommendedHeaders(""), intercept: withoutOfflineCopy });
      try {
        await open(`${site.url}?variant=reve`);
        await expectSearchedHint();
      } finally {
        await site.close();
      }
    });

    test("the single file plays and searches from file://", async ({ page }, info) => {
      await open(pathToFileURL(await singleFile(page, "variant=reve", info)).href);
      await expectSearchedHint();
    });

    for (const sandbox of ["", 'sandbox="allow-scripts"']) {
      test(`a cross-site frame plays and searches ${sandbox}`, async () => {
        const page = `<!doctype html><iframe width="600" height="400" ${sandbox} src="${SITE}?embed=1&variant=reve"></iframe>`;
        const host = await serve({
          intercept: (_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(page),
        });
        try {
          await driver.get(`http://localhost:${host.port}/`);
          await driver.switchTo().frame(await find("iframe"));
          await expectSearchedHint();
        } finally {
          await host.close();
        }
      });
    }
  });
}
