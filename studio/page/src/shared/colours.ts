// A name keeps the colour that it is first given.
const COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#8c6d31", "#6f5bb5"];
const given = new Map<string, string>();

export function colourOf(name: string) {
  const colour = given.get(name) ?? COLOURS[given.size % COLOURS.length];
  given.set(name, colour);
  return colour;
}
