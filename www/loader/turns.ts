// All the widgets of a page work in turns, one short task at a time, so that together they never hold it up.

let lastTurn: Promise<unknown> = Promise.resolve();

function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resume) => {
    port1.onmessage = resume;
  }).finally(() => port1.close());
}

/** Waits for a widget's next turn. Work that has proved long also waits until the widget is near the screen. */
export type Pause = (isLong?: boolean) => Promise<unknown>;

export function turnsOf(host: Element): Pause {
  let observer: IntersectionObserver | undefined;
  let isNear = false;
  const waiting: (() => void)[] = [];
  const look = (entries: IntersectionObserverEntry[]): void => {
    isNear = entries.at(-1)?.isIntersecting ?? false;
    if (isNear) for (const resume of waiting.splice(0)) resume();
  };
  return async (isLong) => {
    if (isLong && !isNear && !host.matches("[loading=eager],[data-loading=eager]")) {
      observer ??= new IntersectionObserver(look, { rootMargin: "50%" });
      observer.observe(host);
      await new Promise<void>((resume) => waiting.push(resume));
    }
    lastTurn = lastTurn.then(nextTask);
    return lastTurn;
  };
}
