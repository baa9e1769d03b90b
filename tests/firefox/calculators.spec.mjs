// Playwright drives only its own build of Firefox. So a page drives the calculators, and reports by asking for a file.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { serveFolder } from "../../scripts/lib/static-server.mjs";
import { expect, ROOT, test } from "../support/fixtures.mjs";

/** Keeps a fresh profile from calling home. */
const PREFERENCES = {
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "browser.safebrowsing.downloads.enabled": false,
  "app.normandy.enabled": false,
  "network.dns.disabled": true,
};

async function drive(reportTo) {
  const found = [];
  for (const [tool, field, text, query = ""] of [
    ["armor", "damage", "20,0"],
    ["durability", "percent", "2x"],
    ["anvil", "penalty", "3", "?item=bow&power=5&penalty=1"],
    ["enchanting", "price", "12", "?enchantment=mending"],
    ["fight", "seconds", "30", "?question=outlast&protection=4"],
    ["kit", "edition", "1.8.9", "?main-hand=bow,power:5,mending:1"],
    ["tooltip", "armor", "1741"],
  ]) {
    const frame = document.body.appendChild(
      Object.assign(document.createElement("iframe"), { src: `es/${tool}/${query}` }),
    );
    const part = (selector) =>
      frame.contentDocument?.querySelector(`armorlab-${tool}`)?.shadowRoot?.querySelector(selector);
    for (let tries = 0; tries < 300 && !part(`.root:not(.static) #${field}`); tries++)
      await new Promise((later) => setTimeout(later, 50));
    const control = Object.assign(part(`#${field}`), { value: text });
    control.dispatchEvent(new Event(control.localName === "select" ? "change" : "input"));
    found.push(part("[part=result] .big").textContent.replace(/\s/g, " "));
  }
  // From the script that carries its own files.
  document.body.insertAdjacentHTML(
    "beforeend",
    '<armorlab-armor view="inline" material="железо" damage="7,5" lang="ru">',
  );
  const ready = new Promise((resolve) => document.addEventListener("armorlab-ready", resolve));
  await import("./wiki/armorlab-single-file.js");
  const { shadowRoot } = (await ready).target;
  shadowRoot.querySelector("[part=result]").click();
  found.push(shadowRoot.querySelector(":popover-open b").textContent);
  await fetch(`${reportTo}?${new URLSearchParams(found.map((text) => ["figure", text]))}`, { mode: "no-cors" });
}

test("the calculators follow an edit in Firefox", async ({ folder }) => {
  const listener = createServer((_, response) => response.end()).listen(0, "127.0.0.1");
  await once(listener, "listening");
  const [copy, profile] = [join(folder, "site"), join(folder, "profile")];
  cpSync(join(ROOT, "dist"), copy, { recursive: true });
  writeFileSync(
    join(copy, "drive.html"),
    `<!doctype html><meta charset="utf-8"><body><script>(${drive})("http://127.0.0.1:${listener.address().port}/")</script>`,
  );
  mkdirSync(profile);
  writeFileSync(
    join(profile, "user.js"),
    Object.entries(PREFERENCES)
      .map(([name, value]) => `user_pref("${name}", ${value});`)
      .join("\n"),
  );

  const site = await serveFolder(copy);
  const firefox = spawn(
    process.env.FIREFOX,
    ["--headless", "--no-remote", "--profile", profile, `${site.url}drive.html`],
    { stdio: "ignore" },
  );
  try {
    const [request] = await once(listener, "request", { signal: AbortSignal.timeout(80_000) });
    expect(new URL(request.url, site.url).searchParams.getAll("figure")).toEqual([
      "2,59",
      "3122",
      "8",
      "Barato",
      "30 s",
      "5",
      "62,6 %",
      "4,13",
    ]);
  } finally {
    firefox.kill();
    await once(firefox, "exit");
    site.close();
    listener.close();
  }
});
