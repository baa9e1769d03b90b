import { html, nothing, type TemplateResult } from "lit-html";
import { chart } from "../../../charts/chart.ts";
import { freshSeed, strip } from "../../../generated/durability.js";
import type { Progress } from "../../../generated/types.ts";
import { singleClick, textField } from "../../shared/fields.ts";
import { unlessBlocked } from "../../shared/problems.ts";
import { stats } from "../../shared/section.ts";
import { describeUsage, isJava, unitOf } from "../describe.ts";
import { histogramAxes } from "../distribution.ts";
import type { DurabilitySession } from "../types.ts";
import { RUN, type Run } from "./run.ts";

function singleUses(session: DurabilitySession): TemplateResult {
  const { t } = session;
  const wears = session.ask(strip);
  const streaks = wears
    .map((wear) => (wear ? " " : "0"))
    .join("")
    .split(" ");
  const caption = t.text("strip", {
    count: wears.length,
    worn: streaks.length - 1,
    streak: Math.max(...streaks.map((streak) => streak.length)),
  });
  return html`<div class="figure"><p>${caption}</p>
    <div class="strip" aria-hidden="true">${wears.map((wear) => html`<span class=${wear ? "worn" : nothing}>${wear > 99 ? "+" : wear || ""}</span>`)}</div></div>`;
}

function findings(session: DurabilitySession, progress: Progress): unknown {
  const { t } = session;
  const { lifetime, distribution } = session.screen;
  if (progress.mean === null || lifetime.mean === null || !distribution) return nothing;
  const expected = (value: number | null): string => t.text("simulation.expected", { value: value ?? 0 });
  const [rolled, exact] = [t.text("simulation.rolled"), t.text("simulation.exact")];
  const titled = (title: string): string =>
    t.text("simulation.context", {
      title,
      usage: describeUsage(session),
      seed: session.value("seed"),
      runs: progress.runs,
    });
  const histogram = (): TemplateResult =>
    chart(session, {
      id: "histogram",
      title: titled(t.text("chart.histogram")),
      ...histogramAxes(session, distribution),
      lines: [
        { label: rolled, values: progress.histogram.map((count) => count / progress.runs), bars: true },
        { label: exact, values: distribution.chances },
      ],
    });
  const runningMean = (): TemplateResult =>
    chart(session, {
      id: "running-mean",
      title: titled(t.text("chart.runningMean")),
      x: { label: session.label("runs"), format: (value, language) => language.number(value), logarithmic: true },
      y: { label: unitOf(session), format: (value, language) => language.number(value), zoomed: true },
      xs: progress.runningMean.map(([runs]) => runs),
      lines: [
        { label: rolled, values: progress.runningMean.map(([, mean]) => mean) },
        { label: exact, values: progress.runningMean.map(() => lifetime.mean) },
      ],
    });
  return html`<div part="simulation">${stats([
    [t.text("simulation.mean"), t.number(progress.mean), expected(lifetime.mean)],
    [t.text("deviation"), t.number(progress.standardDeviation ?? 0), expected(lifetime.standardDeviation)],
  ])}</div>${singleUses(session)}${distribution.chances.length > 1 ? [histogram(), runningMean()] : nothing}`;
}

function runView(session: DurabilitySession, run: Run): unknown {
  const { t } = session;
  if (run.problem)
    return html`<p class="problem" role="alert">${t.text("simulation.tooMuch", { limit: run.problem.limit?.max ?? 0 })}</p>`;
  if (session.screen.lifetime.mean === null) return html`<p>${t.text("simulation.nothing")}</p>`;
  const counts = { done: run.progress?.runs ?? 0, runs: Number(run.planned) };
  const again = (): void => {
    session.set(["runs", run.planned]);
    // One that was stopped before its first lifetime has the same link still.
    if (session.kept(RUN).run === run) session.keep(RUN, { run: undefined });
  };
  const holdsStill = run.isRolling && matchMedia("(prefers-reduced-motion: reduce)").matches;
  const ending = run.isRolling ? "" : t.text(run.progress?.done ? "simulation.done" : "simulation.stopped", counts);
  return html`<div class="buttons">
      <progress max=${counts.runs} value=${counts.done} aria-label=${session.label("runs")}></progress>
      <span class="hint" role="status">${ending}</span>
      ${run.isRolling || run.progress?.done ? nothing : html`<button type="button" @click=${singleClick(again)}>${t.text("simulation.again")}</button>`}
    </div>
    ${run.progress && !holdsStill ? findings(session, run.progress) : nothing}`;
}

export function simulation(session: DurabilitySession): TemplateResult {
  const { t } = session;
  const { run } = session.kept(RUN);
  const stop = (): void => run?.cutShort();
  const roll = (): void => session.set(["seed", String(freshSeed())]);
  // One button for both, so that the keyboard's focus stays on it.
  return html`${isJava(session) ? html`<p class="hint">${t.text("simulation.intro")}</p>` : nothing}
    <div class="fields">${textField(session, "runs")}${textField(session, "seed", { placeholder: t.text("simulation.fresh") })}</div>
    <div class="buttons"><button type="button" class="primary" @click=${singleClick(run?.isRolling ? stop : roll)}>${t.text(run?.isRolling ? "simulation.stop" : "simulation.roll")}</button></div>
    ${unlessBlocked(session, () => (run ? runView(session, run) : nothing), "simulation")}`;
}
