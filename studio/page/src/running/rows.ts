// A running character as the page lists it.
import { reactive } from "vue";
import type { Board, Status } from "@/calls/running";
import { shared } from "@/shared/state";
import { spaced } from "@/shared/wording";
import { isCleared } from "./cleared";
import { inPageWords } from "./page_words";

export interface Row extends Status { key: string; run: string; server: string; login: string; activity: string; where: string; health: number; lastHeard: string }

export const COLUMNS = {
  name: "Name", job: "Job", activity: "Doing", where: "Where", health: "Health", gold: "Gold", gold_an_hour: "An hour", problems: "Problems",
  login: "Account, server",
};
export type Column = keyof typeof COLUMNS;

export const STATES: Record<string, (row: Row) => boolean> = {
  "Online": (row) => row.online,
  "Offline": (row) => !row.online,
  "Paused": (row) => row.paused,
  "Carrying out an order": (row) => row.order_state === "under way",
  "With problems": (row) => row.problems > 0,
  "Spoken to": (row) => row.heard.length > 0,
};

// These outlast a visit to another page. The ticks do not, so that no order goes to someone forgotten.
export const filter = reactive({ words: "", job: "", town: "", state: "" });
export const sorting = reactive({ by: "name" as Column, direction: 1 });

/** Once cleared, a character's problems stay so until it has another. */
export const problemsKey = (row: { run: string; name: string; problems: number }) => `${row.run}/${row.name}/${row.problems}`;

function activityOf(each: Status) {
  if (!each.online) return each.offline ? `Offline: ${inPageWords(each.offline)}` : "Offline";
  if (each.why.startsWith("The limit on gold")) return `gold limit: ${spaced(each.doing)}`;
  return spaced(each.doing === "(order)" ? `told: ${each.order}` : each.doing);
}

const NEAR_TILES = 60;
function nearest([x, y]: Status["at"]) {
  let id = "", least = NEAR_TILES;
  for (const place of shared.places) {
    const tiles = Math.max(Math.abs(place.at[0] - x), Math.abs(place.at[1] - y));
    if (tiles < least) [id, least] = [place.id, tiles];
  }
  return id ? `near ${spaced(id)}` : `${x}, ${y}`;
}

export const hasRetired = (each: Status) => each.offline.startsWith("It has retired");

/** A run takes the characters of other runs on its server for players. */
function withoutOurOwn(run: Board, runs: Board[]): Status[] {
  const beside = runs.filter((other) => other !== run && other.server === run.server);
  const ours = new Set(beside.flatMap((other) => other.characters.map((each) => each.name)));
  return run.characters.map((each) => (each.heard.length ? { ...each, heard: each.heard.filter((line) => !ours.has(line.name)) } : each));
}

export const rowsOf = (runs: Board[]): Row[] => runs.flatMap((run) => withoutOurOwn(run, runs).filter((each) => !hasRetired(each)).map((each) => ({
  ...each,
  key: `${run.id}/${each.name}`,
  run: run.id,
  ...(each.problems && isCleared(problemsKey({ ...each, run: run.id })) ? { problems: 0, problem: "" } : {}),
  server: run.server,
  login: run.server.startsWith("a ") ? "practice shard" : [each.account, run.server].filter(Boolean).join(", "),
  activity: activityOf(each),
  where: each.online ? spaced(each.place) || nearest(each.at) : "",
  health: each.hits[0] / (each.hits[1] || 1),
  lastHeard: each.heard.slice(-1).map((line) => `${line.name}: ${line.text}`).join(""),
})));

export function timeOf(seconds: number) {
  const time = new Date(1000 * seconds), isToday = time.toDateString() === new Date().toDateString();
  return time.toLocaleString([], isToday ? { timeStyle: "medium" } : { dateStyle: "short", timeStyle: "short" });
}
