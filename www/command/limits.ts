// What the command refuses. Each limit is well above those of MediaWiki and of browsers.

import { lineCounter } from "./places.ts";

export const MOST_MEGABYTES = 20;
export const MOST_PARAMETERS = 1000;
const DEEPEST = { elements: 1000, "templates and links": 200, "lists and quotes": 100 };

export function checkDepth(kind: keyof typeof DEEPEST, depth: number, text: string, place: number): void {
  if (depth <= DEEPEST[kind]) return;
  const line = lineCounter(text)(place);
  throw new Error(`At line ${line}, ${kind} are nested over ${DEEPEST[kind]} deep, which is the limit.`);
}
