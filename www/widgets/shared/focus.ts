const CONTROLS = "button, input, select, textarea, summary, a[href]";

/** Runs a drawing. If it takes away the control that has the focus, the nearest one that is left gets it. */
export function keepingFocus(root: ShadowRoot, draw: () => void): void {
  const focused = root.activeElement;
  const controls = focused ? [...root.querySelectorAll<HTMLElement>(CONTROLS)] : [];
  draw();
  if (!focused || (focused.isConnected && !focused.matches(":disabled"))) return;
  const place = controls.indexOf(focused as HTMLElement);
  const twin = focused.id ? root.getElementById(focused.id) : null;
  const nearest = [twin, ...controls.slice(place + 1), ...controls.slice(0, place).reverse()];
  nearest.find((control) => control?.isConnected && !control.matches(":disabled"))?.focus({ preventScroll: true });
}
