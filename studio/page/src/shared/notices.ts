// The one notice at the foot of the page.
import { linkTo } from "@/shared/links";
import { shared, type Notice } from "@/shared/state";

let fading = 0;

export function notify(words: string, { bad, link, undo }: Omit<Notice, "words"> = {}) {
  shared.notice = { words, bad, link, undo };
  clearTimeout(fading);
  if (!bad && !link && !undo) fading = setTimeout(() => { shared.notice = null; }, 4000);
}

export function complain(error: unknown) {
  const words = error instanceof Error ? error.message : String(error), [, file, line] = /^Mend (.+?) first\. Line (\d+)/.exec(words) ?? [];
  // The link leads to the box that lists the choices, so the notice need not.
  notify(file ? words.replace(/ Choose from: .*/, "") : words, { bad: true, link: file && linkTo("edit", { file, line }) });
}
