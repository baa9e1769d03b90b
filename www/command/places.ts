// Places in a page's source, which count in UTF-16 units.

export type Span = [start: number, end: number];

/** Gives the lines of places that come in rising order, in one pass over the text. */
export function lineCounter(text: string): (place: number) => number {
  const lineEnds = text.matchAll(/\r\n?|\n/g);
  let [line, next] = [1, lineEnds.next().value];
  return (place) => {
    for (; next && next.index < place; next = lineEnds.next().value) line++;
    return line;
  };
}

/** A span less the space at its ends. If it is all space, its start. */
export function trimmed(text: string, [start, end]: Span): Span {
  const part = text.slice(start, end);
  if (!part.trim()) return [start, start];
  return [end - part.trimStart().length, start + part.trimEnd().length];
}

/** Puts a text in the place of each span. The spans are in order, and do not overlap. */
export function spliced(text: string, changes: Iterable<[Span, string]>): string {
  const parts: string[] = [];
  let copied = 0;
  for (const [[start, end], replacement] of changes) {
    parts.push(text.slice(copied, start), replacement);
    copied = end;
  }
  return parts.join("") + text.slice(copied);
}

/** Hides a span from a search, and keeps every place. */
export function blanked(span: Span, filler: string): [Span, string] {
  return [span, filler.repeat(span[1] - span[0])];
}
