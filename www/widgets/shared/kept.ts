/** A kind of state that is not in the link, such as which sections are open. The object itself is the key. */
export interface Kept<V extends object> {
  readonly initial: V;
}

/** Code that is fetched when it is first needed. If it exports `styles`, the widget takes them on. */
export interface Lazy<M> extends Kept<{ module?: M; status?: "loading" | "failed" | undefined }> {
  load(): Promise<M>;
}

export function lazy<M>(load: () => Promise<M>): Lazy<M> {
  return { initial: {}, load };
}
