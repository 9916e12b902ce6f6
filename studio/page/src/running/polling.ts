// Asks again and again while a component is shown. A closed studio is no error here: RunNews says so, once.
import { onBeforeUnmount, onMounted, ref } from "vue";
import { Closed } from "@/calls/connection";
import { sleep } from "@/shared/sleep";

/** Gives what went wrong the last time, if anything. */
export function usePolling(look: () => Promise<unknown>, everyMs: () => number) {
  const trouble = ref("");
  let isGone = false;
  onBeforeUnmount(() => { isGone = true; });
  onMounted(async () => {
    for (;;) {
      if (isGone) return;
      if (!document.hidden) trouble.value = await look().then(() => "", (error) => (error instanceof Closed ? "" : error.message));
      await sleep(everyMs());
    }
  });
  return trouble;
}
