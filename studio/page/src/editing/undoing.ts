// A notice whose button takes back a change in the history.
import { call } from "@/calls";
import { notify } from "@/shared/notices";
import { refresh, shared } from "@/shared/state";

/** After files were changed, and not by the draft that is open. */
export async function filesChanged() {
  shared.changes++;
  await refresh();
  shared.findings = await call("lint");
}

export function notifyUndoable(words: string, change: number | null | undefined, afterwards?: () => unknown) {
  if (!change) return notify(words);
  const undo = async () => {
    shared.notice = null;
    await call("undo", { change });
    await afterwards?.();
    notify("That is undone.");
    await filesChanged();
  };
  notify(words, { undo });
}
