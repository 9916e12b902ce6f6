// Times as people type them, in the form that a file needs. What is not understood stays as it is, for the check to explain.
const UNITS: [RegExp, string, number][] = [
  [/^(ms|milliseconds?)$/, "ms", 1], [/^(s|secs?|seconds?)$/, "s", 1], [/^(m|mins?|minutes?)$/, "m", 1], [/^(h|hrs?|hours?)$/, "h", 1], [/^(d|days?)$/, "h", 24],
];
const PART = /(\d+(?:\.\d+)?|\.\d+)\s*([a-z]+)(?:,?\s+(?:and\s+)?)?/g;

/** "1 hour and 30 minutes" is 1h30m. */
export function durationFrom(typed: string) {
  const words = typed.trim().toLowerCase().replace(/^half an? /, "0.5 ").replace(/^(an?|one) /, "1 ");
  const parts = Array.from(words.matchAll(PART), ([, count, name]) => {
    const [, unit, factor] = UNITS.find(([spelling]) => spelling.test(name)) ?? [];
    return factor && `${Number(count) * factor}${unit}`;
  });
  return parts.length && parts.every(Boolean) && !words.replace(PART, "") ? parts.join("") : typed;
}

/** "10pm", "10.30 p.m." and "22" are all understood. */
export function timeOfDayFrom(typed: string) {
  const words = typed.trim().toLowerCase().replace(/^(noon|midday)$/, "12pm").replace(/^midnight$/, "12am");
  const [, hours, minutes = "00", half] = /^(\d\d?)(?:[:.h]?([0-5]\d))?\s*(?:([ap])\.?\s?m\.?)?$/.exec(words) ?? [];
  if (!hours || Number(hours) > (half ? 12 : 24)) return typed;
  return `${half ? Number(hours) % 12 + (half === "p" ? 12 : 0) : hours}:${minutes}`;
}
