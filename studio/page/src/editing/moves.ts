// The edits that take a place to a spot, with its area and all that stands in it.
import { type Point } from "@/calls/content";
import { type Path, type Values } from "@/calls/editing";

export function movesOf(values: Values, [x, y]: Point) {
  const shifted = (point: number[]) => point.map((each, axis) => each + [x - values.at[0], y - values.at[1]][axis % 2]);
  const moves: [Path, number[]][] = [[["at"], [x, y]]];
  if (values.area) moves.push([["area"], shifted(values.area)]);
  for (const key of ["fixtures", "vendors", "creatures"]) {
    (values[key] ?? []).forEach((each: Values, index: number) => moves.push([[key, index, "at"], shifted(each.at.slice(0, 2))]));
  }
  return moves;
}
