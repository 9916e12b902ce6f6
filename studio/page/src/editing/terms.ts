// The values in a clause that is being changed.
import type { Subject, Term } from "@/calls/conditions";

export const term = (kind: Term["kind"], text = "", name = "", parts: Term[] = []): Term => ({ kind, name, parts, text, words: "" });
export const digitsOf = (each: Term) => each.text.replace(/[%smh]$/, "");

export function isFinished(each: Term): boolean {
  if (each.kind === "number") return Boolean(digitsOf(each));
  return each.kind === "name" ? Boolean(each.text) : each.parts.every(isFinished);
}

export function subjectOf(each: Term, subjects: Subject[]) {
  const isNamed = ["fact", "family", "call", "sum"].includes(each.kind);
  return subjects.find((one) => one.kind === each.kind && (!isNamed || one.name === each.name) && one.takes.length === each.parts.length);
}

export function fits(gives: string, wanted: string) {
  const types = wanted.split("|"), isList = gives.startsWith("list");
  if (!wanted) return !isList;
  if (isList) return types.includes("list") || types.includes(gives);
  return gives.split("|").some((each) => types.includes(each) || (types.includes("text") && !["number", "flag", "thing"].includes(each)));
}

export function unitOf(each: Term, subjects: Subject[]): string {
  const unit = subjectOf(each, subjects)?.unit ?? "";
  return unit === "as given" ? each.parts.map((part) => unitOf(part, subjects)).find(Boolean) ?? "" : unit;
}

export function blankTerm(wanted: string, unit = "") {
  if (wanted === "number") return term("number", { share: "%", seconds: "m" }[unit] ?? "");
  return wanted === "condition" ? term("condition", "true") : term(wanted === "text" ? "text" : "name");
}
