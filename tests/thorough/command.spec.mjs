// The command that keeps fallbacks true.

import { HARD_RESCUE } from "../../scripts/benchmarks/worst.mjs";
import { element, template, test } from "../support/command.mjs";
import { expect, TOOLS } from "../support/fixtures.mjs";

for (const [was, is] of [
  [template("|fallback=15"), template("|fallback=16")],
  [template(""), template("|fallback=16")],
  [template("|fallback="), template("|fallback=16")],
  [template("|Fallback=15"), template("|Fallback=16")],
  [template("|Show=<nowiki>hearts</nowiki>|LANG=es"), template("|Show=<nowiki>hearts</nowiki>|LANG=es|fallback=8")],
  [
    template("|damage=<nowiki>10</nowiki><!-- a -->&nbsp;hearts"),
    template("|damage=<nowiki>10</nowiki><!-- a -->&nbsp;hearts|fallback=16"),
  ],
  [`<pre><nowiki>${template("")}`, `<pre><nowiki>${template("|fallback=16")}`],
  [`{{{1|${template("")}}}}`, `{{{1|${template("|fallback=16")}}}}`],
  [template("| fallback = 1 <!-- e|f --> |show=hearts"), template("| fallback = 8 <!-- e|f --> |show=hearts")],
  [template("\n |show=hearts\n"), template("\n |show=hearts\n |fallback=8\n")],
  [`{{Box|a=${template("|fallback=1")}}}`, `{{Box|a=${template("|fallback=16")}}}`],
  [
    template("|name-1=<nowiki>a|}}</nowiki>{{!}}|fallback=1"),
    template("|name-1=<nowiki>a|}}</nowiki>{{!}}|fallback=16*"),
  ],
  [
    "{{ Plantilla:armorlab_durability |view=inline|lang=es|fallback=1}}",
    "{{ Plantilla:armorlab_durability |view=inline|lang=es|fallback=1561}}",
  ],
  [
    '<span class="armorlab" data-tool="anvil" data-view="inline" data-looting="3">1</span>',
    '<span class="armorlab" data-tool="anvil" data-view="inline" data-looting="3">6</span>',
  ],
]) {
  test(`wikitext: ${was}`, ({ run }) => {
    expect(run("page.wiki", `Añó ${was} end`)).toMatchObject({ status: 0, text: `Añó ${is} end` });
  });
}

test("a call names the template in any of the wiki's ways, and no other page", ({ run }) => {
  const ours = [
    "safesubst:",
    "SUBST: Template:",
    ":Template:",
    "Bản mẫu:",
    "bản_mẫu :",
    "<includeonly>safesubst:</includeonly>",
    " {{{|safesubst:}}}",
    "{{{|safesubst:}}}",
    "\u200e",
  ];
  const others = ["User:", "Usuario:", ":", "Template talk:", "User:Template:", "msgnw:", "#if:", "Old "];
  const calls = (prefixes, figure) =>
    prefixes.map((prefix) => template(`|fallback=${figure}`).replace("{{", `{{${prefix}`)).join("\n");
  expect(run("a.wiki", calls(ours, 1) + calls(others, 1))).toMatchObject({
    status: 0,
    text: calls(ours, 16) + calls(others, 1),
  });
});

test("what only shows a widget's source is left alone", ({ run }) => {
  const stale = element("1");
  for (const [name, text] of Object.entries({
    "a.wiki":
      ["<!--$-->", "<nowiki>$</nowiki>", "<pre>$</pre>"].join("").replaceAll("$", template("|fallback=1")) + stale,
    "a.md": `\`${stale}\`\n\n\`\`\`html\n${stale}\n\`\`\`\n\n    ${stale}\n\n<!-- ${stale} -->`,
    "b.md": `\ufeff> \`\`a\`\r\n> ${stale}\`\`\r\n\r\n- a\r\n\r\n  ~~~\r\n  ${stale}`,
    "a.html": `<!-- ${stale} --><textarea>${stale}</textarea><script>'${stale}'</script>`,
  }))
    expect(run(name, text), name).toMatchObject({
      status: 0,
      text,
      stdout: expect.stringContaining("no Armorlab widget"),
    });
});

test("Markdown's indented blocks and HTML's languages are followed", ({ run }) => {
  for (const [name, page] of Object.entries({
    "a.md": "!!! note\n\n    It deals $.",
    "b.md": 'A \\` and <i title="`">$</i> and `code`, ``\n\n`',
    "a.mdx": "<Tabs>\n\n    $\n\n</Tabs>",
  }))
    expect(run(name, page.replace("$", element("1"))).text).toBe(page.replace("$", element("16")));
  const spanish = (figure) =>
    `<html lang="es"><p><ARMORLAB-armor view=inline query="threat=creeper&amp;material=iron">${figure}</armorlab-armor>`;
  expect(run("a.html", spanish("1"), "--lang", "en").text).toBe(spanish("37,84"));
});

test("a table keeps the file's line ends and indentation", ({ run }) => {
  const { text } = run(
    "a.html",
    '<div>\r\n  <armorlab-armor view="table" rows="difficulty">\r\n    1\r\n  </armorlab-armor>\r\n</div>',
  );
  expect(text).toMatch(/^<div>\r\n.*\r\n {4}<table>(\r\n {4}<.*)+\r\n {2}<\/armorlab-armor>\r\n<\/div>$/);
});

test("a closing tag may be split, as formatters do", ({ run }) => {
  const split = (figure) => `<p>${element(figure).replace(/>$/, "\n  >")} more</p>`;
  expect(run("a.html", split("1"))).toMatchObject({ status: 0, text: split("16") });
});

test("--check reports by line and changes nothing", ({ run }) => {
  const text = `${template("|fallback=16")}\r\n\r\n${template("|fallback=15")}`;
  const found = run("a.wiki", text, "--check");
  expect(found).toMatchObject({ status: 1, text });
  expect(found.stdout).toMatch(/^a\.wiki:3: stale: 15 → 16\na\.wiki: 2 widgets, 1 stale/);
  expect(run("a.wiki", template("|fallback=16"), "--check").status).toBe(0);
});

test("bad templates are reported by line and left alone, and the others mended", ({ run }) => {
  const bad = ["|material=mithril", "|materail=iron", "|damage={{{1}}}", "|iron", "|view=table|rows=x"].map(template);
  const page = (figure) =>
    [...bad, "{{Armorlab sword}}", template(`|fallback=${figure}`), "{{Armorlab armor|a=b"].join("\n");
  const { status, stderr, text } = run("a.wiki", page(1));
  expect([status, text]).toEqual([1, page(16)]);
  expect(stderr.trim().split("\n")).toEqual(
    [
      /:1: .*mithril.*leather/,
      /:2: .*materail.*Did you mean “material”/,
      /:3: .*damage=/,
      /:4: left alone: iron: .*“material=iron”/,
      /:5: .*rows=x/,
      /:6: .*sword/,
      /:8: .*closing/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test("what cannot run says why", ({ run }) => {
  for (const [found, cause] of [
    [run("missing.wiki"), /missing\.wiki: .*no such file/],
    [run("a.png", Buffer.of(137, 80, 0, 0)), /not text/],
    [run("a.wiki", "", "--format", "word"), /wikitext, markdown, html/],
    [run("a.wiki", "", "--chek"), /--chek/],
    [run("a.xml", `<mediawiki><text>${template("")}</text></mediawiki>`), /XML export/],
  ])
    expect(found).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
});

const TWELVE_BOOKS =
  "item=diamond_boots&ignore-conflicts=1&protection=4&fire-protection=4&blast-protection=4&projectile-protection=4&feather-falling=4&depth-strider=3&soul-speed=3&thorns=3&unbreaking=3&mending=1&binding-curse=1&vanishing-curse=1";
for (const query of [
  ...TOOLS.flatMap((tool) => ["compact", "table", "inline"].map((view) => `tool=${tool}&view=${view}`)),
  "tool=armor&view=table&rows=material&columns=protection",
  "tool=fight&question=duel&edition=1.8.9&protection=4",
  "tool=fight&question=duel&protection=4&rival-protection=4&edition=1.8.9",
  ...["compact", "table"].map(
    (view) => `tool=fight&view=${view}&question=outlast&material=iron&unbreaking=3&durability=4&seconds=15`,
  ),
  `tool=anvil&${TWELVE_BOOKS}`,
  `tool=fight&${HARD_RESCUE}`,
]) {
  test(`it writes what the builder writes: ${query.slice(0, 60)}`, async ({ page, visit, run }) => {
    await visit(`es/embed/?${query}`);
    await expect(page.locator(".preview").getByText("Probando todos")).toHaveCount(0);
    for (const [host, name, start, fallback] of [
      ["mediawiki", "a.wiki", /^\{\{/, /(?<=\|fallback=).*(?=\}\})/],
      ["html", "a.md", /<script/, /(?<=<armorlab-[^>]*>\n?)[^\n].*[^\n](?=\n?<\/armorlab)/s],
      ["iframe", "a.html", /^<(iframe|a)/, /(?<=<p>).*(?= <a)/],
    ]) {
      await page.locator("#host").selectOption(host);
      await expect(page.locator("#snippet")).toHaveValue(start);
      const text = await page.locator("#snippet").inputValue();
      const stale = text.replace(fallback, (written) => written.replace(/(?<!&#\d*)\d(?=[^<>]*(<|$))/g, "7"));
      expect(run(name, stale), host).toMatchObject({ status: 0, text });
    }
  });
}

test("it notes what is not counted and what is doubtful, and writes nothing for a stand-in", ({ run }) => {
  const calls = ["attack=threat|distance=3|view=inline", "protection=lV|view=compact", "edition=1.8.9|threat=zombie"];
  const { status, stderr, text } = run("a.wiki", calls.map((call) => `{{Armorlab armor|${call}}}`).join("\n"));
  expect(stderr.trim().split("\n")).toEqual([
    expect.stringMatching(/:1: note: Not counted: Distance/),
    expect.stringMatching(/:2: note: protection=lV: Read as 55/),
    expect.stringMatching(/:3: left alone: threat=zombie, edition=1\.8\.9: There is no figure/),
  ]);
  expect([status, text]).toEqual([1, expect.stringMatching(/fallback=[\d.]+\*\}\}\n.*\n.*threat=zombie\}\}$/)]);
});
