// The boxes that hold typing which has not been entered yet. Each is here as the function that enters it.
import { shallowReactive } from "vue";

export const beingTyped = shallowReactive(new Set<() => Promise<void>>());
export const enterAll = () => Promise.all([...beingTyped].map((enter) => enter()));
