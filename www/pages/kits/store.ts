// The saved kits. Each has a key of its own, so that whatever befalls one leaves the others as they are.

import type { Params } from "../../loader/attributes.ts";
import { recall, remember, seenStampOf } from "../scripts/memory.ts";

const PREFIX = "armorlab.kit.";
const VERSION = 1;

/** What is stored under a key, beside `version`. */
interface Entry {
  name: string;
  /** As the kit page's address holds it. */
  query: string;
  /** When it was last saved, in milliseconds since 1970. */
  saved: number;
}

export interface StoredKit extends Entry {
  key: string;
}

/** An entry that cannot be read. It stays as it is until the visitor removes it. */
export interface Unreadable {
  key: string;
  cause: "damaged" | "newer";
}

export type Failure = "blocked" | "full";

function parse(key: string, text: string): StoredKit | Unreadable {
  try {
    const { version, name, query, saved } = JSON.parse(text);
    if (version > VERSION) return { key, cause: "newer" };
    const isWhole = version === VERSION && typeof name === "string" && typeof query === "string";
    if (isWhole && query && !Number.isNaN(new Date(saved + 0).getTime())) return { key, name, query, saved };
  } catch {
    // It is no JSON object.
  }
  return { key, cause: "damaged" };
}

/** The kits with the latest first, or none if the browser refuses its storage. */
export function readKits(): { kits: StoredKit[]; unreadable: Unreadable[] } | undefined {
  try {
    const stored = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    const all = stored.map(([key, text]) => parse(key, text));
    return {
      kits: all.filter((entry) => "query" in entry).sort((one, other) => other.saved - one.saved),
      unreadable: all.filter((entry) => "cause" in entry),
    };
  } catch {
    return undefined;
  }
}

export function paramsOf({ query }: StoredKit): Params {
  return Object.fromEntries(new URLSearchParams(query));
}

export function newKey(): string {
  return PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** Notes that this tab now works from a kit as it stands. */
export function markSeen({ key, saved }: StoredKit): void {
  remember(seenStampOf(key), String(saved));
}

/** Whether this tab took or saved the kit, and whether another has saved it since. */
export function standingOf({ key, saved }: StoredKit): "unseen" | "current" | "overtaken" {
  const seen = recall(seenStampOf(key));
  return seen === "" ? "unseen" : seen === String(saved) ? "current" : "overtaken";
}

/** Stores a text, or with none removes the key. Gives a way to take that back, or why it failed. */
function change(key: string, text: string | null): (() => unknown) | Failure {
  try {
    const before = localStorage.getItem(key);
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return () => localStorage.getItem(key) === text && change(key, before);
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
  }
}

export function writeKit(kit: Omit<StoredKit, "saved">): (() => unknown) | Failure {
  const { key, name, query } = kit;
  const [saved, seen] = [Date.now(), recall(seenStampOf(key))];
  const undo = change(key, JSON.stringify({ version: VERSION, name, query, saved }));
  if (typeof undo === "string") return undo;
  markSeen({ ...kit, saved });
  return () => undo() && remember(seenStampOf(key), seen);
}

export function removeKit({ key }: { key: string }): (() => unknown) | Failure {
  return change(key, null);
}
