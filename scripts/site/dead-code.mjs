// Cuts from the text of wasm-dis what never runs in a widget, but that no linker can know of.

import { patched } from "./patch.mjs";

const CONSTANTS = /(?<=^ \(data \S+ \(i32\.const )(\d+)\) "(.*)"\)$/m;
/** A `core::panic::Location`: the address and the length of a file's name, a line and a column. */
const LOCATION_BYTES = 16;
/** What the standard library would say in a panic. */
const PANIC_WORDS = [
  /slice index starts at | but ends at |range (start|end) index | out of range for slice of length /,
  /index out of bounds: the len is | but the index is |(removal|insertion) index \(is |\) should be <=? len \(is /,
  /attempt to divide by zero|attempt to calculate the remainder with a divisor of zero|capacity overflow/,
  /RefCell already (mutably )?borrowed|Tried to shrink to a larger capacity|assertion failed: self\.is_char_boundary\(idx\)/,
  /Attempted to initialize thread-local while it is being dropped|closure invoked recursively or after being dropped/,
];
/** @type {Record<string, string>} */
const ESCAPES = { n: "\n", r: "\r", t: "\t" };

/** @type {(text: string, name: string) => string} */
function withTrapFor(text, name) {
  const body = new RegExp(`(?<=^ \\(func \\$${name}\\S* [^\\n]*\\n).*?(?=^ \\))`, "gms");
  return patched(text, body, "  (unreachable)\n");
}

/** @type {(quoted: string) => Buffer} */
function bytesOf(quoted) {
  const text = quoted.replace(/\\([\da-f]{2}|.)/g, (_, code) =>
    code.length === 2 ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[code] ?? code),
  );
  return Buffer.from(text, "latin1");
}

/**
 * Blanks those words, and each place in the source that a panic could name.
 * @type {(text: string) => string}
 */
function withoutPanicData(text) {
  const [, start = "", quoted = ""] = text.match(CONSTANTS) ?? [];
  const bytes = bytesOf(quoted);
  const blanked = Buffer.from(bytes);
  for (let place = 0; place + LOCATION_BYTES <= bytes.length; place += 4) {
    const [name, length] = [bytes.readUInt32LE(place) - Number(start), bytes.readUInt32LE(place + 4)];
    const end = name + length;
    if (name >= 0 && bytes[end] === 0 && /^[ -~]+\.rs$/.test(bytes.toString("latin1", name, end)))
      blanked.fill(0, name, end).fill(0, place, place + LOCATION_BYTES);
  }
  for (const words of PANIC_WORDS)
    for (const { 0: found, index } of bytes.toString("latin1").matchAll(new RegExp(words, "g")))
      blanked.fill(0, index, index + found.length);
  return patched(text, CONSTANTS, `${start}) "${blanked.toString("hex").replace(/../g, "\\$&")}")`);
}

/**
 * A panic in wasm prints nothing and traps, so it may as well trap at once. If no other text is formatted either, the
 * printers that its messages name can go.
 * @type {(text: string) => string}
 */
function withoutPanicMessages(text) {
  const trapping = withoutPanicData(withTrapFor(text, "\\S*panicking::panic_fmt"));
  const formatsText = /fmt::(write|format)|call \$\S*fmt::Display>::fmt/.test(text);
  return formatsText ? trapping : withTrapFor(trapping, "\\S*(?:fmt::Display|PanicPayload)>::");
}

/**
 * js-sys links in its closures and futures, though no widget hands one to JavaScript. Some exports go unused too.
 * @type {(text: string, glue: string) => string}
 */
function withoutUnusedBindings(text, glue) {
  if (/closure/i.test(glue)) throw new Error("A widget now uses a closure, so this step must keep those.");
  return withTrapFor(text, "(?:wasm_bindgen::convert::closures|js_sys::futures)::").replace(
    /^ \(export "(\w+)".*\n/gm,
    (line, name) => (new RegExp(`wasm\\.${name}\\b`).test(glue) ? line : ""),
  );
}

/** @type {(text: string, glue: string) => string} */
export const withoutDeadCode = (text, glue) => withoutUnusedBindings(withoutPanicMessages(text), glue);
