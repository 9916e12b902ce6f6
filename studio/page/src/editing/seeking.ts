// Bringing one part of a form into view, for a link or a button that leads to it.
import type { Path } from "@/calls/editing";

export const startsWith = (path: Path | null, start: Path) => Boolean(path) && start.every((key, depth) => path?.[depth] === key);
export const isSame = (path: Path | null, other: Path) => path?.length === other.length && startsWith(path, other);

export function pointOut(element?: Element | null) {
  element?.scrollIntoView({ block: element.clientHeight > innerHeight / 2 ? "start" : "center" });
  element?.animate([{ outline: "3px solid #d55e00" }, { outline: "3px solid transparent" }], { duration: 3000, easing: "ease-in" });
}
