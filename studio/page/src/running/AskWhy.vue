<script setup lang="ts">
// Why a character did what it did at one moment of a run.
import { computed, shallowRef } from "vue";
import { call } from "@/calls";
import type { Launch } from "@/calls/running";
import type { Moment } from "./alerts";
import Asking from "./Asking.vue";
import { inPageWords } from "./page_words";
import { usePolling } from "./polling";

const { moment } = defineProps<{ moment: Moment }>();
defineEmits<{ close: [] }>();
const answer = shallowRef<Launch>();
let id = "";
const trouble = usePolling(async () => {
  if (answer.value) return;
  id ||= await call("start_why", { name: moment.name, at: moment.at, journal: moment.journal });
  answer.value = (await call("launches")).find((each) => each.id === id && !each.is_alive);
  if (answer.value) await call("forget_launch", { id });  // or it would turn up on the Server page
}, () => 500);
const lines = computed(() => inPageWords(answer.value?.output ?? "").split("\n").filter(Boolean));
</script>

<template>
  <asking :title="`${moment.name}, ${moment.at} into the run`" class="why" @close="$emit('close')" @submit="$emit('close')">
    <p v-if="moment.about" class="finding"><words :text="inPageWords(moment.about)"/></p>
    <p v-if="!answer" role="status"><progress/> {{ trouble || 'Looking it up…' }}</p>
    <div v-else class="answer" :class="{ bad: answer.has_failed }">
      <p v-for="line in lines" :class="{ under: line.startsWith(' ') }"><words :text="line"/></p></div>
    <div class="row"><button class="last">Close</button></div>
  </asking>
</template>

<style scoped>
dialog.why { width: 760px; }
.answer { max-height: 50vh; overflow: auto; }
.answer p { margin: 6px 0 0; font-weight: 600; }
.answer p.under { margin: 0 0 0 16px; font-weight: normal; }
</style>
