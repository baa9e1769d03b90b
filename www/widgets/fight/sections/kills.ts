// More answers about a kill: what saves a hit, which weapon is best, and every victim.

import { html, nothing, type TemplateResult } from "lit-html";
import { weaponIcon } from "../../../art/fight.ts";
import { shortcuts, weapons } from "../../../generated/fight.js";
import type { Attacker, OwnedWeapon, Saving, WeaponsScreen } from "../../../generated/types.ts";
import { describeEnchantments } from "../../gear/pieces.ts";
import { singleClick } from "../../shared/fields.ts";
import type { Change } from "../../shared/model.ts";
import { unlessBlocked } from "../../shared/problems.ts";
import { goTo } from "../../shared/section.ts";
import { table } from "../../shared/table.ts";
import type { TableModel } from "../../shared/table-model.ts";
import { describeVictim, describeWeapon, settings } from "../describe.ts";
import { paramOf } from "../names.ts";
import type { FightSession } from "../types.ts";
import { killCells, killColumns, killRowName, killSetting, victimsTable } from "./tables.ts";

export function sooner(session: FightSession): unknown {
  const { t } = session;
  const line = (text: string, change: Change<"fight">): TemplateResult =>
    html`<li><span>${text}</span><button type="button" @click=${() => session.set(change)}>${t.text("tryIt")}</button></li>`;
  const saving = ({ enchantment, level, hits }: Saving): TemplateResult =>
    line(
      `${describeEnchantments(session, { enchantments: { [enchantment]: level } })}: ${t.number(hits)} ${t.text("hitsToKill", { count: hits })}`,
      [paramOf("", enchantment), String(level)],
    );
  return unlessBlocked(session, () => {
    const { savings = [], oneShotHeight: height = null } = session.ask(shortcuts) ?? {};
    return html`<p class="hint">${t.text(savings.length > 0 ? "sooner.intro" : "sooner.none")}</p>
      <ul class="savings">${savings.map(saving)}${height ? line(t.text("sooner.height", { count: height }), ["height", String(height)]) : nothing}</ul>`;
  });
}

function weaponName(session: FightSession, attacker: Attacker): string {
  const { t } = session;
  const { weapon = "hand", enchantments = {}, mode, height, speed, critical, damage } = attacker;
  const details = [
    mode && t.name("mode", mode),
    describeEnchantments(session, { enchantments }),
    critical && !session.field("critical").given && session.label("critical"),
    height && t.text("fallOf", { count: height }),
    speed && `${session.label("speed")}: ${t.number(speed)}`,
    damage && t.text("wornBy", { points: damage }),
  ].filter(Boolean);
  return t.name("item", weapon) + (details.length > 0 ? ` (${details.join(", ")})` : "");
}

function listedWeapons(session: FightSession): string[] {
  return session.field("weapons").linked?.split(";") ?? [];
}

function rankingTable(session: FightSession, { rows }: WeaponsScreen): TableModel {
  const { t, screen } = session;
  // Taking another weapon loses none of those on show.
  const kept = [...new Set([...listedWeapons(session), ...rows.map(({ entry }) => entry)])];
  const list = kept.slice(0, session.field("weapons").limit?.max).join(";");
  const take = (changes: [string, string][]) => (event: Event) => {
    const levels = screen.menu.enchantments.map((id): Change<"fight"> => [paramOf("", id), ""]);
    session.set(...(changes as Change<"fight">[]), ["weapons", list], ...levels);
    goTo(event, ".calculator");
  };
  // A smash is critical by itself, which its own row says.
  const critical = session.field("critical").given ? (["critical"] as const) : [];
  const shared = settings(session, [...critical, "strength", "weakness", "haste", "mining-fatigue"]);
  return {
    id: "weapons",
    caption: t.text("weapons.caption"),
    setting: killSetting(session, describeVictim(session), ...shared),
    columns: [{ label: session.label("weapon") }, ...killColumns(session)],
    rows: (language) =>
      rows.map(({ attacker, changes, isInHand, time }) => ({
        cells: [
          killRowName(t, isInHand ? describeWeapon(session) : weaponName(session, attacker), time),
          ...killCells(session, language, time),
        ],
        current: isInHand,
        icon: weaponIcon(attacker.weapon ?? ""),
        ...(!isInHand && { open: take(changes) }),
      })),
  };
}

export function ranking(session: FightSession): unknown {
  const { t } = session;
  const screen = session.ask(weapons);
  if (!screen) return nothing;
  const entries = listedWeapons(session);
  const save = (changed: string[]): void => session.set(["weapons", changed.join(";")]);
  const chip = ({ attacker, counts }: OwnedWeapon, place: number): TemplateResult => {
    const name = weaponName(session, attacker);
    const aside = counts
      ? ""
      : ` · ${t.text("aside.edition", { edition: t.name("edition", session.value("edition")) })}`;
    return html`<button type="button" aria-label=${t.text("remove", { name: name + aside })} @click=${singleClick(() => save(entries.toSpliced(place, 1)))}>${name}${aside} ×</button>`;
  };
  const canAdd = !entries.includes(screen.inHand) && entries.length < (session.field("weapons").limit?.max ?? 0);
  return html`${unlessBlocked(session, () => table(session, rankingTable(session, screen)), "compare")}
    <p class="hint">${t.text(entries.length > 0 ? "weapons.yours" : "weapons.usual")}</p>
    <div class="chips">${screen.owned.map(chip)}${canAdd ? html`<button type="button" class="primary" @click=${() => save([...entries, screen.inHand])}>+ ${t.text("weapons.add")}</button>` : nothing}</div>`;
}

export function victimTable(session: FightSession): unknown {
  return unlessBlocked(session, () => table(session, victimsTable(session)));
}
