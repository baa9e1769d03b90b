// What "Use my kit" and "Save to my kit" do.

import type { WidgetState } from "../../events.d.ts";
import { saveToKit, tidyKit, usesOfKit } from "../../generated/my_kits.js";
import type { ItemStack, KitUse, Tool } from "../../generated/types.ts";
import { writeQuery } from "../../widgets/shared/links.ts";
import { type Failure, markSeen, newKey, paramsOf, readKits, type StoredKit, standingOf, writeKit } from "./store.ts";

export type Outcome =
  | { problem: Failure | "noRoom" | "nothing" | "nothingNew" }
  | {
      name: string;
      query: string;
      /** None where the whole kit was saved. */
      items: ItemStack[] | undefined;
      putAside: ItemStack[];
      /** The name of the kit that another tab had changed, and that was left as it was. */
      spared: string | undefined;
      undo(): unknown;
    };

export function usesOf(kit: StoredKit, { tool, params }: WidgetState): KitUse[] {
  if (tool === "kit") return [{ item: null, purpose: "as_it_is", params: Object.entries(paramsOf(kit)) }];
  return usesOfKit(tool as Tool, paramsOf(kit), params);
}

function inThePagesLanguage(params: KitUse["params"]): string {
  const lang = new URLSearchParams(location.search).get("lang");
  return writeQuery({ ...Object.fromEntries(params), ...(lang && { lang }) });
}

/** As a new page, so that the back button brings the old set-up back. */
export function use(kit: StoredKit, { params }: KitUse): void {
  markSeen(kit);
  location.assign(`?${inThePagesLanguage(params)}`);
}

function unusedName(wanted: string, kits: StoredKit[]): string {
  let [name, number] = [wanted, 1];
  while (kits.some((kit) => kit.name === name)) name = `${wanted} (${++number})`;
  return name;
}

/** To a stored kit as it stands now, or to a new one of that name. */
export function save(target: { key?: string; name: string }, { tool, params }: WidgetState): Outcome {
  const kits = readKits()?.kits;
  if (!kits) return { problem: "blocked" };
  const stored = kits.find(({ key }) => key === target.key);
  const found = tool === "kit" ? undefined : saveToKit(tool as Tool, stored && paramsOf(stored), params);
  if (found?.isFull || found?.items.length === 0) return { problem: found.isFull ? "noRoom" : "nothing" };
  const tidied = found?.params ?? tidyKit(params);
  const query = writeQuery(Object.fromEntries(tidied));
  if (found && query === stored?.query) return { problem: "nothingNew" };
  // A page that adds its items does so to the latest kit. A whole kit would wipe out what another tab has saved.
  const isOvertaken = stored && !found && standingOf(stored) === "overtaken";
  const { key, name } = stored && !isOvertaken ? stored : { key: newKey(), name: unusedName(target.name, kits) };
  const undo = writeKit({ key, name, query });
  if (typeof undo === "string") return { problem: undo };
  // The kit page knows that its kit is saved by having the same text.
  if (!found) document.querySelector("[on-site]")?.setAttribute("query", inThePagesLanguage(tidied));
  return {
    name,
    query,
    items: found?.items,
    putAside: found?.putAside ?? [],
    spared: isOvertaken ? stored.name : undefined,
    undo,
  };
}
