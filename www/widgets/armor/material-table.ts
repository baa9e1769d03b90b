import { pieceIcon } from "../../art/armor.ts";
import { SLOTS } from "../gear/names.ts";
import type { TableModel } from "../shared/table-model.ts";
import { editionName } from "./describe.ts";
import type { ArmorSession } from "./types.ts";

export function materialTable(session: ArmorSession): TableModel {
  const { t, screen } = session;
  const { hits, rows } = screen.table;
  const marksGear = session.value("view") !== "table";
  return {
    id: "materials",
    caption: t.text("materials.caption", { edition: editionName(session) }),
    columns: [
      { label: session.label("material") },
      { label: t.text("materials.points"), split: [t.text("materials.armor"), t.text("materials.toughness")] },
      ...hits.map((hit) => ({ label: t.text("materials.hit", { hit }) })),
    ],
    rows: (language) =>
      rows.map(({ material, armor, toughness, damage }) => ({
        icon: pieceIcon("chest", material),
        current: marksGear && SLOTS.every((slot) => session.value(slot) === material),
        cells: [
          language.name("material", material),
          {
            text: language.number(armor) + (toughness ? ` (${language.number(toughness)})` : ""),
            split: [language.number(armor), language.number(toughness)],
          },
          ...damage.map((taken) => language.fixed(taken, 2)),
        ],
      })),
  };
}
