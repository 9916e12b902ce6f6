// What is only not filled in yet needs no advice on spelling, and a box with a menu needs no long list of choices.
import type { Found } from "@/calls/content";
import type { Value, Values } from "@/calls/editing";
import { titled } from "@/shared/wording";

const LONG_LIST = /Choose from: (?:[^\s,]+, ){12,}[^\s,]+\./;

export function plainly(written: Found, values: Values): Found {
  const found = { ...written, help: written.help.replace(LONG_LIST, "Choose one from the list in its box.") };
  if (found.severity !== "error" || !found.path) return found;
  const value = found.path.reduce<Value>((inner, key) => inner?.[key], values), key = found.path.filter((each) => typeof each === "string").at(-1);
  if (value === "") return { ...found, message: `${titled(key)} is not filled in yet.`, help: "", fix: null };
  if (key !== "steps") return found;
  if (value?.length === 0) return { ...found, message: "It has no step yet.", help: "Add one.", fix: null };
  return found.message.includes("`___`") ? { ...found, message: "A step has a blank to fill in.", help: "", fix: null } : found;
}
