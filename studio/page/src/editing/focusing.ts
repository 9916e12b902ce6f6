// Whatever a "+" adds takes the focus at once, so that what is typed next goes into it, and a space presses no button.
import { nextTick } from "vue";

/** The first box whose name starts with `label`. */
export async function focusOn(within: Element, label: string) {
  await nextTick();
  const boxes = Array.from(within.querySelectorAll<HTMLElement>("input, textarea"));
  boxes.find((each) => `${each.ariaLabel} `.startsWith(`${label} `))?.focus();
}
