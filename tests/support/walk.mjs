// Seeded random walks of edits, and what must hold after each step.

import { expect } from "./fixtures.mjs";

const EDITIONS = ["26.3", "26.2", "1.21.8", "1.21.1", "1.20.1", "1.16.5", "1.12.2", "1.8.9", "bedrock"];

export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Runs in the page. Widgets are driven through their controls' events, with no round trip for each look. */
function installTools() {
  /** Waits until a widget has stopped drawing, which takes several tasks. */
  const settled = async (host) => {
    let changes = 0;
    const watcher = new MutationObserver(() => changes++);
    watcher.observe(host.shadowRoot, { subtree: true, childList: true });
    do {
      changes = 0;
      await new Promise((later) => setTimeout(later));
    } while (changes > 0 || host.shadowRoot.querySelector(".loading") || host.state?.pending);
    watcher.disconnect();
  };
  const all = (host, selector) => [...host.shadowRoot.querySelectorAll(selector)];
  const text = (node) => node?.textContent.replace(/\s+/g, " ").trim() ?? "";
  const setFolds = async (host, open) => {
    for (const fold of all(host, "details.section")) fold.open = open;
    while (all(host, "details.section").some((fold) => open !== Boolean(fold.querySelector(".stack"))))
      await settled(host);
    await settled(host);
  };
  const open = async (tool, query) => {
    const host = document.createElement(`armorlab-${tool}`);
    host.setAttribute("query", query);
    // A copy lies below the screen, where long work would wait.
    host.setAttribute("loading", "eager");
    const heard = ({ detail }) => Object.assign(host, { state: detail });
    host.addEventListener("armorlab-change", heard);
    await new Promise((ready) => {
      host.addEventListener("armorlab-ready", (event) => ready(heard(event)));
      document.body.append(host);
    });
    await settled(host);
    return host;
  };
  const FIELDS = "select, input:not([type=range], [type=search])";
  const controls = (host) =>
    all(host, FIELDS).map(({ id, name, type, value, checked, disabled }) =>
      [id || name, value, /radio|checkbox/.test(type) && checked, disabled].join(" "),
    );
  /** The result with the words beside it, and every answer in a section. A simulation's figures depend on time. */
  const answers = (host) =>
    all(host, "[part=result], [part=steps], [part=stock], .aside, .note, .stats, .caption, .outfit, tbody, #commands")
      .filter((node) => !node.closest("#fold-simulation"))
      .map((node) => node.value ?? text(node));
  const outcome = (host) => [
    text(host.shadowRoot.querySelector("[part=result] .big")),
    text(host.shadowRoot.querySelector(".verdict")),
  ];
  /** All that a reader sees, apart from the figures, with the sections closed. */
  const sight = (host) => [
    ...controls(host),
    ...all(host, "summary, .slot, .aside, .note, [part=result] :is(.subject, .hint, .warning, .hud-title, .tag)").map(
      (node) => (node.matches(".outcome") ? "" : text(node)),
    ),
    text(host.shadowRoot.querySelector(".hud .gauge span")),
  ];
  const act = (host, [where, what, more], texts) => {
    const pick = (list, share) => list[Math.floor(share * list.length)];
    const groups = Map.groupBy(
      all(host, `:is(${FIELDS}, .slot, .box button, .pair > .stack > .buttons > button):not(:disabled, #lang, #seed)`),
      // So that a long list or grid is not chosen more often than a single control.
      (control) => control.closest("table, .threats, .choice, .slots, .box") ?? control,
    );
    const group = pick([...groups.values()], where);
    const control = pick(
      group.length > 1 ? group.filter(({ type, checked }) => type !== "radio" || !checked) : group,
      more,
    );
    const fire = (type) => control.dispatchEvent(new Event(type, { bubbles: true }));
    if (control.localName === "select") {
      control.value = pick(
        [...control.options].filter(({ selected }) => !selected),
        what,
      ).value;
      fire("change");
    } else if (control.type === "text") {
      for (const typed of ["", pick(texts[control.name] ?? texts.any, what)]) {
        control.value = typed;
        fire("input");
      }
      fire("change");
    } else control.click();
    return `${control.id || control.name || text(control)}=${control.value}`;
  };
  Object.assign(window, { walk: { settled, setFolds, open, controls, answers, outcome, sight, act } });
}

/** Runs in the page: one edit, and all that can be seen of it. */
async function step({ tool, shares, texts, editions }) {
  const { settled, setFolds, open, controls, answers, outcome, sight, act } = window.walk;
  const host = document.body.firstElementChild;
  const did = act(host, shares, texts);
  // Sections that are out of sight catch up a moment later.
  await setFolds(host, false);
  await setFolds(host, true);
  const { query, summary } = host.state;
  // An edition may lack the subject. That is no bad value, and the walk goes on.
  const valid = host.state.valid || summary.startsWith("There is no figure");
  const seen = { did, query, valid, here: [controls(host), answers(host)], unseen: [] };

  const copy = await open(tool, query);
  await setFolds(copy, true);
  // Which slot is open is a look, and not in the link.
  const slot = host.shadowRoot.querySelector(".slot[aria-expanded=true]")?.id;
  const toggleSlot = () => slot && copy.shadowRoot.getElementById(slot).click();
  toggleSlot();
  seen.reopened = [controls(copy), answers(copy)];
  toggleSlot();
  await setFolds(copy, false);
  const [result, inSight] = [String(outcome(copy)), String(sight(copy))];
  for (const [place, name] of [...new URLSearchParams(query).keys()].entries()) {
    const less = new URLSearchParams(query);
    less.delete(name);
    // So that the link always changes, and the widget says when it has drawn it.
    if (place % 2 === 0) less.set("lang", "en");
    await new Promise((changed) => {
      copy.addEventListener("armorlab-change", changed, { once: true });
      copy.setAttribute("query", String(less));
    });
    await settled(copy);
    if (String(outcome(copy)) !== result && String(sight(copy)) === inSight) seen.unseen.push(name);
  }
  copy.remove();

  // Each switch is followed by a reload.
  let there = query;
  const startEdition = host.state.params.edition ?? "26.2";
  const others = editions.filter((edition) => edition !== startEdition);
  for (const edition of tool === "armor" && valid
    ? [others[Math.floor(shares[3] * others.length)], startEdition]
    : []) {
    const { view: _view, inputs: _inputs, ...state } = Object.fromEntries(new URLSearchParams(there));
    const other = await open(tool, new URLSearchParams({ ...state, view: "compact", inputs: "edition" }));
    Object.assign(other.shadowRoot.querySelector("select"), { value: edition }).dispatchEvent(new Event("change"));
    there = other.state.query;
    seen.back = [other.state.summary, host.state.summary];
    other.remove();
  }
  return seen;
}

export async function walk(page, { tool, query, seed, steps, texts }) {
  await page.evaluate(installTools);
  await page.evaluate(async (start) => window.walk.setFolds(await window.walk.open(...start), true), [tool, query]);
  const [random, trail, links] = [seededRandom(seed), [], []];
  for (let count = 0; count < steps; count++) {
    const seen = await page.evaluate(step, {
      tool,
      shares: [random(), random(), random(), random()],
      texts,
      editions: EDITIONS,
    });
    trail.push(seen.did);
    if (seen.query !== links.at(-1)) links.push(seen.query);
    const story = `after ${trail.join(", ")}, at ${seen.query}`;
    expect(seen.valid, story).toBe(true);
    expect(seen.reopened, `The link gives another page ${story}`).toEqual(seen.here);
    expect(seen.unseen, `Values count unseen ${story}`).toEqual([]);
    if (seen.back) expect(seen.back[0], `The edition does not come back ${story}`).toBe(seen.back[1]);
  }
  expect(links.length, "The walk stood still").toBeGreaterThan(steps / 2);
}
