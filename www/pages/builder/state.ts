// What the builder holds. All of it is in the page's address.

import type { Tool, View } from "../../generated/types.ts";
import { writeQuery } from "../../widgets/shared/links.ts";
import { HOSTS, type Host, THEMES, type Theme } from "./snippets.ts";

export const VIEWS: View[] = ["compact", "full", "table"];
export const OWN_SITE = new URL("../../", location.href).href;

export interface Choices {
  tool: Tool;
  view: View;
  host: Host;
  theme: Theme;
  /** The calculator's state, which the set-up and the preview share. */
  query: string;
  /** Until the editor ticks one, the inputs follow the calculator's state. */
  inputs: string[] | undefined;
  site: string;
}

/** A query less the builder's own parameters. */
export function calculatorQuery(query: string): string {
  const own = ["tool", "host", "view", "inputs", "site", "theme"];
  return writeQuery(Object.fromEntries([...new URLSearchParams(query)].filter(([name]) => !own.includes(name))));
}

export function readChoices(search: string, tools: Tool[]): Choices {
  const address = new URLSearchParams(search);
  const among = <T extends string>(all: readonly T[], name: string, usual: T): T =>
    all.find((own) => own === address.get(name)) ?? usual;
  const inputs = address.get("inputs") || undefined;
  return {
    tool: among(tools, "tool", "armor"),
    view: among(VIEWS, "view", "compact"),
    host: among(HOSTS, "host", "mediawiki"),
    theme: among(THEMES, "theme", "auto"),
    query: calculatorQuery(search),
    inputs: inputs?.split(",").filter((name) => name !== "none"),
    site: address.get("site") ?? OWN_SITE,
  };
}

export function writeInputs(inputs: string[]): string {
  return inputs.join(",") || "none";
}

export function writeChoices({ tool, host, query, view, inputs, site, theme }: Choices): string {
  const looks = {
    view,
    ...(inputs && { inputs: writeInputs(inputs) }),
    ...(site !== OWN_SITE && { site }),
    ...(theme !== "auto" && { theme }),
  };
  return [writeQuery({ tool, host }), query, writeQuery(looks)].filter(Boolean).join("&");
}
