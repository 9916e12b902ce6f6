// The alerts of the runs that are playing and of those that have ended, as the page lists them.
import type { Alert, Board, Launch } from "@/calls/running";
import { isCleared } from "./cleared";
import { inPageWords } from "./page_words";

export interface Moment { name: string; at: string; journal: string; about?: string }
export interface Line extends Alert { key: string; run: string; who: string; moment: Moment | null; hasEnded: boolean }

const NOT_A_DECISION = ["connection", "remade"];
const WHY = /\s*anima why (.+) --at (\S+) --(?:stored|journal ["']?(.+?)["']?)$/;

/** What a problem's `anima why` command asks. */
export function momentIn(code: string, text: string, about: string): Moment | null {
  const found = NOT_A_DECISION.includes(code) ? null : WHY.exec(text);
  return found && { name: found[1], at: found[2], journal: found[3] ?? "", about };
}

/** Only a character's latest run can be asked why. A start that failed has replaced nothing. */
export const isLatest = (launch: Launch, all: Launch[]) =>
  !all.some((each) => each.title === launch.title && each.began_s > launch.began_s && (each.is_alive || each.has_summary || each.cut_off_s));

function linesOf(run: string, name: string, alerts: Alert[], hasEnded: boolean, canBeAsked: boolean): Line[] {
  return alerts.map((each) => ({
    ...each, run, hasEnded,
    key: `${run}/${each.at_s}/${each.character}/${each.event}`,
    who: (each.character || name) + (each.others ? ` and ${each.others} more` : ""),
    message: inPageWords(each.message.replace(WHY, "")),
    moment: canBeAsked ? momentIn(each.event, each.message, each.message.replace(WHY, "")) : null,
  }));
}

const crashOf = ({ cut_off_s }: Launch): Alert[] => (cut_off_s
  ? [{ at_s: cut_off_s, level: "error", event: "cut_off", character: "", others: 0, message: "It was cut off, by a crash or by the computer going off." }] : []);

export const alertsOf = (runs: Board[], ended: Launch[], all: Launch[]) => [
  ...runs.flatMap((run) => linesOf(run.id, run.name, run.alerts, false, true)),
  ...ended.flatMap((each) => linesOf(each.id, each.title, [...each.alerts, ...crashOf(each)], true, isLatest(each, all))),
].filter((each) => !isCleared(each.key));
