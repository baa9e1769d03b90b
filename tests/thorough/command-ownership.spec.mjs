// The command replaces what Armorlab wrote, and keeps what an editor wrote.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { element, template, test } from "../support/command.mjs";
import { expect, ROOT } from "../support/fixtures.mjs";

const SENTENCE = "Iron vs. Melee, hit of 30 · Java 26.1–26.2: 28.8 damage taken. You die.";
const compact = (fallback) => `{{Armorlab armor|material=iron|damage=20|fallback=${fallback}}}`;
const linesLeftAlone = (stderr) => [...stderr.matchAll(/:(\d+): left alone/g)].map(([, line]) => Number(line));

/** Each of the lines must be reported, and none may change. */
function expectKept(run, name, lines, ...flags) {
  const text = lines.join("\n");
  const found = run(name, text, ...flags);
  expect(found).toMatchObject({ status: 1, text });
  expect(linesLeftAlone(found.stderr)).toEqual(lines.map((_, place) => place + 1));
}

test("a bare figure is replaced, in any language's form", ({ run }) => {
  const marked = ["11.7*", "≈&nbsp;1,5–2,8", "≥ 1 234,5", "≤\u00a03", "2–∞", "∞", "–", "-2"];
  const figures = [...marked, "39,3\u202f%", "%39,3", "١٢٫٥٪\u061c", "1’000"];
  const page = figures.map((figure) => template(`|fallback=${figure}`)).join("\n");
  expect(run("a.wiki", page)).toMatchObject({
    status: 0,
    text: figures.map(() => template("|fallback=16")).join("\n"),
  });
});

// If a change of wording fails this, put the old text in www/command/retired-texts.json.
test("what the release wrote is replaced, whatever its figures, parameters and language were", ({ run }) => {
  const rows = readFileSync(join(ROOT, "tests/cases/written-fallbacks.tsv"), "utf8").trim().split("\n").slice(1);
  const page = rows
    .map((row) => row.split("\t"))
    .map(([tool, , fallback]) => `{{Armorlab ${tool}|fallback=${fallback}}}`);
  const { status, stderr } = run("a.wiki", page.join("\n"));
  expect(linesLeftAlone(stderr).map((line) => rows[line - 1])).toEqual([]);
  expect(status).toBe(0);
});

test("our sentence is replaced when its verdict has changed", ({ run }) => {
  expect(run("a.wiki", compact(SENTENCE))).toMatchObject({
    status: 0,
    text: expect.stringMatching(/16 damage taken\. You survive with 2 hearts\.\}\}$/),
  });
});

test("an editor's text is kept, alone or with ours", ({ run }) => {
  const alone = ["about 6", "6 hearts", "12.05.2024", "Creeper: 16.", "'''6'''", "6 <!-- checked --> 7", "[[a|b]]"];
  const added = ["[[Category:Mobs]]", "<ref>A source</ref>", "{{cite|a=b}}", "<br>", " Ouch.", " Hard.", " 2024"];
  const inside = [
    `Note: ${SENTENCE}`,
    SENTENCE.replace("Iron", "Full Iron"),
    SENTENCE.replace("taken", "taken (measured)"),
    SENTENCE.replace("You die", "You nearly die"),
    SENTENCE.replace("Melee", "[[Melee]]"),
  ];
  const fallbacks = [...alone, ...added.flatMap((text) => [`6${text}`, SENTENCE + text]), ...inside];
  expectKept(run, "a.wiki", fallbacks.map(compact));
  expectKept(run, "a.html", ["about 6", "<b>6</b>", '<img src="a.png">', "6<!-- a -->"].map(element));
});

test("an editor's work on a table, or beside it, is kept", ({ run }) => {
  const opening = '<armorlab-armor view="table" rows="difficulty" threat="zombie" site="https://example.org/">';
  const { text } = run("a.html", `${opening}</armorlab-armor>`);
  const stale = text.replace(/<td>[\d.]+/, "<td>99");
  expect(run("a.html", stale)).toMatchObject({ status: 0, text });
  const formatted = stale.replaceAll("><", ">\n  <").replace("</a>", "</a\n>");
  expect(run("a.html", formatted)).toMatchObject({ status: 0, text: expect.not.stringContaining("99") });
  const edits = [
    ["99", "99 (tested)"],
    ["99", "99 hearts"],
    ["<td>", '<td style="color:red">'],
    ["</caption>", " on our server</caption>"],
    ["</tbody>", '<tr><th scope="row">Ours</th><td>1</td></tr></tbody>'],
    ["</table>", "</table>Mind the gap."],
    ["Open in Armorlab", "Try it yourself"],
    ["https://example.org/en/armor/", "https://example.org/about/"],
  ];
  expectKept(
    run,
    "a.html",
    edits.map(([ours, theirs]) => stale.replace(ours, theirs)),
  );
});

test("a frame's paragraph is replaced only if it is all ours", ({ run }) => {
  const frame = (words) =>
    `<iframe data-armorlab src="https://example.org/frame/?material=iron&amp;damage=20"></iframe><p>${words} <a href="https://example.org/en/armor/?damage=30">Open in Armorlab</a></p>`;
  expect(run("a.html", frame(SENTENCE))).toMatchObject({ status: 0, text: expect.stringContaining("16 damage") });
  expectKept(run, "a.html", ["Play with it here:", `${SENTENCE} Wear more.`].map(frame));
});

test("--force replaces an editor's text, and prints all of it", ({ run }) => {
  const words = `${"Many words. ".repeat(20)}\n[[Category:Mobs]]<ref>A source</ref>`;
  const text = template(`|fallback=${words}`);
  const printed = expect.stringContaining(`: ${words}\n`);
  expect(run("a.wiki", text, "--force", "--check")).toMatchObject({ status: 1, text, stdout: printed });
  expect(run("a.wiki", text, "--force")).toMatchObject({ status: 0, text: template("|fallback=16"), stdout: printed });
  expect(run("a.html", element(words), "--force")).toMatchObject({ status: 0, text: element("16"), stdout: printed });
});

const DIV = '<div class="armorlab" data-tool="armor" data-view="inline" data-material="iron" data-damage="20"';
const OPEN_CALL = template("|fallback=6").slice(0, -2);
for (const [slip, names, text] of [
  ["a self-closed tag", "a.wiki a.html a.md", `<div>${DIV} /> Prose.</div>`],
  ["a self-closed tag with no parent", "a.wiki a.html", `${DIV}/> Prose.</div>`],
  ["its parent's closing tag", "a.wiki a.html a.md", `<div>${DIV}>6 Prose.</div>`],
  ["closing tags one short", "a.wiki a.html", `<div><div>${DIV}>6 Prose.</div> More.</div>`],
  ["another widget inside", "a.wiki a.html", `${DIV}>6 Prose. ${DIV}>16</div> More.</div>`],
  ["a parent from a template", "a.wiki", `{{Box top}}${DIV}>6\n== Section ==\nProse.</div>`],
  ["no closing tag", "a.html a.md", `<p>${element("6 Prose.").replace("</armorlab-armor>", "</p>")}`],
  ["one brace", "a.wiki", `${OPEN_CALL}} from a hit. Prose {{cite|a}} }}`],
  ["one brace after its name", "a.wiki", "{{Armorlab armor} Prose. }}"],
  ["its parent's braces", "a.wiki", `{{Box|a=${OPEN_CALL} from a hit. Prose.}}`],
  ["a later paragraph's braces", "a.wiki", `${OPEN_CALL} from a hit.\n\nProse. }}`],
]) {
  test(`a widget with ${slip} takes no text, even by force`, ({ run }) => {
    for (const name of names.split(" ")) for (const flags of [[], ["--force"]]) expectKept(run, name, [text], ...flags);
  });
}
