import type { View } from "../../generated/types.ts";

/** A widget's width in a frame on the narrowest phones. */
const PHONE_WIDTH = 260;
/** For the frame's padding, and for a line or two more after an edit. */
const SLACK = 70;
/** The whole calculator is several screens long, and scrolls. */
const FULL_HEIGHT = 900;

/** The height that shows all of a widget on a phone, for hosts that drop the resizing script. */
export function frameHeight(view: View, widget: HTMLElement | null): number {
  if (view === "full" || !widget) return FULL_HEIGHT;
  widget.style.width = `${PHONE_WIDTH}px`;
  const { offsetHeight } = widget;
  widget.style.width = "";
  return Math.ceil((offsetHeight + SLACK) / 10) * 10;
}
