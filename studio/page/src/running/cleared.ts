// What the operator has cleared away: alerts, a character's problems so far, and the cards of ended runs. This browser remembers.
import { shallowRef } from "vue";

const KEY = "cleared", MOST_KEPT = 5000;
const cleared = shallowRef(new Set((localStorage.getItem(KEY) ?? "").split("\n")));

export const isCleared = (key: string) => cleared.value.has(key);

export function clear(keys: string[]) {
  cleared.value = new Set([...cleared.value, ...keys].slice(-MOST_KEPT));
  localStorage.setItem(KEY, [...cleared.value].join("\n"));
}
