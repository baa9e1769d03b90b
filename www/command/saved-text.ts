// A file's text, which goes back in the encoding that it came in.

import { isUtf8 } from "node:buffer";

export interface SavedText {
  /** With its byte order mark, if it has one. */
  text: string;
  encode(text: string): Buffer;
  fit(text: string): string;
}

export function savedText(bytes: Buffer): SavedText {
  const mark = bytes.toString("hex", 0, 2);
  const isWide = (mark === "fffe" || mark === "feff") && bytes.length % 2 === 0;
  const ordered = (content: Buffer): Buffer => (isWide && mark === "feff" ? Buffer.from(content).swap16() : content);
  // Latin-1 gives back the bytes of any older encoding as they were.
  const encoding = isWide ? "utf16le" : isUtf8(bytes) ? "utf8" : "latin1";
  const text = ordered(bytes).toString(encoding);
  if (text.includes("\0")) throw new Error("It is not text. If it is a page, save it as UTF-8.");
  const asEntities = (written: string): string =>
    written.replace(/\P{ASCII}/gu, (letter) => `&#${letter.codePointAt(0)};`);
  return {
    text,
    encode: (written) => ordered(Buffer.from(written, encoding)),
    fit: (written) => (encoding === "latin1" ? asEntities(written) : written),
  };
}
