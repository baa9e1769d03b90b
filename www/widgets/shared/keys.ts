/**
 * A host spares fields from its shortcuts by the event's target, which for ours is the widget. So what is typed in a
 * field stays inside. Escape, Tab and commands such as Ctrl+K still reach the host.
 */
export function keepTypingFromHost(root: ShadowRoot): void {
  const keep = (event: Event): void => {
    const { key, ctrlKey, altKey, metaKey, target } = event as KeyboardEvent;
    // Ctrl with Alt is AltGr, which types.
    const isCommand = metaKey || (ctrlKey && !altKey) || key === "Escape" || key === "Tab";
    if (!isCommand && (target as Element).matches("input, select, textarea")) event.stopPropagation();
  };
  for (const type of ["keydown", "keypress", "keyup"]) root.addEventListener(type, keep);
}
