// Work that is too long for one task goes on in slices, so that the page stays alive.

import type { Tool } from "../../generated/types.ts";
import type { Kept } from "./kept.ts";
import type { Session } from "./session.ts";

const SLICE_MS = 12;

export interface Progress<V> {
  /** The parameters that it is for. */
  key?: string | undefined;
  state?: "running" | "stopped" | "refused" | "done" | undefined;
  found?: V | undefined;
  /** The latest that was started. */
  worker?: Worker<V>;
}

interface Worker<V> {
  advance(steps: number): V;
  free(): void;
}

export interface Job<V> extends Kept<Progress<V>> {
  worker: new (params: object, language: object) => Worker<V>;
  /** How many to make between looks at the clock. */
  steps: number;
  isDone(found: V): boolean;
  /** Whether a slice before the last has changed what is drawn. By default each has. */
  isNews?(found: V, shown: V | undefined): boolean;
}

function keyOf<T extends Tool>({ fields }: Session<T>): string {
  return fields
    .map(({ part, value, linked }) => (part === "result" || part === "simulation" ? [value, linked] : ""))
    .join("&");
}

/** How the job stands for the current parameters. */
export function progressOf<T extends Tool, V>(session: Session<T>, job: Job<V>): Progress<V> {
  const progress = session.kept(job);
  return progress.key === keyOf(session) ? progress : { state: "running" };
}

/** Starts the job for the current parameters. An older one sees that it is no longer wanted, and ends. */
export function follow<T extends Tool, V>(session: Session<T>, job: Job<V>, whenOver?: () => void): void {
  const key = keyOf(session);
  if (session.kept(job).key === key || !session.around.isConnected()) return;
  const worker = new job.worker(session.linkParams, session.t);
  session.keep(job, { key, worker, state: "running", found: undefined });
  const advance = (): Progress<V> => {
    const end = performance.now() + SLICE_MS;
    try {
      let found = worker.advance(job.steps);
      while (!job.isDone(found) && performance.now() < end) found = worker.advance(job.steps);
      return { found, state: job.isDone(found) ? "done" : "running" };
    } catch {
      return { state: "refused" };
    }
  };
  const slice = (): void => {
    const isOurs = session.kept(job).worker === worker && session.kept(job).state === "running";
    const progress = isOurs && keyOf(session) === key && session.around.isConnected() ? advance() : undefined;
    if (progress?.state === "running") setTimeout(() => session.around.pause(true).then(slice));
    else worker.free();
    if (
      progress?.state === "running" &&
      progress.found !== undefined &&
      job.isNews?.(progress.found, session.kept(job).found) === false
    )
      return;
    // One that was cut short starts again if its parameters or its element come back.
    if (isOurs) session.keep(job, progress ?? { key: undefined });
    if (progress && progress.state !== "running") whenOver?.();
  };
  setTimeout(slice);
}
