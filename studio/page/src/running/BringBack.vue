<script setup lang="ts">
// Starts again, just as they were, the runs that a crash or a restart of the computer has cut off.
import { ref } from "vue";
import { call } from "@/calls";
import { inPageWords } from "./page_words";

defineProps<{ count: number }>();
const refusals = ref<string[]>([]), isBusy = ref(false);

async function bringBack() {
  isBusy.value = true;
  refusals.value = await call("resume_runs").catch((error: Error) => [error.message]);
  isBusy.value = false;
}
</script>

<template>
  <div class="finding error" role="alert">
    <div class="row"><span>{{ count > 1 ? `${count} runs were` : 'A run was' }} cut off. To have the studio bring runs back whenever it starts,
      tick that on the <a href="#server">Server page</a>.</span>
      <button class="primary last" :disabled="isBusy" @click="bringBack">{{ count > 1 ? 'Bring them back' : 'Bring it back' }}</button></div>
    <p v-for="each in refusals"><words :text="inPageWords(each)"/></p>
  </div>
</template>
