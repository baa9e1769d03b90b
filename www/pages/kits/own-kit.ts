// lib/own-kit.js: the kit page opens on the visitor's latest kit, and keeps the steps that they tick off in it.

import type { Params } from "../../loader/attributes.ts";
import { writeQuery } from "../../widgets/shared/links.ts";
import { BY_THE_MENU, remember } from "../scripts/memory.ts";
import { markSeen, readKits, standingOf, writeKit } from "./store.ts";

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

document.addEventListener("armorlab-change", ({ detail: { params, byAttributes } }) => {
  const isTheKit = ({ query }: { query: string }): boolean =>
    withoutTicks(Object.fromEntries(new URLSearchParams(query))) === withoutTicks(params);
  const kit = readKits()?.kits.find((stored) => standingOf(stored) === "current" && isTheKit(stored));
  const hasOtherTicks = new URLSearchParams(kit?.query).get("ticked") !== (params.ticked ?? null);
  if (kit && hasOtherTicks && !byAttributes) writeKit({ ...kit, query: writeQuery(params) });
});
