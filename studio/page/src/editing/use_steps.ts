// What the parts of the step editor share, and what they can do to a list of steps.
import { inject, type InjectionKey } from "vue";
import type { Values } from "@/calls/editing";
import type { Phrase, Step, Verb } from "@/calls/forms";

interface Stepping {
  verbs: Record<string, Verb>;
  dragged: { step: Step; from: Step[] } | null;
  /** To be called once the tree has been changed. */
  write(removes?: boolean): Promise<void>;
}

export const STEPS: InjectionKey<Stepping> = Symbol("steps");
export const useSteps = () => inject(STEPS) as Stepping;

export const ELSE = "else", ELSE_IF = "else_if", OTHERWISE = "otherwise";
export const isElse = (step?: Step) => step?.verb === ELSE || step?.verb === ELSE_IF;
export const wordsOf = (phrase: Phrase) => phrase.parts.map((part) => part.word ?? "…").join(" ");
export const blanksOf = (phrase: Phrase): Values =>
  Object.fromEntries(phrase.parts.filter((part) => part.name).map((part) => [part.name, part.kind === "speech" ? [""] : ""]));
export const holds = (step: Step, list: Step[]): boolean => step.under === list || step.under.some((each) => holds(each, list));

/** Where the steps end that belong to the one at an index. */
function endOf(list: Step[], at: number) {
  let end = at + 1;
  while (isElse(list[end])) end++;
  return end;
}

/** An `if` and its `else` steps go everywhere together. */
export function takeOut(list: Step[], step: Step) {
  const at = list.indexOf(step);
  return list.splice(at, isElse(step) ? 1 : endOf(list, at) - at);
}

export function move(list: Step[], step: Step, by: 1 | -1) {
  const at = list.indexOf(step), taken = takeOut(list, step);
  let to = by > 0 ? endOf(list, at) : at - 1;
  while (isElse(list[to])) to--;
  list.splice(Math.max(0, to), 0, ...taken);
}
