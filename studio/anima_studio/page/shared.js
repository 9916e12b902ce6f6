// What every page knows, and how it asks the studio for more.
import { markRaw, reactive } from "../vue/vue.esm-browser.prod.js";

export const BUNDLED = "<bundled>/";
export const COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#8c6d31", "#6f5bb5"];
export const shared = reactive({
  about: {}, files: null, places: [], names: { kinds: {}, facts: [], takes: {}, file_takes: {}, abouts: {} }, findings: null, notice: null, unsaved: false,
});

export async function call(name, given = {}) {
  const response = await fetch(`call/${name}`, { method: "POST", body: JSON.stringify(given) }).catch(() => null);
  if (!response || response.status === 403) throw new Error("The studio has been closed. Start `anima studio` again.");
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.error), { isConflict: response.status === 409 });
  return answer;
}

let fading;
export function notify(words, { bad = false, link = null, undo = null } = {}) {
  shared.notice = { words, bad, link, undo };
  clearTimeout(fading);
  if (!bad && !link && !undo) fading = setTimeout(() => { shared.notice = null; }, 4000);
}

export async function refresh() {
  shared.files = await call("contents");
  shared.places = markRaw(await call("places"));
  shared.names = markRaw(await call("names"));
}

export const isOwn = (file) => Boolean(file) && !file.startsWith(BUNDLED);
export const filesOf = (kind) => (shared.files ?? []).filter((each) => each.kind === kind);
export const linkTo = (page, query = {}) => `#${page}?${new URLSearchParams(query)}`;
export const goTo = (page, query) => { location.hash = linkTo(page, query); };
export const spaced = (id) => String(id).replaceAll("_", " ");
export const titled = (id) => spaced(id).replace(/^./, (letter) => letter.toUpperCase());
export const idOf = (words) => words.trim().toLowerCase().replace(/['’]/g, "").replace(/[^\p{L}\p{N}]+/gu, "_");
export const briefly = (words = "") => words.replaceAll("`", "").replace(/^(.{0,64}\S*)\s.*/s, (all, start) => (all.length > 80 ? `${start}…` : all));
export const sleep = (ms) => new Promise((resolve) => { setTimeout(resolve, ms); });
export const number = (value) => Math.round(value).toLocaleString("en");

const colourOrder = new Map();
export function colourOf(name) {
  if (!colourOrder.has(name)) colourOrder.set(name, COLOURS[colourOrder.size % COLOURS.length]);
  return colourOrder.get(name);
}

export function clock(seconds) {
  const two = (part) => String(Math.floor(part) % 60).padStart(2, "0");
  return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

// A message marks a name by putting it between backticks.
export const Words = {
  props: ["text"],
  template: `<component v-for="(part, index) in (text ?? '').split('\x60')" :is="index % 2 ? 'code' : 'span'">{{ part }}</component>`,
};
