// What is only not filled in yet needs no advice on spelling, and a box with a menu needs no long list of choices.
import type { Found } from "@/calls/content";
import type { Value, Values } from "@/calls/editing";
import { titled } from "@/shared/wording";

const LONG_LIST = /Choose from: (?:[^\s,]+, ){12,}[^\s,]+\./;

// Advice on what to type in a file, and what to do in a form instead.
const IN_A_FORM: [RegExp, string, string?][] = [
  [/^End this line with/, "Add a step under it.", "Nothing is under this step yet."],
  [/^Write one line for each answer/, "Add an answer under it.", "This question has no answer yet."],
  [/^Write one line for each message/, "Add a message under it.", "It waits for no message yet."],
  [/^Write `otherwise:`/, "Remove it, and press + otherwise."],
  [/^Facts look like/, "Choose from the list in its box. In a line that is said, type { for the list."],
  [/^Declare it under `memory:`/, "Add it under Memory in the job."],
  [/^In a rule add `with:/, "Fill in its box under With."],
];

export const unknownOf = (found: Found, kind: string) => new RegExp(`^There is no [^\`]*\\b${kind}\\b[^\`]* called \`([a-z]\\w*)\``).exec(found.message)?.[1];

export function forAForm(found: Found): Found {
  const [, help = found.help, message = found.message] = IN_A_FORM.find(([advice]) => advice.test(found.help)) ?? [];
  if (/^`\w+` takes no /.test(message) && !found.fix) return { ...found, help: "Remove it." };
  const isForAButton = unknownOf(found, "procedure") && !found.fix;
  return { ...found, message, help: isForAButton ? "Make it, or choose another." : help };
}

export function plainly(written: Found, values: Values): Found {
  const found = { ...written, help: written.help.replace(LONG_LIST, "Choose another from the list, or remove it.") };
  if (found.severity !== "error" || !found.path) return found;
  const value = found.path.reduce<Value>((inner, key) => inner?.[key], values), key = found.path.filter((each) => typeof each === "string").at(-1);
  if (value === "") return { ...found, message: `${titled(key)} is not filled in yet.`, help: "", fix: null };
  if (key !== "steps") return found;
  if (value?.length === 0) return { ...found, message: "It has no step yet.", help: "Add one.", fix: null };
  return found.message.includes("`___`") ? { ...found, message: "A step has a blank to fill in.", help: "", fix: null } : found;
}
