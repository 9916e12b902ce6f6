// Starting runs, and what they are called. Only a press starts one: an address never does.
import { call } from "@/calls";
import { goTo } from "@/shared/links";
import { timeOfDay } from "@/shared/wording";
import { type Character, type Label, type Settings } from "@/calls/playing";

export const settingsOf = ({ who, hours, seed, tries, start_hour }: Settings): Settings => ({ who, hours, seed, tries, start_hour });
export const isKept = (run: Label) => run.state === "done" || run.state === "stopped";
export const areAlike = (one: Label, other: Label) => one.scenario === other.scenario && JSON.stringify(settingsOf(one)) === JSON.stringify(settingsOf(other));

export function lengthOf(hours: number) {
  const [count, unit] = hours < 1 ? [Math.round(60 * hours), "minute"] : hours < 24 ? [hours, "hour"] : [hours / 24, "day"];
  return `${count} ${unit}${count === 1 ? "" : "s"}`;
}

export const timeOfDayAt = ({ clock }: Character, seconds: number) => (clock ? timeOfDay(clock[0] + clock[1] * seconds) : "");

const fromWhen = (run: Label) => (run.start_hour === null ? "" : ` from ${run.start_hour}:00`);
export const whatOf = (run: Label) =>
  `${run.called}, ${lengthOf(run.hours)}${fromWhen(run)}${run.tries > 1 ? `, ${run.tries} times` : ""}${run.seed === 1 ? "" : `, seed ${run.seed}`}`;
export const nameOf = (run: Label) => run.name || (run.who ? whatOf(run) : "A run that cannot be read");
export const whenOf = (run: Label) => (run.began_s ? new Date(1000 * run.began_s).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" }) : "");

/** It opens beside the last like it that was played with other content. What is not given is as in that person's last run. */
export async function startRun(who: string, given: Partial<Settings> = {}) {
  const earlier = (await call("kept_runs")).filter((run) => run.who === who && !run.scenario && run.state === "done");
  const settings = { who, hours: Math.min(earlier[0]?.hours ?? 1, 4), seed: 1, tries: 1, start_hour: earlier[0]?.start_hour ?? null, ...given };
  const id = await call("play", settings), started = (await call("kept_runs")).find((run) => run.id === id);
  const before = started && earlier.find((run) => areAlike(run, started) && run.plan !== started.plan);
  goTo("play", before ? { run: id, beside: before.id } : { run: id });
}
