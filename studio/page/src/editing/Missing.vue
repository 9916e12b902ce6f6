<script lang="ts">
// In place of a file that is gone, as when Back leads to one that has been renamed since.
import { defineComponent } from "vue";
import { call } from "@/calls";

export default defineComponent({
  props: { file: { type: String, required: true } },
  data: () => ({ successor: "" }),
  async mounted() {
    const [last] = (await call("history")).filter((each) => each.files.includes(this.file)).sort((one, other) => other.id - one.id);
    if (last?.kind !== "rename") return;
    const folder = `${this.file.split("/")[0]}/`;
    this.successor = (await call("differences", { change: last.id })).find((each) => !each.was && each.file.startsWith(folder))?.file ?? "";
  },
});
</script>

<template>
  <header><h1>This file is not there any more</h1></header>
  <p v-if="successor" class="card">{{ file }} was renamed. <a :href="linkTo('edit', { file: successor })">Open {{ successor }}</a></p>
  <p v-else class="card">There is no file {{ file }}. If it was deleted here, <a :href="linkTo('history', { file })">History</a> can bring it back.</p>
</template>
