// WebKit is the engine of Safari, and of the other browsers on an iPhone.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serveFolder } from "../../scripts/lib/static-server.mjs";
import { test as base, expect, ROOT, TOOLS } from "../support/fixtures.mjs";
import { withWebKit } from "./webdriver.mjs";

/** The worked example's figure, then an edit of the page at `query` and the figure that it gives. */
const CASES = {
  armor: { example: "1,01", type: ["#damage", "20,0"], edited: "2,59" },
  durability: { example: "7805", type: ["#percent", "2x"], edited: "3122" },
  anvil: { example: "23", query: "?item=bow&power=5&penalty=1", clicks: ["#penalty [value='3']"], edited: "8" },
  enchanting: { example: "33,1 %", query: "?enchantment=mending", type: ["#price", "12"], edited: "Barato" },
  fight: { example: "4", query: "?question=outlast&protection=4", type: ["#seconds", "30"], edited: "30 s" },
  kit: {
    example: "190",
    query: "?main-hand=bow,power:5,penalty:3",
    clicks: ["#slot-main-hand", "[name=worked]"],
    edited: "8",
  },
  tooltip: { example: "57,3 %", type: ["#armor", "1741"], edited: "62,6 %" },
};

const LIVE = ".root:not(.static)";
const FIGURE = `${LIVE} [part=result] .big`;
const TYPED_OR_CHOSEN =
  "select, textarea:not([readonly]), input:not([type=radio], [type=checkbox], [type=range], [type=hidden], [readonly])";
/** An iPhone zooms in on a control with smaller text. */
const LEAST_FONT_PX = 16;

/** WebDriver does not report a page's errors, so each page keeps its own, across navigations. */
function keepErrors() {
  const keep = (error) => sessionStorage.setItem("errors", `${sessionStorage.getItem("errors") ?? ""}${error}\n`);
  addEventListener("error", ({ message, target }) => keep(message ?? `Not loaded: ${target.src ?? target.href}`), true);
  addEventListener("unhandledrejection", ({ reason }) => keep(reason));
}
const ERROR_KEEPER = `<script>(${keepErrors})()</script>`;

const test = base.extend({
  /** A copy of the site, whose calculator pages keep their errors. */
  site: [
    async ({ workerFolder }, use) => {
      cpSync(join(ROOT, "dist"), workerFolder, { recursive: true });
      for (const tool of TOOLS) {
        const file = join(workerFolder, "es", tool, "index.html");
        writeFileSync(file, readFileSync(file, "utf8").replace("<script", `${ERROR_KEEPER}<script`));
      }
      const server = await serveFolder(workerFolder);
      await use(server);
      server.close();
    },
    { scope: "worker" },
  ],
  /** Each test has its own browser, so no storage or service worker outlasts it. */
  webkit: ({ folder }, use) =>
    withWebKit(folder, async (webkit) => {
      await use(webkit);
      expect(await webkit.run(() => sessionStorage.getItem("errors")), "The page's errors").toBeNull();
    }),
  visit: ({ webkit, site }, use) =>
    use(async (path) => {
      await webkit.goto(`${site.url}es/${path}`);
      await webkit.find(LIVE);
    }),
  host: async ({ webkit, site, folder }, use) => {
    const server = await serveFolder(folder, "/");
    await use(async (body) => {
      const head = `<title>Host</title>${ERROR_KEEPER}<script type="module" src="${site.url}lib/armorlab.js"></script>`;
      writeFileSync(join(folder, "index.html"), `<!doctype html><html lang="en">${head}<body>${body}`);
      await webkit.goto(server.url);
    });
    server.close();
  },
});

const texts = (webkit, selector) =>
  webkit.all(selector, (nodes) => nodes.map(({ textContent }) => textContent.replace(/\s+/g, " ").trim()));
const expectFigure = (webkit, figure) => expect.poll(() => texts(webkit, FIGURE)).toEqual([figure]);

/** Opens every fold, and those that come inside them, and waits until all are drawn. */
async function openAll(webkit) {
  const openWaiting = (waiting) =>
    waiting.map((node) => {
      if (node.localName === "details") node.open = true;
      return node.id || node.className;
    });
  const waiting = `${LIVE} :is(details[id^=fold-]:not(:has(> .stack)), .loading)`;
  await expect.poll(() => webkit.all(waiting, openWaiting), { intervals: [200], timeout: 40_000 }).toEqual([]);
}

for (const tool of TOOLS) {
  test(`${tool}: the example has its figure, and an edit changes the result`, async ({ webkit, visit }) => {
    expect(CASES, "Every calculator needs a case").toHaveProperty(tool);
    const { example, query, type, clicks = [], edited } = CASES[tool];
    await visit(`${tool}/`);
    await expectFigure(webkit, example);
    if (query) await visit(`${tool}/${query}`);
    await webkit.find(FIGURE);
    expect(await texts(webkit, FIGURE)).not.toEqual([edited]);
    for (const selector of clicks) await webkit.click(selector);
    if (type) await webkit.fill(...type);
    await expectFigure(webkit, edited);
  });

  test(`${tool}: every section opens, and no control makes an iPhone zoom`, async ({ webkit, visit }) => {
    await visit(`${tool}/`);
    await openAll(webkit);
    expect(await texts(webkit, `${LIVE} details[open] > summary`)).not.toEqual([]);
    expect(await texts(webkit, ".failure, .problem")).toEqual([]);
    const sizes = await webkit.all(TYPED_OR_CHOSEN, (controls) =>
      controls.map((control) => [
        `${control.localName} ${control.id || control.name}`,
        Number.parseFloat(getComputedStyle(control).fontSize),
      ]),
    );
    expect(sizes).not.toEqual([]);
    expect(sizes.filter(([, size]) => !(size >= LEAST_FONT_PX)).map(String)).toEqual([]);
  });
}

test("a widget follows an edit in somebody else's page", async ({ webkit, host }) => {
  await host("<armorlab-armor></armorlab-armor>");
  await expectFigure(webkit, "1.01");
  await webkit.fill("#damage", "20");
  await expectFigure(webkit, "2.59");
});

test("a figure in a sentence has a dotted underline", async ({ webkit, host }) => {
  await host('<p>It takes <armorlab-armor view="inline" material="iron" damage="20"></armorlab-armor>.</p>');
  await expect.poll(() => texts(webkit, ".figure-in-text")).toEqual(["16"]);
  const underline = await webkit.all(".figure-in-text", ([figure]) => {
    const { textDecorationLine, textDecorationStyle } = getComputedStyle(figure);
    return [textDecorationLine, textDecorationStyle];
  });
  expect(underline).toEqual(["underline", "dotted"]);
});

test("a kit that was saved can be used", async ({ webkit, visit }) => {
  await visit("armor/?material=iron");
  await webkit.click("[data-errand=save]:enabled");
  await webkit.fill("#kit-name", "Hierro");
  await webkit.click("dialog form button");
  await webkit.find("dialog [role=status]", "Hierro");
  await visit("armor/?material=diamond&damage=20");
  await expectFigure(webkit, "8");
  await webkit.click("[data-errand=use]:enabled");
  await expectFigure(webkit, "16");
});

test("a picture is drawn as a PNG", async ({ webkit, visit }) => {
  await visit("armor/");
  // WebDriver cannot fetch a download, so the link is kept from starting one.
  await webkit.run(() => {
    HTMLAnchorElement.prototype.click = function () {
      window.saved = this.href;
    };
  });
  await webkit.click("#share");
  await webkit.click("button", "Guardar imagen");
  await expect.poll(() => webkit.run(() => window.saved)).toMatch(/^blob:/);
  const { signature, colours } = await webkit.run(async () => {
    const file = await (await fetch(window.saved)).blob();
    const image = await createImageBitmap(file);
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
    return { signature: await file.slice(1, 4).text(), colours: new Set(pixels).size };
  });
  expect(signature).toBe("PNG");
  expect(colours, "The picture is blank").toBeGreaterThan(50);
});
