import { html, nothing, type TemplateResult } from "lit-html";
import { sign } from "../../art/drawing.ts";
import { SIGNS } from "../../art/signs.ts";
import type { ArmorParam, DamageType } from "../../generated/types.ts";
import { type Choice, choiceField, levelField } from "../shared/choices.ts";
import { control, namedOptions, selectField } from "../shared/fields.ts";
import { lazily } from "../shared/section.ts";
import { PICKER_CODE } from "./lazy.ts";
import type { ArmorSession } from "./types.ts";

/** The attack's parameters whose controls stand elsewhere. */
const PLACED_APART: ArmorParam[] = ["threat", "weapon", "by-mob", "previous"];
const TABS = ["threat", "melee", "mace", "fall", "explosion", "hit"] as const;

function typeField(session: ArmorSession): unknown {
  const { t } = session;
  const common = session.screen.menu.commonTypes;
  const others = session.field("type").choices.filter((id) => !common.includes(id as DamageType));
  const byName = namedOptions(t, "type", others).sort(([, one], [, other]) => (one < other ? -1 : 1));
  return selectField(session, "type", {
    entries: [...namedOptions(t, "type", common), { label: t.text("otherTypes"), options: byName }],
  });
}

function crashSpeed(session: ArmorSession): TemplateResult {
  const flights = session.screen.menu.flights.map(
    ([id, speed]): Choice => [String(speed), session.t.name("flight", id)],
  );
  return html`<div class="wide">${choiceField(session, "speed", { quiet: true, choices: flights, below: nothing })}</div>${control(session, "speed")}`;
}

/** A crash shares the tab of a fall, so that the first screen has no more tabs. */
function tabOf(session: ArmorSession): (typeof TABS)[number] {
  const kind = session.value("attack");
  return kind === "crash" ? "fall" : (kind as (typeof TABS)[number]);
}

function fallOrCrash(session: ArmorSession): unknown {
  if (tabOf(session) !== "fall" || !session.field("attack").choices.includes("crash")) return nothing;
  const choices = namedOptions(session.t, "attack", ["fall", "crash"]);
  return choiceField(session, "attack", { name: "fall-or-crash", quiet: true, choices });
}

function attackField(session: ArmorSession, name: ArmorParam): unknown {
  if (name === "type") return typeField(session);
  if (name === "surface" || name === "mode") return html`<div class="wide">${choiceField(session, name)}</div>`;
  if (name === "speed" && session.screen.source === "crash") return crashSpeed(session);
  const picked = pickedParam(session);
  const hint = session.t.optional(`hint.${name}.${picked === "threat" ? session.value(picked) : picked}`);
  return session.field(name).topLevel ? levelField(session, name) : control(session, name, hint ? { hint } : {});
}

/** Which of the attack's parameters is chosen among pictures, if one is. */
export function pickedParam({ screen }: ArmorSession): "threat" | "weapon" | undefined {
  return (["threat", "weapon"] as const).find((name) => screen.attackControls.includes(name));
}

export function attackSign(session: ArmorSession): TemplateResult {
  return sign(SIGNS[tabOf(session)]);
}

export function attackCard(session: ArmorSession): TemplateResult {
  const { t } = session;
  const names = session.screen.attackControls.filter((name) => !PLACED_APART.includes(name));
  const picked = pickedParam(session);
  const tabs = TABS.filter((id) => session.field("attack").choices.includes(id));
  const choices = tabs.map((id): Choice => [id, t.text(`tab.${id}`), sign(SIGNS[id])]);
  return html`<div class="card stack attack"><p class="title">${t.text("source")}</p>
    ${choiceField(session, "attack", { look: "tabs", quiet: true, choices, value: tabOf(session), ...(session.screen.reading.missing?.name === "threat" && { value: undefined }) })}
    ${fallOrCrash(session)}${picked ? html`<div class="stack ${picked}-picker">${lazily(session, PICKER_CODE, (pickers) => pickers[picked](session))}</div>` : nothing}
    <div class="controls">${names.map((name) => attackField(session, name))}
      ${session.field("difficulty").setAsideBy ? nothing : choiceField(session, "difficulty")}</div>
  </div>`;
}
