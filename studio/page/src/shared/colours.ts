// A name keeps the colour that it is first given, even if the page is loaded again.
const COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#8c6d31", "#6f5bb5"];
const KEY = "colours";
const given = new Map<string, string>(JSON.parse(sessionStorage.getItem(KEY) ?? "[]"));

export function colourOf(name: string) {
  if (!given.has(name)) {
    given.set(name, COLOURS[given.size % COLOURS.length]);
    sessionStorage.setItem(KEY, JSON.stringify([...given]));
  }
  return given.get(name) as string;
}
