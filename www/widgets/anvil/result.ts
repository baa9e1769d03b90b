import { html, nothing, type TemplateResult } from "lit-html";
import { itemIcon } from "../../art/items.ts";
import type { Aim, AnvilPlan, Enchantment, EnchantmentLevels, ItemStack, Totals } from "../../generated/types.ts";
import { paramOf } from "../shared/enchantments.ts";
import type { Gist } from "../shared/layout.ts";
import type { Change } from "../shared/model.ts";
import { headline, warnings } from "../shared/problems.ts";
import { goTo, lazily } from "../shared/section.ts";
import { describeLevels } from "../steps/pieces.ts";
import { TYPED } from "../steps/typed.ts";
import { writePieces } from "../steps/written.ts";
import { answerOf, cautions, goalText, isTooMuchWork } from "./answer.ts";
import { describeSetting, editionName } from "./describe.ts";
import { SEARCH_CODE } from "./lazy.ts";
import { placesOfHeld, planOf, searchOf } from "./search.ts";
import type { AnvilSession } from "./types.ts";

function button(session: AnvilSession, label: string, changes: Change<"anvil">[]): TemplateResult {
  return html`<button type="button" @click=${() => session.set(...changes)}>${label}</button>`;
}

/** Each writes the whole goal, since it may have come from the held pieces alone. */
function waysOut(session: AnvilSession, { goal, leaveOut, settleFor, unused }: AnvilPlan): TemplateResult[] {
  const { t } = session;
  if (!leaveOut) return [];
  const asking = (kept: EnchantmentLevels): Change<"anvil">[] => [
    ...(Object.keys(goal) as Enchantment[]).map(
      (id) => [paramOf(id), String((leaveOut.includes(id) ? kept : goal)[id] ?? "")] as const,
    ),
    ...(unused.length > 0 ? [["use-all", ""] as const] : []),
  ];
  const names = describeLevels(session, settleFor).join(", ");
  const keepsSome = leaveOut.length === 0 || leaveOut.length < Object.keys(goal).length;
  const dropping = (ids: Enchantment[]): string =>
    ids.length > 0 ? t.text("drop", { names: t.list(ids.map((id) => t.name("enchantment", id))) }) : "";
  const settling = [t.text("settleFor", { names }), dropping(leaveOut.filter((id) => !settleFor?.[id]))];
  return [
    ...(names ? [button(session, settling.filter(Boolean).join(" · "), asking(settleFor))] : []),
    ...(keepsSome ? [button(session, dropping(leaveOut) || t.text("dropThem"), asking({}))] : []),
  ];
}

function takingOut(session: AnvilSession): TemplateResult[] {
  const { held, takeOut } = session.screen;
  const places = placesOfHeld(session);
  const those = (isOut: boolean): ItemStack[] =>
    held.filter((_, at) => takeOut.includes(places[at] ?? 0) === isOut).map(({ piece }) => piece);
  const inWords = (piece: ItemStack): string =>
    piece.item === "enchanted_book" && !piece.penalty
      ? describeLevels(session, piece.enchantments).join(", ")
      : writePieces([piece]);
  const take = (): void => {
    session.keep(TYPED, { text: [session.kept(TYPED).text, ...those(true).map(inWords)].join("\n").trim() });
    session.set(["pieces", writePieces(those(false))]);
  };
  const isUsualAim = session.value("minimize") === "levels";
  return [
    ...(isUsualAim
      ? []
      : [button(session, session.t.name(session.field("minimize").group, "levels"), [["minimize", "levels"]])]),
    ...(takeOut.length > 0
      ? [html`<button type="button" @click=${take}>${session.t.text("takeThemOut")}</button>`]
      : []),
  ];
}

function nextMoves(session: AnvilSession): unknown {
  const { plan, state } = searchOf(session);
  if (state === "running" || state === "stopped")
    return lazily(session, SEARCH_CODE, ({ controls }) => controls(session));
  const buttons = plan ? waysOut(session, plan) : isTooMuchWork(session) ? takingOut(session) : [];
  return buttons.length > 0 ? html`<p class="buttons">${buttons}</p>` : nothing;
}

/** On a phone the steps lie under all the inputs. */
function toTheSteps(session: AnvilSession): unknown {
  if (session.value("view") !== "full" || !planOf(session)?.steps.length) return nothing;
  return html`<button type="button" class="to-steps" @click=${(event: Event) => goTo(event, "[part=steps]")}>${session.t.text("toSteps")}</button>`;
}

export function resultPanel(session: AnvilSession): TemplateResult {
  const { figure, words, verdict, detail, isBad } = answerOf(session);
  const isCompact = session.value("view") === "compact";
  const setting = [goalText(session), ...(isCompact ? describeSetting(session) : [])].filter(Boolean).join(" · ");
  const figures =
    (): TemplateResult => html`<p class="figure-line"><b class="big">${figure}</b><span>${words}</span>${toTheSteps(session)}</p>
    <p class="verdict ${isBad ? "dead" : ""}">${verdict}</p><p class="hint outcome">${detail}</p>${nextMoves(session)}
    <p class="subject">${itemIcon(session.value("item"))}<b>${session.t.name("item", session.value("item"))}</b><span class="tag">${editionName(session)}</span></p>
    <p class="subject asked"><small>${setting}</small></p>${warnings(cautions(session))}`;
  return html`<div class="panel" part="result">${headline(session, figures)}</div>`;
}

/** What another aim would save, with a button that takes it. */
export function alternatives(session: AnvilSession): unknown {
  const { t } = session;
  const plan = planOf(session);
  if (session.isBlocked || !plan) return nothing;
  const { levels, points, penalty, newBooks } = plan;
  const shown = { levels: levels ?? 0, points: points ?? 0, penalty: penalty ?? 0, new_books: newBooks.length };
  const offer = ({ minimize, ...totals }: Totals): TemplateResult => {
    const other = { ...totals, new_books: totals.newBooks };
    const saves = t.text(`saves.${minimize}`, { count: shown[minimize] - other[minimize], penalty: totals.penalty });
    // Where books are traded for levels, it says both sides.
    const own = session.value("minimize") === "new_books" ? "new_books" : "levels";
    const count = [minimize, session.value("minimize") as Aim].includes("new_books") ? other[own] - shown[own] : 0;
    return html`<div class="note other"><p>${saves} ${count > 0 ? t.text(`shownSaves.${own}`, { count }) : nothing}
      <small>${t.text("totals", totals)}</small></p>${button(session, t.text("useIt"), [["minimize", minimize]])}</div>`;
  };
  return plan.alternatives
    .toSorted((one, other) => Number(other.minimize === "new_books") - Number(one.minimize === "new_books"))
    .map(offer);
}

export function gist(session: AnvilSession): Gist {
  const { figure, words, verdict, isBad } = answerOf(session);
  return { figure, verdict: words || verdict, look: isBad ? "dead" : "" };
}
