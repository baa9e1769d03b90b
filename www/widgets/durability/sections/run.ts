import { Roller } from "../../../generated/durability.js";
import type { Problem, Progress } from "../../../generated/types.ts";
import type { DurabilitySession } from "../types.ts";

/** Short enough that typing and scrolling never wait on a slice. */
const SLICE_MS = 8;
const REDRAW_MS = 100;

/** One simulation, rolled in slices between the page's other work. */
export class Run {
  progress: Progress | undefined;
  problem: Problem | undefined;
  private roller: Roller | undefined;
  private drawnAt = 0;
  // A message comes round at once, where a nested timer would wait 4 ms.
  private readonly channel = new MessageChannel();

  constructor(
    private readonly session: DurabilitySession,
    /** The parameters that it was started for. */
    readonly key: string,
  ) {
    try {
      this.roller = new Roller(session.params, session.t);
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
