// The one notice at the foot of the page.
import { shared, type Notice } from "@/shared/state";

let fading = 0;

export function notify(words: string, { bad, link, undo }: Omit<Notice, "words"> = {}) {
  shared.notice = { words, bad, link, undo };
  clearTimeout(fading);
  if (!bad && !link && !undo) fading = setTimeout(() => { shared.notice = null; }, 4000);
}

export const complain = (error: unknown) => notify(error instanceof Error ? error.message : String(error), { bad: true });
