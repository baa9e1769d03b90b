/** Lets the page paint and answer input, so that some work is several short tasks and not one long one. */
export function pause(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resume) => {
    port1.onmessage = resume;
  }).finally(() => port1.close());
}
