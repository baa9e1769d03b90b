import { pieceIcon } from "../../art/armor.ts";
import { SLOTS } from "../gear/names.ts";
import type { TableModel } from "../shared/table-model.ts";
import { editionName } from "./describe.ts";
import type { ArmorSession } from "./types.ts";

export function materialTable(session: ArmorSession): TableModel {
  const { t, screen } = session;
  const { hits, rows, estimate } = screen.table;
  const marksGear = session.value("view") !== "table";
  return {
    id: "materials",
    caption: t.text("materials.caption", { edition: editionName(session) }),
    columns: [
      { label: session.label("material") },
      { label: t.text("materials.points"), split: [t.text("materials.armor"), t.text("materials.toughness")] },
      ...hits.map((hit) => ({ label: t.text("materials.hit", { hit }) })),
    ],
    rows: (own) =>
      rows.map(({ material, armor, toughness, damage }) => ({
        icon: pieceIcon("chest", material),
        current: marksGear && SLOTS.every((slot) => session.value(slot) === material),
        cells: [
          own.name("material", material),
          {
            text: own.number(armor) + (toughness ? ` (${own.number(toughness)})` : ""),
            split: [own.number(armor), own.number(toughness)],
          },
          ...damage.map((taken) => own.fixed(taken, estimate ? 1 : 2)),
        ],
      })),
  };
}
