import { html, nothing, type TemplateResult } from "lit-html";
import { creatureIcon, weaponIcon } from "../../art/fight.ts";
import { threatIcon } from "../../art/threats.ts";
import { briefSet, describeSet } from "../gear/pieces.ts";
import { editionTag } from "../shared/edition-picker.ts";
import type { Gist } from "../shared/layout.ts";
import { defaultsWarning, headline, warnings } from "../shared/problems.ts";
import { lazily } from "../shared/section.ts";
import type { Picture, TableModel } from "../shared/table-model.ts";
import { type Answer, killAnswer } from "./answer.ts";
import { assumptions, describeFight, describeLacking, describeSides, questionName } from "./describe.ts";
import { SECTION_CODE } from "./lazy.ts";
import type { FightSession } from "./types.ts";

function icons(session: FightSession): (TemplateResult | undefined)[] {
  const { question, fightsBack } = session.screen;
  const weapon = weaponIcon(session.value("weapon"));
  if (question === "outlast") {
    const threat = session.field("threat").setAsideBy ? undefined : threatIcon(session.value("threat"));
    return fightsBack ? [threat, weapon] : [threat];
  }
  return question === "kill"
    ? [creatureIcon(session.value("victim")), weapon]
    : [weapon, weaponIcon(session.value("rival-weapon"))];
}

const WAITING: Answer = { figure: "", words: "", verdict: "", look: "", details: [], notes: [] };

/** Empty until the code that plays a whole fight has loaded. */
function answerOf(session: FightSession): Answer {
  const { kill } = session.screen;
  return kill ? killAnswer(session, kill) : (session.loaded(SECTION_CODE)?.playedAnswer(session) ?? WAITING);
}

/** All that follows the verdict, where nothing can be tapped. */
function furtherLines({ secondVerdict, details, basis = "", advice = [] }: Answer): string[] {
  return [secondVerdict?.text ?? "", ...details, basis, ...advice].filter(Boolean);
}

export function summary(session: FightSession): string {
  const answer = answerOf(session);
  const { figure, words, verdict } = answer;
  if (!figure) return "";
  const lead = `${`${figure} ${words}`.trim()}.`;
  return [
    `${describeFight(session)}:`,
    lead,
    verdict,
    ...furtherLines(answer),
    assumptions(session),
    defaultsWarning(session),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The answer as a table of one column, for where no other is at hand. */
export function answerTable(session: FightSession): TableModel {
  const answer = answerOf(session);
  const { figure, words, verdict, notes } = answer;
  const lines = [`${figure} ${words}`.trim(), verdict, ...furtherLines(answer), ...notes, assumptions(session)].filter(
    Boolean,
  );
  return {
    id: "answer",
    caption: describeFight(session),
    columns: [{ label: questionName(session, session.screen.question) }],
    rows: () => lines.map((line) => ({ cells: [line] })),
  };
}

export function resultPanel(session: FightSession): TemplateResult {
  const { figure, figureLook, words, verdict, look, secondVerdict, details, hearts } = answerOf(session);
  // The full view has the slots beside it, and on a phone it stays over them.
  const [lead, other] = describeSides(session, session.value("view") === "full" ? briefSet : describeSet);
  const [leadIcon, otherIcon] = icons(session);
  const isDuel = session.screen.question === "duel";
  const figures =
    (): TemplateResult => html`<p class="figure-line"><b class="big ${figureLook ?? ""}">${figure}</b><span>${words}</span><span class="tag">${editionTag(session, session.screen.basis)}</span></p>
    ${hearts ? html`<p class="heart-rows">${hearts}</p>` : nothing}<p class="verdict ${look}">${verdict}</p>
    ${secondVerdict ? html`<p class="outcome verdict ${secondVerdict.look}">${secondVerdict.text}</p>` : nothing}
    ${details.filter(Boolean).map((line) => html`<p class="outcome hint">${line}</p>`)}
    <p class="subject">${leadIcon}${isDuel ? html`<small>${lead}</small>` : html`<b>${lead}</b>`}</p>
    <p class="subject">${otherIcon}<small>${other}</small></p>${warnings(describeLacking(session))}`;
  return html`<div class="panel" part="result">${figure ? headline(session, figures) : lazily(session, SECTION_CODE, () => nothing)}</div>`;
}

/** What the result assumes and leaves out. It stands right under it. */
export function smallPrint(session: FightSession): unknown {
  if (session.isBlocked) return nothing;
  const { basis, notes } = answerOf(session);
  return html`<p class="hint assumed">${basis ? html`<span part="simulation">${basis}</span> ` : nothing}${[...notes, assumptions(session)].filter(Boolean).join(" ")}</p>`;
}

export function resultPicture(session: FightSession): Picture {
  const draw: Picture["draw"] = async (painters) => {
    // Odds that are still being played would be frozen as a guess.
    while (session.loaded(SECTION_CODE)?.isForecasting(session)) await new Promise((later) => setTimeout(later, 50));
    const answer = answerOf(session);
    const { figure, words, verdict, look, notes, hearts } = answer;
    const sides = describeSides(session);
    const isDuel = session.screen.question === "duel";
    // Two kits would bury the verdict, so a duel's stand under it.
    const [title, setting] = isDuel ? [questionName(session, "duel"), ""] : sides;
    const card = {
      icons: icons(session),
      title,
      setting,
      figure: `${figure} ${words}`.trim(),
      bars: hearts ? [hearts] : [],
      verdict,
      isBad: look === "dead",
      isUnsure: look === "unsure",
      details: [...furtherLines(answer), ...(isDuel ? sides : []), ...notes, assumptions(session)].filter(Boolean),
      warnings: [...describeLacking(session), defaultsWarning(session)],
      edition: editionTag(session, session.screen.basis),
    };
    return painters.resultPicture(card, session.t);
  };
  return { id: "fight", draw };
}

export function gist(session: FightSession): Gist {
  const { figure, words, verdict, look, figureLook } = answerOf(session);
  // A duel's verdict is that of only one of its two rounds.
  return { figure, verdict: words || (session.screen.question === "duel" ? "" : verdict), look: figureLook ?? look };
}
