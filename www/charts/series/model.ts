// A chart of some series over one axis, whose figures may be ranges, estimates, endless or missing.

export interface Point {
  /** As a table writes it. */
  text: string;
  /** The least and the most, which may be `Infinity`. None if there is no such figure. */
  ends: [number, number] | undefined;
  /** The sign of an estimate or a bound, such as ≈. Empty for an exact figure. */
  sign: string;
}

export interface Series {
  label: string;
  /** One for each place on the axis. */
  points: Point[];
}

export interface SeriesChart {
  title: string;
  /** What else its numbers depend on. */
  setting: string;
  /** The paragraphs under it. */
  notes: string[];
  axisLabel: string;
  /** The name of each place on the axis. */
  places: string[];
  /** For a chart of lines, each place's number, in rising order. */
  xs: number[] | undefined;
  /** What the series are values of. Empty if the figure is the only one. */
  seriesLabel: string;
  series: Series[];
  xTick(value: number): string;
  yTick(value: number): string;
}

export function allPoints({ series }: SeriesChart): Point[] {
  return series.flatMap(({ points }) => points);
}

/** What a scale must hold: zero, and every end but the endless. */
export function finiteValues(chart: SeriesChart): number[] {
  return [0, ...allPoints(chart).flatMap(({ ends }) => ends ?? [])].filter(Number.isFinite);
}

export function isEndless({ ends }: Point): boolean {
  return ends?.[1] === Infinity;
}

/** About how many pixels the longest of some figures takes, so that a drawing need not measure it. */
export function roomFor(texts: string[]): number {
  return 7.5 * Math.max(0, ...texts.map(({ length }) => length));
}
