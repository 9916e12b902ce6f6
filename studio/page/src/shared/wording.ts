// Ids, numbers and times as people read them.
export const spaced = (id: unknown) => String(id).replaceAll("_", " ");
export const titled = (id: unknown) => spaced(id).replace(/^./, (letter) => letter.toUpperCase());
export const idOf = (words: string) => words.trim().toLowerCase().replace(/['’]/g, "").replace(/[^\p{L}\p{N}]+/gu, "_");
export const briefly = (words = "") => words.replaceAll("`", "").replace(/^(.{0,64}\S*)\s.*/s, (all, start) => (all.length > 80 ? `${start}…` : all));
/** Help without its sentences that show how something is typed in a file. */
export const withoutCode = (help = "") => help.split(/(?<=\.)\s+(?=[A-Z`])/).filter((each, at) => !at || !/`[^`]*[({][^`]*`/.test(each)).join(" ");
/** A message without its places in files, for where links lead to those. */
export const withoutLines = (message: string) => message.replace(/ \([^\s()]+\.ya?ml:\d+\)/g, "");
export const number = (value: number) => Math.round(value).toLocaleString("en");

export const timeOfDay = (seconds: number) => clock(seconds % 86400).slice(0, -3);

export function clock(seconds: number) {
  const two = (part: number) => String(Math.floor(part) % 60).padStart(2, "0");
  return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}
