// What every template may use without importing it.
export { goTo, linkTo } from "@/shared/links";
export { colourOf } from "@/shared/colours";
export { BUNDLED, filesOf, isOwn, shared } from "@/shared/state";
export { briefly, clock, idOf, number, spaced, timeOfDay, titled, withoutCode, withoutLines } from "@/shared/wording";

export const textOf = (event: Event) => (event.target as HTMLInputElement).value;
export const isTicked = (event: Event) => (event.target as HTMLInputElement).checked;
