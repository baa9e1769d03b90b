/** Regions and scripts whose readers expect another variant than the first of their language. */
const VARIANTS: [RegExp, string][] = [
  [/^zh-(hant|tw|hk|mo)/, "zh-TW"],
  [/^es-(?!es|formal)/, "es-MX"],
];

/** The best of the available languages for a tag, or English. */
export function pickLanguage(tag: string, available: readonly string[]): string {
  const wanted = tag.trim().toLowerCase().replaceAll("_", "-");
  const base = (language: string): string | undefined => language.split("-")[0];
  const variant = VARIANTS.find(([pattern]) => pattern.test(wanted))?.[1];
  return (
    available.find((language) => language === variant) ??
    available.find((language) => language.toLowerCase() === wanted) ??
    available.find((language) => base(language) === base(wanted)) ??
    "en"
  );
}

/** Minecraft's terms and decimal marks differ from country to country, so its Mexican texts serve Mexico alone. */
export function widgetLanguage(tool: string, tag: string, available: readonly string[]): string {
  return pickLanguage(tool === "tooltip" ? tag : tag.replace(/^\s*es[-_](?!mx).*/i, "es"), available);
}

export function hasDecimalComma(language: string): boolean {
  return new Intl.NumberFormat(language).format(0.5).includes(",");
}
