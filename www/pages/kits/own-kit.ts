// lib/own-kit.js: the kit page opens on the visitor's latest kit, keeps the steps that they tick off in it,
// and says whether it is saved.

import type { WidgetState } from "../../events.d.ts";
import type { Params } from "../../loader/attributes.ts";
import { writeQuery } from "../../widgets/shared/links.ts";
import { BY_THE_MENU, remember } from "../scripts/memory.ts";
import { markSeen, readKits, type StoredKit, standingOf, writeKit } from "./store.ts";

const { lang, ...linked } = Object.fromEntries(new URLSearchParams(location.search));
const latest = readKits()?.kits[0];
if (latest && Object.keys(linked).length === 0) {
  history.replaceState(null, "", `?${latest.query}${lang ? `&${writeQuery({ lang })}` : ""}${location.hash}`);
  markSeen(latest);
  // It has an edition of its own.
  remember(BY_THE_MENU, "");
}

function withoutTicks({ ticked: _, ...others }: Params): string {
  return String(Object.entries(others).sort());
}

/** The kit that this tab works from, and whether the page shows it as it is stored, but for its ticks. */
function openKit(params: Params): [StoredKit | undefined, isUnchanged: boolean] {
  const kits = readKits()?.kits.filter((stored) => standingOf(stored) === "current") ?? [];
  const same = kits.find(
    ({ query }) => withoutTicks(Object.fromEntries(new URLSearchParams(query))) === withoutTicks(params),
  );
  lastOpen = same ?? lastOpen;
  return [kits.find(({ key }) => key === lastOpen?.key), Boolean(same)];
}

function sayStanding(params: Params): void {
  const line = document.getElementById("kit-standing");
  const [kit, isUnchanged] = openKit(params);
  const state = kit ? (isUnchanged ? "saved" : "changed") : readKits()?.unreadable.length ? "unreadable" : "";
  if (line) line.textContent = line.dataset[state]?.split("|").join(kit?.name) ?? "";
}

let [lastOpen, shown]: [StoredKit | undefined, Params] = [undefined, {}];

function follow({ type, detail: { params, byAttributes } }: CustomEvent<WidgetState>): void {
  const [kit, isUnchanged] = openKit(params);
  const hasOtherTicks = new URLSearchParams(kit?.query).get("ticked") !== (params.ticked ?? null);
  if (kit && isUnchanged && hasOtherTicks && type === "armorlab-change" && !byAttributes)
    writeKit({ ...kit, query: writeQuery(params) });
  shown = params;
  sayStanding(shown);
}

document.addEventListener("armorlab-ready", follow);
document.addEventListener("armorlab-change", follow);
// The dialog that saves kits is closed.
document.addEventListener("close", () => sayStanding(shown), true);
