// lib/own-kit.js: the kit page opens on the visitor's latest kit, keeps the steps that they tick off in it,
// and says whether it is saved.

import type { WidgetState } from "../../events.d.ts";
import type { Params } from "../../loader/attributes.ts";
import { writeQuery } from "../../widgets/shared/links.ts";
import { BY_THE_MENU, remember } from "../scripts/memory.ts";
import { markSeen, paramsOf, readKits, type StoredKit, standingOf, writeKit } from "./store.ts";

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

/** The key of the last saved kit that the page showed as it is stored. */
let openKey: string | undefined;
let shown: Params = {};

/** Says how the page stands to the kit that it works from. Gives that kit if they differ in their ticks at most. */
function showStanding(): StoredKit | undefined {
  const { kits = [], unreadable = [] } = readKits() ?? {};
  const current = kits.filter((stored) => standingOf(stored) === "current");
  const same = current.find((stored) => withoutTicks(paramsOf(stored)) === withoutTicks(shown));
  openKey = same?.key ?? openKey;
  const kit = current.find(({ key }) => key === openKey);
  const state = same ? "saved" : kit ? "changed" : unreadable.length > 0 ? "unreadable" : "";
  const line = document.getElementById("kit-standing");
  if (line) line.textContent = line.dataset[state]?.split("|").join(kit?.name) ?? "";
  return same;
}

function follow({ type, detail: { params, byAttributes } }: CustomEvent<WidgetState>): void {
  shown = params;
  const kit = showStanding();
  const isByTheReader = type === "armorlab-change" && !byAttributes;
  if (kit && isByTheReader && paramsOf(kit).ticked !== params.ticked) writeKit({ ...kit, query: writeQuery(params) });
}

document.addEventListener("armorlab-ready", follow);
document.addEventListener("armorlab-change", follow);
// The dialog that saves kits is closed.
document.addEventListener("close", showStanding, true);
