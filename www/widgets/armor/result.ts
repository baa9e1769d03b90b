import { html, nothing, type TemplateResult } from "lit-html";
import { pieceIcon } from "../../art/armor.ts";
import { heartRow } from "../../art/hearts.ts";
import { SLOTS, TOTALS } from "../gear/names.ts";
import { materialOf, summarizeSet } from "../gear/pieces.ts";
import { unfitWarnings } from "../gear/unfit.ts";
import { basisNote, editionTag } from "../shared/edition-picker.ts";
import type { Gist, Look } from "../shared/layout.ts";
import { pageAddress } from "../shared/links.ts";
import { defaultsWarning, headline, warnings } from "../shared/problems.ts";
import type { Picture } from "../shared/table-model.ts";
import { describeSettings } from "../shared/words.ts";
import { attackSign, pickedParam } from "./attack.ts";
import {
  describeAttack,
  describeEffects,
  describeEncounter,
  describeLacking,
  describePlayer,
  totemNote,
} from "./describe.ts";
import { PICKER_CODE } from "./lazy.ts";
import type { ArmorSession } from "./types.ts";
import { damageRange, heartsText, hitsRange, isMinimum, verdictText } from "./verdict.ts";

/** The final damage in hearts, and the share blocked. */
export function outcomeLine(session: ArmorSession, t = session.t): string {
  const { survival } = session.screen;
  const { worst, damageMin, damageMean, absorbed } = survival;
  const blocked = worst.estimate ? t.format(worst.blocked, { style: "percent" }) : t.percent(worst.blocked);
  const line =
    t.text("outcome", { hearts: heartsText(t, worst.damage, survival), blocked }) +
    (absorbed > 0 ? ` · ${t.text("absorbed", { damage: t.number(absorbed, worst.estimate ? 1 : 2) })}` : "");
  if (damageMin === worst.damage) return line;
  return [t.text("atWorst", { outcome: line }), damageMean === null ? "" : t.text("mean", { mean: damageMean })]
    .filter(Boolean)
    .join(" · ");
}

export function summary(session: ArmorSession): string {
  const { t } = session;
  const { survival, health } = session.screen;
  const damage = `${damageRange(t, survival)} ${t.text("damageTaken")}`;
  const sentence = `${describeEncounter(session)} · ${editionTag(session, survival.basis)}: ${damage}. ${verdictText(t, survival, health)}.`;
  return [sentence, afterEffectLine(session), defaultsWarning(session)].filter(Boolean).join(" ");
}

/** What an edition's name does not say of it: what a threat is in it, or what it leaves out and why. */
export function editionHint(session: ArmorSession): string {
  const key = `edition.${session.value("edition")}`;
  const ofThreat =
    pickedParam(session) === "threat" ? session.t.optional(`${key}.${session.value("threat")}`) : undefined;
  return ofThreat ?? session.t.optional(key) ?? "";
}

function cautions(session: ArmorSession): string[] {
  return [
    describeLacking(session),
    ...unfitWarnings(session),
    // The line about what follows the hit has that one.
    ...session.screen.survival.notes
      .filter((note) => note !== "aftermath_unknown")
      .map((note) => session.t.text(`note.${note}`)),
  ];
}

/** How many such hits the player can take, or else the highest fall or the fastest crash. */
function limitLine(session: ArmorSession): string {
  const { t } = session;
  const { survival, source, highestFall, fastestCrash } = session.screen;
  if (source === "crash")
    return fastestCrash === null
      ? t.text("anyCrash")
      : `${t.text("fastestCrash", { speed: fastestCrash })} ${totemNote(session)}`.trim();
  if (source === "fall")
    return highestFall === null
      ? t.text("anyFall")
      : t.text(totemNote(session) ? "highestFallWithoutTotem" : "highestFall", { count: highestFall });
  if (survival.hitsToDie === null) return t.text("neverKills");
  return t.text(totemNote(session) ? "hitsToTotem" : "hitsToDie", { hits: hitsRange(t, survival) });
}

/** Survival is green only where it is a promise about the reader's own attack. */
function verdictLook({ screen }: ArmorSession): Look {
  const { survives, verdict, notes } = screen.survival;
  if (!survives) return "dead";
  return verdict === "may_die" || isMinimum(screen.survival) || notes.includes("aftermath_unknown") ? "unsure" : "";
}

function hearts({ screen }: ArmorSession): TemplateResult[] {
  const { before, after } = screen.absorptionBar;
  return [
    heartRow(screen.healthBar, "#ff5560"),
    ...(before + after > 0 ? [heartRow(screen.absorptionBar, "#ffd23f")] : []),
  ];
}

function attackerIcon(session: ArmorSession): TemplateResult | undefined {
  const picked = pickedParam(session);
  return picked && session.kept(PICKER_CODE).module?.attackerIcon(session.value(picked));
}

function gearIcons({ screen }: ArmorSession): TemplateResult[] {
  return SLOTS.map((slot) => pieceIcon(slot, materialOf(screen.pieces[slot])));
}

/** What the hit leaves behind, and whether the verdict counts it. */
export function afterEffectLine({ t, screen }: ArmorSession): string {
  const { aftermath, notes } = screen.survival;
  if (!aftermath) return notes.includes("aftermath_unknown") ? t.text("note.aftermath_unknown") : "";
  const { effect, level, seconds, damage, totemUsed } = aftermath;
  const name = effect ? `${t.name("effect", effect)} ${t.level(level)}` : t.text("burning");
  return t.text(damage > 0 && !totemUsed ? "thenHarm" : "then", { name, seconds, damage: t.number(damage, 1) });
}

/** Leads to the whole fight of the same player and attack. */
export function fightLink(session: ArmorSession): unknown {
  const { t, screen, around } = session;
  const site = around.site.address;
  // A link leaves a mistyped value behind, so there is none until it is mended.
  if (!screen.fight || site === undefined || session.isBlocked) return nothing;
  const address = pageAddress(site, t.language, "fight", Object.fromEntries(screen.fight.params));
  const things = describeSettings(session, screen.fight.leftOut).join(" · ");
  return html`<a class="button" href=${address} target=${around.onSite ? nothing : "_blank"}>${t.text("wholeFight")}</a>
    ${things ? html`<p class="hint">${t.text("fightLeavesOut", { things })}</p>` : nothing}`;
}

/** What the full view says with its rows and notes. */
function compactDetail(session: ArmorSession): TemplateResult {
  const limits = basisNote(session, session.screen.survival.basis);
  return html`<p class="hint outcome">${outcomeLine(session)}</p>${warnings(cautions(session))}
    ${limits ? html`<p class="hint">${limits}</p>` : nothing}`;
}

export function resultPanel(session: ArmorSession): TemplateResult {
  const { t } = session;
  const { survival, health, pieces } = session.screen;
  const isCompact = session.value("view") === "compact";
  const player = isCompact
    ? describePlayer(session)
    : [summarizeSet(session, pieces), ...describeSettings(session, TOTALS), ...describeEffects(session)].join(" · ");
  const figures = (): TemplateResult => html`<p class="figure-line">
      <b class="big">${damageRange(t, survival)}</b><span>${t.text("damageTaken")}</span>
      <span class="tag">${editionTag(session, survival.basis)}</span>
    </p>
    <p class="heart-rows">${hearts(session)}</p>
    <p class="verdict ${verdictLook(session)}">${verdictText(t, survival, health)}</p>
    <p class="outcome ${session.screen.source === "fall" ? "title" : "hint"}">${limitLine(session)}</p>${warnings([afterEffectLine(session)])}
    <p class="subject asked">${attackerIcon(session) ?? attackSign(session)}<b>${describeAttack(session)}</b></p>
    <p class="subject"><span class="worn">${gearIcons(session)}</span><small>${player}</small></p>
    ${isCompact ? compactDetail(session) : warnings(unfitWarnings(session))}`;
  return html`<div class="panel" part="result">${headline(session, figures)}</div>`;
}

export function resultPicture(session: ArmorSession): Picture {
  const { t } = session;
  const { survival, health } = session.screen;
  const draw: Picture["draw"] = (painters) =>
    painters.resultPicture(
      {
        icons: [attackerIcon(session), ...gearIcons(session)],
        title: describeAttack(session),
        setting: describePlayer(session),
        figure: `${damageRange(t, survival)} ${t.text("damageTaken")}`,
        bars: hearts(session),
        verdict: verdictText(t, survival, health),
        isBad: !survival.survives,
        details: [limitLine(session), outcomeLine(session), afterEffectLine(session)].filter(Boolean),
        warnings: [...cautions(session), defaultsWarning(session)],
        edition: editionTag(session, survival.basis),
      },
      t,
    );
  return { id: "result", draw };
}

export function gist(session: ArmorSession): Gist {
  const [{ t }, { survival, health }] = [session, session.screen];
  return { figure: damageRange(t, survival), verdict: verdictText(t, survival, health), look: verdictLook(session) };
}
