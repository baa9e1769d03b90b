import type { Translator } from "../../locales/translator.ts";

/** In hours, minutes and seconds. */
export function duration(t: Translator, seconds: number): string {
  const whole = Math.round(seconds);
  const parts = { hour: Math.floor(whole / 3600), minute: Math.floor(whole / 60) % 60, second: whole % 60 };
  const present = Object.entries(parts).filter(([unit, size]) => size > 0 || (unit === "second" && whole === 0));
  return present.map(([unit, size]) => t.format(size, { style: "unit", unit })).join(" ");
}
