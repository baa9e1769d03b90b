// How the command reads and writes files, and its limits.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { encode as encodeAs } from "iconv-lite";
import { COMMAND, element, template, test } from "../support/command.mjs";
import { expect } from "../support/fixtures.mjs";

const PROSE = "A paragraph that an editor took care over, and that must outlast anything.\n\n".repeat(2000);
const [STALE, FRESH] = ["", "|fallback=16"].map((rest) => template(rest) + PROSE);

/** In the script, "$@" is the command. */
const shell = (cwd, script) =>
  spawnSync("bash", ["-c", script, "bash", "node", COMMAND, "fallbacks"], { cwd, encoding: "utf8" });
const contents = (folder) =>
  Object.fromEntries(fs.readdirSync(folder).map((name) => [name, fs.readFileSync(join(folder, name), "utf8")]));

/** Runs it on a.wiki, after some code of the test's own. */
function runAfter(cwd, code) {
  const preload = `data:text/javascript,${encodeURIComponent(code)}`;
  return spawnSync("node", ["--import", preload, COMMAND, "fallbacks", "a.wiki"], { cwd, encoding: "utf8" });
}

/** Code that runs some more after each call of one of Node's file functions. */
const afterEach = (name, code) => `import fs from "node:fs"; const real = fs.${name}; let calls = 0;
  fs.${name} = (...args) => { const result = real(...args); calls++; ${code}; return result; };`;

test("a write that fails leaves the page whole, and no other file", ({ folder }) => {
  fs.writeFileSync(join(folder, "a.wiki"), STALE);
  const refused = { status: 2, stdout: "", stderr: expect.stringMatching(/^a\.wiki: left as it was: EFBIG/) };
  expect(shell(folder, 'ulimit -f 64; "$@" a.wiki')).toMatchObject(refused);
  expect(contents(folder)).toEqual({ "a.wiki": STALE });
  expect(shell(folder, 'ln a.wiki b.wiki; ulimit -f 64; "$@" a.wiki')).toMatchObject(refused);
  expect(contents(folder)).toEqual({ "a.wiki": STALE, "b.wiki": STALE });
});

test("a hard-linked page outlasts a disk that fills or fails while it is written", ({ folder }) => {
  fs.writeFileSync(join(folder, "a.wiki"), STALE);
  fs.linkSync(join(folder, "a.wiki"), join(folder, "b.wiki"));
  const failing = (call) => runAfter(folder, afterEach("writeSync", `if (calls === ${call}) throw Error("ENOSPC")`));
  expect(failing(2).status).toBe(2);
  expect(contents(folder)).toEqual({ "a.wiki": STALE, "b.wiki": STALE });
  const [, copy] = failing(3).stderr.match(/whole new text is in (.*)\.\n/);
  expect(fs.readFileSync(copy, "utf8")).toBe(FRESH);
});

test("an edit that is saved during a run is kept", ({ folder }) => {
  fs.writeFileSync(join(folder, "a.wiki"), STALE);
  const found = runAfter(folder, afterEach("fsyncSync", 'fs.appendFileSync("a.wiki", "More.")'));
  expect(found).toMatchObject({ status: 2, stderr: expect.stringContaining("changed since it was read") });
  expect(contents(folder)).toEqual({ "a.wiki": `${STALE}More.` });
});

test("Ctrl-C during a write waits until the page is whole", ({ folder }) => {
  fs.writeFileSync(join(folder, "a.wiki"), STALE);
  expect(runAfter(folder, afterEach("fsyncSync", 'process.kill(process.pid, "SIGINT")')).status).toBe(130);
  expect(contents(folder)).toEqual({ "a.wiki": FRESH });
});

test("links, the mode and the owner stay", ({ folder, run }) => {
  const path = (name) => join(folder, name);
  fs.writeFileSync(path("a.wiki"), "");
  fs.chmodSync(path("a.wiki"), 0o764);
  if (process.getuid() === 0) fs.chownSync(path("a.wiki"), 1234, 5678);
  const { mode, uid, gid } = fs.statSync(path("a.wiki"));
  fs.symlinkSync("a.wiki", path("soft.wiki"));
  expect(run("soft.wiki", STALE).status).toBe(0);
  expect(fs.readlinkSync(path("soft.wiki"))).toBe("a.wiki");
  expect(fs.statSync(path("a.wiki"))).toMatchObject({ mode, uid, gid });
  fs.linkSync(path("a.wiki"), path("hard.wiki"));
  for (const stale of [STALE, template("|fallback=1234.5") + PROSE]) {
    expect(run("hard.wiki", stale).status).toBe(0);
    expect(contents(folder)).toEqual({ "a.wiki": FRESH, "soft.wiki": FRESH, "hard.wiki": FRESH });
  }
});

test("a read-only page is not replaced", ({ folder, run }) => {
  fs.writeFileSync(join(folder, "a.wiki"), STALE, { mode: 0o444 });
  expect(run("a.wiki")).toMatchObject({ status: 2, stderr: expect.stringContaining("read-only") });
  expect(contents(folder)).toEqual({ "a.wiki": STALE });
});

test("a closed pipe stops no work, and shows no error", ({ folder }) => {
  const page = (rest) => `${template(rest)}\n`.repeat(5000);
  for (const name of ["a.wiki", "b.wiki"]) fs.writeFileSync(join(folder, name), page(""));
  const { status, stdout, stderr } = shell(folder, 'set -o pipefail; "$@" a.wiki b.wiki | head -1');
  expect([status, stdout]).toEqual([0, "a.wiki:1: rewritten: it had no fallback\n"]);
  expect(stderr.replace(/.*widgets done…\n/g, "")).toBe("");
  expect(contents(folder)).toEqual({ "a.wiki": page("|fallback=16"), "b.wiki": page("|fallback=16") });
});

test("a long run shows its progress", ({ folder }) => {
  fs.writeFileSync(join(folder, "a.wiki"), template("").repeat(3));
  const { stderr } = runAfter(folder, "let time = 0; Date.now = () => (time += 5000);");
  expect(stderr).toContain("a.wiki: 2 of 3 widgets done");
});

for (const [name, nested, limit] of [
  ["a.html", (depth) => "<div>".repeat(depth - 1) + element("") + "</div>".repeat(depth - 1), 1000],
  ["a.wiki", (depth) => "{{a|".repeat(depth - 1) + template("") + "}}".repeat(depth - 1), 200],
  ["a.md", (depth) => "> ".repeat(depth) + element(""), 100],
  ["b.md", (depth) => "- ".repeat(depth) + element(""), 100],
]) {
  test(`${name} may be nested ${limit} deep, and no more`, ({ run }) => {
    expect(run(name, nested(limit))).toMatchObject({ status: 0, text: expect.stringContaining("16") });
    for (const text of [limit + 1, 20_000].map((depth) => `\n${nested(depth)}`))
      expect(run(name, text)).toMatchObject({
        status: 2,
        text,
        stderr: expect.stringMatching(`line 2.* ${limit} deep`),
      });
  });
}

test("an absurd widget is left alone, and the rest of its page is done", ({ run }) => {
  const absurd = template("|a".repeat(1001)) + template(`|fallback=Iron · ${"Java ".repeat(5000)}`);
  expect(run("a.wiki", absurd + template(""))).toMatchObject({
    status: 1,
    text: absurd + template("|fallback=16"),
    stderr: expect.stringMatching(/over 1000 parameters.*did not write/s),
  });
});

test("a file may have 20 MB, and no more", ({ run }) => {
  const text = template("|fallback=16").padEnd(20 * 2 ** 20, "word ");
  expect(run("a.wiki", text).status).toBe(0);
  const { status, stderr } = run("a.wiki", `${text} `);
  expect([status, stderr]).toEqual([2, expect.stringContaining("over 20 MB")]);
});

for (const [encoding, encode, mark] of [
  ["UTF-8 with a mark", (text) => Buffer.from(`\ufeff${text}`), "≤\u00a0"],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le"), "≤\u00a0"],
  ["big-endian UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(), "≤\u00a0"],
  ["Windows' older encoding", (text) => Buffer.from(text, "latin1"), "&#8804;&#160;"],
]) {
  test(`a file in ${encoding} stays in it`, ({ run }) => {
    const page = (figure) =>
      encode(`\`a\` Daño\x93\r\n<armorlab-tooltip view="inline" armor="900">${figure}</armorlab-tooltip>\r\n`);
    expect(run("a.md", page("1")).bytes).toEqual(page(`${mark}39.3%`));
    expect(run("a.md", page(`${mark}39.3%`), "--check").status).toBe(0);
  });
}

for (const [encoding, prose] of [
  ["utf-8", `${PROSE}${PROSE}é`],
  ["utf-16be", `\ufeff${"ダメージを受ける。".repeat(1000)}`],
  ["iso-8859-1", String.fromCharCode(...Array.from({ length: 128 }, (_, place) => 128 + place))],
  ["windows-1251", "Крипер наносит урон игроку в железной броне."],
  ["koi8-r", "Крипер наносит урон игроку в железной броне."],
  ["macintosh", "Le dégât reçu dépend de l’armure."],
  ["shift_jis", "マップでダメージを受けるポイント。"],
]) {
  test(`prose in ${encoding} keeps every byte`, ({ run }) => {
    const page = (figure) => encodeAs(`${prose}\n${template(`|fallback=${figure}`)}\n`, encoding);
    const { status, bytes } = run("a.wiki", page(1));
    expect([status, bytes.equals(page(16))]).toEqual([0, true]);
  });
}

test("a file that could not be written back the same is refused", ({ run }) => {
  const halfALetter = Buffer.concat([Buffer.from(`\ufeff${template("")}`, "utf16le"), Buffer.of(65)]);
  const strayByte = Buffer.concat([Buffer.from(`\ufeffDaño ${template("")}`), Buffer.of(0xf1, 32)]);
  for (const bytes of [halfALetter, strayByte])
    expect(run("a.wiki", bytes)).toMatchObject({ status: 2, bytes, stderr: expect.stringContaining("back the same") });
});
