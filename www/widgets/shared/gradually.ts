import { AsyncDirective, directive } from "lit-html/async-directive.js";

const BATCH = 4;

class Gradually extends AsyncDirective {
  private rows: unknown[] = [];
  private shown = BATCH;
  private next: ReturnType<typeof setTimeout> | undefined;

  render(rows: unknown[]): unknown[] {
    this.rows = rows;
    // A reader adds rows one at a time, and sees each at once.
    if (rows.length <= this.shown) this.shown = Number.POSITIVE_INFINITY;
    else this.next ??= setTimeout(() => this.grow());
    return rows.slice(0, this.shown);
  }

  private grow(): void {
    this.next = undefined;
    this.shown += BATCH;
    if (this.isConnected) this.setValue(this.render(this.rows));
  }
}

/** Draws a long list's rows for the first time a few in each task, where all at once would hold the page up. */
export const gradually = directive(Gradually);
