import { Roller } from "../../../generated/durability.js";
import type { Problem, Progress } from "../../../generated/types.ts";
import type { Kept } from "../../shared/kept.ts";
import { isInSight } from "../../shared/sight.ts";
import type { DurabilitySession } from "../types.ts";

/** Short enough that typing and scrolling never wait on a slice. */
const SLICE_MS = 8;
const REDRAW_MS = 100;

/** One simulation, rolled in slices between the page's other work. */
export class Run {
  progress: Progress | undefined;
  problem: Problem | undefined;
  /** The lifetimes that it set out to roll. */
  readonly planned: string;
  private roller: Roller | undefined;
  private drawnAt = 0;
  // A message comes round at once, where a nested timer would wait 4 ms.
  private readonly channel = new MessageChannel();

  constructor(
    private readonly session: DurabilitySession,
    /** The parameters that give its figures. */
    public key: string,
  ) {
    this.planned = session.value("runs");
    try {
      this.roller = new Roller(session.linkParams, session.t);
      this.channel.port1.onmessage = () => this.slice();
      this.channel.port2.postMessage(0);
    } catch (error) {
      this.problem = error as Problem;
    }
  }

  get isRolling(): boolean {
    return this.roller !== undefined;
  }

  stop(): void {
    this.roller?.free();
    this.roller = undefined;
    this.channel.port1.close();
  }

  /** Stops at the reader's word. The link then asks for the lifetimes that were rolled, and so repeats these figures. */
  cutShort(): void {
    this.stop();
    const runs = String(this.progress?.runs || this.planned);
    this.key = keyOf(this.session, runs);
    this.session.set(["runs", runs]);
  }

  private slice(): void {
    if (!this.roller) return;
    this.progress = this.roller.runFor(SLICE_MS);
    if (this.progress.done || !this.session.around.isConnected()) this.stop();
    else this.channel.port2.postMessage(0);
    if (this.isRolling && performance.now() - this.drawnAt < REDRAW_MS) return;
    this.drawnAt = performance.now();
    this.session.around.redraw();
  }
}

function keyOf(session: DurabilitySession, runs = session.value("runs")): string {
  const inputs = session.fields.filter(
    ({ part, setAsideBy }) => !setAsideBy && (part === "result" || part === "simulation"),
  );
  return inputs.map(({ name, value }) => (name === "runs" ? runs : value)).join();
}

export const RUN: Kept<{ run?: Run | undefined }> = { initial: {} };

/** Keeps the run in step with the values that it depends on. A seed is what starts one, so a link repeats it. */
export function followRun(session: DurabilitySession, isOpen: boolean): void {
  const { run } = session.kept(RUN);
  const isWanted = session.field("seed").given && session.blockers("simulation").length === 0;
  const key = isWanted ? keyOf(session) : undefined;
  if (run?.key === key) return;
  run?.stop();
  session.keep(RUN, {
    run: key !== undefined && isOpen && isInSight(session, "fold-simulation") ? new Run(session, key) : undefined,
  });
}
