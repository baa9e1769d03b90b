// A list of numbers as an editor types it. A comma or a space may part two values, or belong to one.

export interface TypedValues {
  /** Each in the form that links hold. What is no number stays as typed, for the calculator to read or refuse. */
  values: string[];
  /** Whether some comma, point or space could have meant something else. */
  isDoubtful: boolean;
}

export interface Notation {
  decimalComma: boolean;
  /** Whether the parameter takes no decimals. */
  isWhole: boolean;
}

/** What can only part two values. */
const SURE_SEPARATOR = /[;、]|\s,|,(?!\d)|(?<=[^\d\s]),/;
/** A space before a unit, as in `3 hearts` or `5 x`, parts nothing. */
const SPACE_BETWEEN_VALUES = /\s(?=[+-]?\.?\d|[iv]+\b)|(?<=\b[ivx]+)\s(?=[ivx]+\b)/i;
/** No list has an entry such as `000`, so that is the end of the number before it. */
const SURE_GROUP = /(?<=\d)[ ,](?=000(?!\d))/g;
const RANGE = / ?\.{2,} ?|(?<=\d)(?:[-–]| [-–] )(?=\d)/g;

/** A link pads three decimals, so that no language takes them for thousands. */
function asLinked(number: string): string {
  if (!/^\d+[.,]\d+$/.test(number)) return number;
  return number
    .replace(",", ".")
    .replace(/\.?0+$/, "")
    .replace(/\.\d{3}$/, "$&0");
}

export function readValues(typed: string, { decimalComma, isWhole }: Notation): TypedValues {
  const grouped = decimalComma ? /^[1-9]\d{0,2}([. ]\d{3})+(,\d+)?$/ : /^[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?$/;
  const groupMarks = decimalComma ? /[. ]/g : /[, ]/g;
  let isDoubtful = false;

  /** `isAlone` tells that nothing else parts the list, so that a comma or a space here is likely to. */
  const read = (entry: string, isAlone: boolean): string[] => {
    const [, number = "", unit = ""] = entry.match(/^([\d., ]*\d)(\D*)$/) ?? [];
    if (grouped.test(number)) {
      isDoubtful = true;
      if (!isAlone || /\.|[, ]0/.test(number)) return [asLinked(number.replace(groupMarks, "")) + unit];
    } else if (/^\d+,\d+$/.test(number)) {
      const mayBeDecimal = decimalComma && !isWhole;
      isDoubtful ||= isAlone ? mayBeDecimal : !mayBeDecimal || /,\d{3}$/.test(number);
      // Few would write 5,1 as 5,10.
      if (!isAlone || (mayBeDecimal && !number.endsWith("0"))) return [asLinked(number) + unit];
    }
    const separator = SPACE_BETWEEN_VALUES.test(entry) ? SPACE_BETWEEN_VALUES : ",";
    if (entry.split(separator).length === 1) return [asLinked(entry)];
    // As in 0,5,1,5.
    isDoubtful ||= separator === "," && decimalComma && !isWhole && /\d,\d(,|$)/.test(entry);
    return entry
      .replace(SURE_GROUP, "")
      .split(separator)
      .flatMap((part) => read(part, false));
  };

  const entries = typed
    .normalize("NFKC")
    .replace(/\s+/g, " ")
    .replace(RANGE, "..")
    .replace(/(?<=^ ?|; ?|, ),(?=\d)/g, decimalComma ? "0," : "")
    .split(SURE_SEPARATOR)
    .map((entry) => entry.trim())
    .filter(Boolean);
  const values = entries.flatMap((entry) => read(entry, entries.length === 1));
  return { values, isDoubtful };
}
