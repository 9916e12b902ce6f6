// Finding the choices that some typed words may mean.
import type { Choice } from "@/calls/forms";
import { idOf } from "@/shared/wording";

const plain = (words: string) => idOf(words).replace(/^_|_$/g, "");

export const exactly = (choices: Choice[], words: string) =>
  choices.find((each) => each.id === words.trim()) ?? choices.find((each) => plain(words) && plain(each.label) === plain(words));

/** The best first: the very name, then those with the whole words or also known by them, those that start with them, those that hold them, and those whose hint does. */
export function matching(choices: Choice[], words: string) {
  const wanted = plain(words), pieces = wanted.split("_"), exact = exactly(choices, words);
  const holds = (text: string) => pieces.every((piece) => text.toLowerCase().includes(piece));
  const isAlso = ({ also = "", label }: Choice) => pieces.some((piece) => also.split(" ").includes(piece)) && holds(`${also} ${label}`);
  const rank = (each: Choice) => {
    const label = `_${plain(each.label)}_`;
    return [each === exact, label.startsWith(`_${wanted}_`), isAlso(each), label.includes(`_${wanted}_`), label.startsWith(`_${wanted}`), holds(each.label), true].indexOf(true);
  };
  return choices.filter((each) => holds(`${each.id} ${each.label} ${each.also ?? ""} ${each.hint ?? ""}`)).sort((one, other) => rank(one) - rank(other));
}
