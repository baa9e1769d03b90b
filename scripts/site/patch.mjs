/**
 * Replaces part of a text that another program wrote. It stops the build if that part is gone, as after an upgrade.
 * @type {(text: string, part: string | RegExp, replacement: string) => string}
 */
export function patched(text, part, replacement) {
  const changed = text.replace(part, () => replacement);
  if (changed === text) throw new Error(`The text to patch is gone: ${part}. Update this step to its new form.`);
  return changed;
}
