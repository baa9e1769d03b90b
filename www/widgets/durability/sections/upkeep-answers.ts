// The sentences that lead the sections on repairs and on Mending.

import { html, type TemplateResult } from "lit-html";
import type { Repair, RepairScreen } from "../../../generated/types.ts";
import { countedNoun } from "../describe.ts";
import type { DurabilitySession } from "../types.ts";

function advice(lead: string, ...details: string[]): TemplateResult {
  return html`<div class="advice"><p><b>${lead}</b></p>${details.filter(Boolean).map((text) => html`<p>${text}</p>`)}</div>`;
}

export function repairAnswer({ t }: DurabilitySession, screen: RepairScreen): TemplateResult {
  const { repairs, missing } = screen;
  const [best, byUnits] = [screen.best, screen.bestByUnits].map((place) => repairs[place ?? -1]);
  if (!best) return advice(t.text("repair.blocked"));
  const withUnits = (key: "repair.bestUnits" | "repair.otherUnits", { units, material }: Repair): string =>
    t.text(key, { units, material: t.name("item", material ?? "") });
  const outcome = ({ gained, levels }: Repair): string =>
    t.text("repair.gives", { gained: gained ?? 0, missing, cost: t.text("repair.cost", { count: levels }) });
  const grindstone = repairs.find(({ method, lost }) => method === "grindstone" && lost.length === 0);
  return advice(
    `${best === byUnits ? withUnits("repair.bestUnits", best) : t.text("repair.bestItem")} ${outcome(best)}`,
    byUnits && byUnits !== best ? `${withUnits("repair.otherUnits", byUnits)} ${outcome(byUnits)}` : "",
    grindstone ? t.text("repair.free") : "",
  );
}

export function mendingAnswer(session: DurabilitySession, { usualSource, usesPaid }: RepairScreen): TemplateResult {
  const { t } = session;
  if (usesPaid === null) return advice(t.text("mending.needless"));
  const source = t.text(`one.${usualSource as "coal_ore"}`);
  if (usesPaid < 2) return advice(t.text(usesPaid < 1 ? "mending.short" : "mending.each", { source }));
  const uses = session.screen.inSeconds
    ? t.format(usesPaid, { style: "unit", unit: "second", unitDisplay: "long" })
    : `${t.number(usesPaid)} ${countedNoun(session, usesPaid)}`;
  return advice(t.text("mending.every", { source, uses }));
}
