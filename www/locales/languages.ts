/** Regions and scripts whose readers expect another variant than the first of their language. */
const VARIANTS: [RegExp, string][] = [
  [/^zh-(hant|tw|hk|mo)/, "zh-TW"],
  // Terms and decimal marks differ from country to country, so the Mexican texts serve Mexico alone.
  [/^es-mx/, "es-MX"],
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

export function hasDecimalComma(language: string): boolean {
  return new Intl.NumberFormat(language).format(0.5).includes(",");
}
