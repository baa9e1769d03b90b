// A file's text, which goes back in the encoding that it came in.

import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { decode, encode } from "iconv-lite";
import { chardet } from "jschardet";

/** Those that editors save in. ISO 8859-1 gives back any other's bytes as they were. */
const ENCODINGS = [
  ...["utf-8", "utf-16-le", "utf-16-be", "iso-8859-1", "cp874", "cp932", "cp949", "gb18030", "big5hkscs"],
  ...["cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257"],
];

export interface Decoded {
  /** With its byte order mark, if it has one. */
  text: string;
  encode(text: string): Uint8Array;
  /** Writes new text in letters that are right even if an older encoding was taken for another. */
  fit(text: string): string;
}

function asEntities(text: string): string {
  return text.replace(/\P{ASCII}/gu, (letter) => `&#${letter.codePointAt(0)};`);
}

export function decoded(bytes: Buffer): Decoded {
  const options = { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 };
  // The detector does not say which way round a byte order mark is.
  const encoding = getBOMEncoding(bytes) ?? chardet.detect(bytes, options).encoding ?? "utf-8";
  const text = decode(bytes, encoding, { stripBOM: false });
  if (text.includes("\0")) throw new Error("It is not text. If it is a page, save it as UTF-8.");
  if (!bytes.equals(encode(text, encoding)))
    throw new Error(`Read as ${encoding}, some of its bytes could not be written back the same. Save it as UTF-8.`);
  return {
    text,
    encode: (written) => encode(written, encoding),
    fit: (written) => (encoding.startsWith("utf") ? written : asEntities(written)),
  };
}
