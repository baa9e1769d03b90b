/** Each language's name for itself. `Intl.DisplayNames` would load nineteen locales to say the same. */
export const LANGUAGE_NAMES: Record<string, string> = {
  ar: "العربية", cs: "Čeština", de: "Deutsch", en: "English", es: "Español (España)", "es-MX": "Español (México)", fr: "Français",
  hu: "Magyar", it: "Italiano", ja: "日本語", ko: "한국어", pl: "Polski", "pt-BR": "Português (Brasil)", ru: "Русский", th: "ไทย",
  tr: "Türkçe", uk: "Українська", "zh-CN": "简体中文", "zh-TW": "繁體中文",
};
