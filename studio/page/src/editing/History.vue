<script lang="ts">
// Every save, deletion, renaming and discarded draft, and the ways back.
import { defineComponent, type PropType } from "vue";
import { call } from "@/calls";
import { type Change, type Difference } from "@/calls/keeping";
import { type Query } from "@/shared/links";
import { shared } from "@/shared/state";
import { spaced } from "@/shared/wording";
import Differences from "@/editing/Differences.vue";
import { filesChanged, notifyUndoable } from "@/editing/undoing";

export default defineComponent({
  props: { query: { type: Object as PropType<Query>, required: true } },
  components: { Differences },
  data() { return { changes: null as Change[] | null, opened: {} as Record<number, Difference[]>, filter: this.query.file ?? "" }; },
  computed: {
    listed() {
      const words = spaced(this.filter).toLowerCase();
      return (this.changes ?? []).filter((each) => spaced(`${each.what} ${each.files}`).toLowerCase().includes(words));
    },
  },
  mounted() { this.$watch(() => shared.changes, async () => { this.changes = await call("history"); }, { immediate: true }); },
  methods: {
    when({ at }: Change) { return new Date(1000 * at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }); },
    async open({ id }: Change) { this.opened[id] ??= await call("differences", { change: id }); },
    async undo({ id }: Change) {
      notifyUndoable("That is undone.", await call("undo", { change: id }));
      await filesChanged();
    },
    async bringBack({ id }: Change, file: string, asBefore: boolean) {
      notifyUndoable(`${file} is brought back.`, await call("bring_back", { change: id, file, as_before: asBefore }));
      await filesChanged();
    },
  },
});
</script>

<template>
  <header>
    <div><h1>History</h1><span class="quiet">What was changed in the studio, newest first. Bringing something back loses nothing: that is listed here too.</span></div>
    <input v-model="filter" type="search" placeholder="Filter" aria-label="Filter">
  </header>
  <p v-if="changes && !listed.length" class="quiet">Nothing yet.</p>
  <details v-for="change in listed" :key="change.id" class="card" @toggle="open(change)">
    <summary>{{ change.what }} <small>{{ when(change) }}</small></summary>
    <div v-if="opened[change.id]" class="stack">
      <differences v-slot="{ of }" :files="opened[change.id]">
        <button v-if="change.kind === 'discard'" @click="bringBack(change, of.file, true)">Bring back and save these changes</button>
        <template v-else>
          <button v-if="of.was" @click="bringBack(change, of.file, true)">Bring back as it was before</button>
          <button v-if="of.is" @click="bringBack(change, of.file, false)">Bring back as it was after</button>
        </template>
      </differences>
      <div v-if="change.kind !== 'discard'"><button @click="undo(change)">Undo this change</button></div>
    </div>
  </details>
</template>

<style scoped>
summary { cursor: pointer; }
details > .stack { margin-top: 8px; }
</style>
