// What has been typed on the Server page and not saved. It outlasts a visit to another page, but may hold a password, so it is never stored.
import { computed, ref } from "vue";

export const typed = ref<Record<string, string>>({}), passwordAgain = ref("");
/** Null while it is as the settings have it. */
export const keepsPassword = ref<boolean | null>(null);
export const hasTyped = computed(() => Object.keys(typed.value).length > 0 || keepsPassword.value !== null);

export function discard() {
  typed.value = {};
  passwordAgain.value = "";
  keepsPassword.value = null;
}

addEventListener("beforeunload", (event) => hasTyped.value && event.preventDefault());
