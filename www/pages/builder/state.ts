// What the builder holds. All of it is in the page's address.

import type { Tool, View } from "../../generated/types.ts";
import { OF_THE_VIEW, writeQuery } from "../../widgets/shared/links.ts";
import { HOSTS, type Host, THEMES, type Theme } from "./snippets.ts";

export const VIEWS: View[] = ["compact", "inline", "table", "chart", "full"];
export const OWN_SITE = new URL("../../", location.href).href;

/** The parameters of the views for articles. An empty one is unset. */
export type Figures = Record<"show" | "rows" | "columns", string>;
export const NO_FIGURES: Figures = { show: "", rows: "", columns: "" };

export interface Choices {
  tool: Tool;
  view: View;
  host: Host;
  theme: Theme;
  /** The calculator's state, which the set-up and the preview share. */
  query: string;
  /** Until the editor ticks one, the inputs follow the calculator's state. */
  inputs: string[] | undefined;
  figures: Figures;
  site: string;
}

/** A query less the builder's own parameters. */
export function calculatorQuery(query: string): string {
  const ofTheBuilder = ["tool", "host", "site", "theme", ...OF_THE_VIEW];
  return writeQuery(
    Object.fromEntries([...new URLSearchParams(query)].filter(([name]) => !ofTheBuilder.includes(name))),
  );
}

export function readChoices(search: string, tools: Tool[]): Choices {
  const address = new URLSearchParams(search);
  const among = <T extends string>(all: readonly T[], name: string, usual: T): T =>
    all.find((allowed) => allowed === address.get(name)) ?? usual;
  const inputs = address.get("inputs") || undefined;
  return {
    tool: among(tools, "tool", "armor"),
    view: among(VIEWS, "view", "compact"),
    host: among(HOSTS, "host", "mediawiki"),
    theme: among(THEMES, "theme", "auto"),
    query: calculatorQuery(search),
    inputs: inputs?.split(",").filter((name) => name !== "none"),
    figures: {
      show: address.get("show") ?? "",
      rows: address.get("rows") ?? "",
      columns: address.get("columns") ?? "",
    },
    site: address.get("site") ?? OWN_SITE,
  };
}

export function writeInputs(inputs: string[]): string {
  return inputs.join(",") || "none";
}

export function givenFigures(figures: Partial<Figures>): Record<string, string> {
  return Object.fromEntries(Object.entries(figures).filter(([, text]) => text));
}

export function writeChoices({ tool, host, query, view, inputs, figures, site, theme }: Choices): string {
  const looks = {
    view,
    ...(inputs && { inputs: writeInputs(inputs) }),
    ...givenFigures(figures),
    ...(site !== OWN_SITE && { site }),
    ...(theme !== "auto" && { theme }),
  };
  return [writeQuery({ tool, host }), query, writeQuery(looks)].filter(Boolean).join("&");
}
