import { html, nothing, type TemplateResult } from "lit-html";
import { itemIcon } from "../../art/items.ts";
import { duration } from "../shared/duration.ts";
import { editionTag } from "../shared/edition-picker.ts";
import type { Gist } from "../shared/layout.ts";
import { defaultsWarning, headline, warnings } from "../shared/problems.ts";
import type { Picture, TableModel } from "../shared/table-model.ts";
import { countedNoun, describeUsage, unitOf, usageParts } from "./describe.ts";
import type { DurabilitySession } from "./types.ts";

function headlineText(session: DurabilitySession): [figure: string, words: string] {
  const { t } = session;
  const { kind, mean, standardDeviation } = session.screen.lifetime;
  if (mean === null) return [t.text("neverBreaks"), t.text(kind === "infinite" ? "why.infinite" : "why.no_wear")];
  const exact = standardDeviation === 0;
  if (session.screen.inSeconds) return [duration(t, mean), t.text(exact ? "flight" : "flightOnAverage")];
  return [t.number(mean), t.text(exact ? "exactly" : "onAverage", { counted: countedNoun(session, mean) })];
}

/** A number of uses, or for an elytra a time. */
function count(session: DurabilitySession, uses: number, decimals = 0): string {
  return session.screen.inSeconds ? duration(session.t, uses) : session.t.number(uses, decimals);
}

export function spreadText(session: DurabilitySession): string {
  const { t } = session;
  const { p5, p95, median, standardDeviation } = session.screen.lifetime;
  if (p5 === null || p95 === null || median === null || !standardDeviation) return "";
  return t.text("spread", { low: count(session, p5), high: count(session, p95) });
}

/** The plain game's figure, to stand beside a modded one. */
function plainText(session: DurabilitySession): string {
  const { plainMean } = session.screen;
  return plainMean === null ? "" : `${session.t.text("withoutMod")} ${count(session, plainMean, 2)}`;
}

export function cautions(session: DurabilitySession): string[] {
  const { t } = session;
  const { lifetime, bypassesMod, needsCommands, leavesOutThorns } = session.screen;
  const { kind, mean, ruleOfThumb, destructionRisk } = lifetime;
  const [simple, exact] = [t.apart(ruleOfThumb ?? 0, mean ?? 0), t.apart(mean ?? 0, ruleOfThumb ?? 0)];
  return [
    kind === "single_use" ? t.text("why.single_use") : "",
    bypassesMod ? t.text("bypassesMod") : "",
    needsCommands ? t.text("needsCommands") : "",
    leavesOutThorns ? t.text("note.thorns_wear") : "",
    destructionRisk ? t.text("destruction", { chance: t.percent(destructionRisk) }) : "",
    ruleOfThumb === null ? "" : t.text("ruleOfThumb", { simple, exact, unit: unitOf(session) }),
  ].filter(Boolean);
}

export function summary(session: DurabilitySession): string {
  return [
    `${describeUsage(session)}: ${headlineText(session).join(" ")}.`,
    spreadText(session),
    plainText(session),
    ...cautions(session),
    defaultsWarning(session),
  ]
    .filter(Boolean)
    .join(" ");
}

export function resultPanel(session: DurabilitySession): TemplateResult {
  const { t } = session;
  const [figure, words] = headlineText(session);
  const [item, ...setting] = usageParts(session);
  const { plainMean } = session.screen;
  const figures =
    (): TemplateResult => html`<p class="figure-line"><b class="big">${figure}</b><span>${words}</span></p>
    <p class="spread">${spreadText(session)}</p>${plainMean === null ? nothing : html`<p class="outcome plain">${t.text("withoutMod")} <b>${count(session, plainMean, 2)}</b></p>`}
    <p class="subject">${itemIcon(session.value("item"))}<b>${item}</b><span class="tag">${editionTag(session, session.screen.lifetime.basis)}</span></p>
    <p class="subject asked"><small>${setting.join(" · ")}</small></p>
    ${warnings(cautions(session))}`;
  return html`<div class="panel" part="result">${headline(session, figures)}</div>`;
}

export function statistics(session: DurabilitySession): unknown {
  const { t } = session;
  const { median, standardDeviation } = session.screen.lifetime;
  if (!median || !standardDeviation) return nothing;
  return html`<p class="hint">${t.text("median")}: ${count(session, median)} · ${t.text("deviation")}: ${count(session, standardDeviation, 1)}</p>`;
}

export function resultPicture(session: DurabilitySession): Picture {
  const { t } = session;
  const draw: Picture["draw"] = (painters) => {
    const [title = "", ...setting] = usageParts(session);
    return painters.resultPicture(
      {
        icons: [itemIcon(session.value("item"))],
        title,
        setting: setting.join(" · "),
        figure: headlineText(session).join(" "),
        verdict: spreadText(session),
        details: [plainText(session)],
        warnings: [...cautions(session), defaultsWarning(session)],
        edition: editionTag(session, session.screen.lifetime.basis),
      },
      t,
    );
  };
  return { id: "result", draw };
}

export function lifetimeTable(session: DurabilitySession): TableModel {
  const { lifetime } = session.screen;
  const figures = [
    ["mean", lifetime.mean],
    ["deviation", lifetime.standardDeviation],
    ["p5", lifetime.p5],
    ["median", lifetime.median],
    ["p95", lifetime.p95],
  ] as const;
  return {
    id: "lifetime",
    caption: [describeUsage(session), ...cautions(session)].join(" · "),
    columns: [{ label: session.t.text("figure") }, { label: unitOf(session) }],
    rows: (t) =>
      figures.map(([key, value]) => ({
        cells: [t.text(key), value === null ? t.text("neverBreaks") : t.number(value)],
      })),
  };
}

export function gist(session: DurabilitySession): Gist {
  const [figure, verdict] = headlineText(session);
  return { figure, verdict };
}
