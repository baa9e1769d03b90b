import { html, nothing, type TemplateResult } from "lit-html";
import type { ArmorParam, DamageType } from "../../generated/types.ts";
import { control, levelField, namedOptions, selectField } from "../shared/fields.ts";
import { later } from "./lazy.ts";
import type { ArmorSession } from "./types.ts";

/** The attack's parameters whose controls stand elsewhere. */
const PLACED_APART: ArmorParam[] = ["threat", "breach", "by-mob", "previous"];

function typeField(session: ArmorSession): unknown {
  const { t } = session;
  const common = session.screen.menu.commonTypes;
  const others = session.field("type").choices.filter((id) => !common.includes(id as DamageType));
  const byName = namedOptions(t, "type", others).sort(([, one], [, other]) => (one < other ? -1 : 1));
  return selectField(session, "type", {
    entries: [...namedOptions(t, "type", common), { label: t.text("otherTypes"), options: byName }],
  });
}

function attackField(session: ArmorSession, name: ArmorParam): unknown {
  if (name === "type") return typeField(session);
  const isSpearSpeed = name === "speed" && session.screen.source === "melee";
  return control(session, name, isSpearSpeed ? { hint: session.t.text("hint.speed") } : {});
}

export function attackCard(session: ArmorSession): TemplateResult {
  const { attackControls, menu } = session.screen;
  const own = attackControls.filter((name) => !PLACED_APART.includes(name));
  return html`<div class="card stack">
    <div class="lead">${selectField(session, "attack", { id: "source", label: session.t.text("source") })}</div>
    ${attackControls.includes("threat") ? later(session, "threatPicker") : nothing}
    <div class="fields">
      ${own.map((name) => attackField(session, name))}
      ${session.field("difficulty").setAsideBy ? nothing : control(session, "difficulty")}
      ${levelField(session, "resistance", menu.maxResistance)}
      ${attackControls.includes("breach") ? levelField(session, "breach", menu.maxBreach) : nothing}
    </div>
  </div>`;
}
