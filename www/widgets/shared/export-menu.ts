import type { TemplateResult } from "lit-html";
import type { Tool } from "../../generated/types.ts";
import { lazy } from "./kept.ts";
import { fold, lazily } from "./section.ts";
import type { Session } from "./session.ts";
import type { Picture, TableModel } from "./table-model.ts";

const EXPORT_PANEL = lazy(async () => (await import("./export-panel.ts")).loadPanel());

export function exportMenu<T extends Tool>(session: Session<T>, model: TableModel, picture?: Picture): TemplateResult {
  const opened = (): void => session.load(EXPORT_PANEL);
  return fold(session, { id: `export-${model.id}`, title: session.t.text("export"), look: "minor", opened }, () =>
    lazily(session, EXPORT_PANEL, (panel) => panel(session, model, picture)),
  );
}
