// A running character as the page lists it.
import type { Board, Status } from "@/calls/running";
import { spaced } from "@/shared/wording";

export interface Row extends Status { key: string; run: string; server: string; activity: string; where: string; health: number; lastHeard: string }

export const STATES: Record<string, (row: Row) => boolean> = {
  "Online": (row) => row.online,
  "Offline": (row) => !row.online,
  "Paused": (row) => row.paused,
  "Carrying out an order": (row) => row.order_state === "under way",
  "With problems": (row) => row.problems > 0,
  "Spoken to": (row) => row.heard.length > 0,
};

function activityOf(each: Status) {
  if (!each.online) return each.offline ? `Offline: ${each.offline}` : "Offline";
  return spaced(each.doing === "(order)" ? `told: ${each.order}` : each.doing);
}

export const rowsOf = (runs: Board[]): Row[] => runs.flatMap((run) => run.characters.map((each) => ({
  ...each,
  key: `${run.id}/${each.name}`,
  run: run.id,
  server: run.server.replace(/^a /, ""),
  activity: activityOf(each),
  where: each.online ? spaced(each.place) || each.at.join(", ") : "",
  health: each.hits[0] / (each.hits[1] || 1),
  lastHeard: each.heard.slice(-1).map((line) => `${line.name}: ${line.text}`).join(""),
})));

export function timeOf(seconds: number) {
  const time = new Date(1000 * seconds), isToday = time.toDateString() === new Date().toDateString();
  return time.toLocaleString([], isToday ? { timeStyle: "medium" } : { dateStyle: "short", timeStyle: "short" });
}
