<script lang="ts">
// Where the page and another program have changed the same lines: both, for the author to pick from.
import { defineComponent, type PropType } from "vue";
import { isClash, type Clash, type Piece } from "@/editing/merging";

const SIDES = { mine: "In this page", theirs: "In the file" } as const;

export default defineComponent({
  props: { pieces: { type: Array as PropType<Piece[]>, required: true } },
  emits: ["resolved"],
  data: () => ({ picks: {} as Record<string, keyof Clash | "both">, SIDES }),
  computed: {
    clashes() { return this.pieces.filter(isClash); },
    isPicked() { return this.clashes.every((clash) => this.picks[this.keyOf(clash)]); },
  },
  methods: {
    // A pick lapses if the lines that it was made for are changed.
    keyOf(clash: Clash) { return JSON.stringify([this.clashes.indexOf(clash), clash]); },
    picked(clash: Clash) {
      const pick = this.picks[this.keyOf(clash)];
      return pick === "both" ? [...clash.mine, ...clash.theirs] : clash[pick];
    },
    resolve() { this.$emit("resolved", this.pieces.flatMap((piece) => (isClash(piece) ? this.picked(piece) : piece)).join("\n")); },
  },
});
</script>

<template>
  <form class="card stack clashes" role="alert" @submit.prevent="resolve">
    <b>Another program has changed the same lines as you. Pick which to keep. All other changes of both are kept.</b>
    <div v-for="clash in clashes" :key="keyOf(clash)" class="sides">
      <label v-for="(heading, side) in SIDES"><span><input v-model="picks[keyOf(clash)]" type="radio" :value="side"> {{ heading }}</span>
        <pre>{{ clash[side].join('\n') || '(removed)' }}</pre></label>
      <label class="both"><span><input v-model="picks[keyOf(clash)]" type="radio" value="both"> Both</span></label>
    </div>
    <div><button class="primary" :disabled="!isPicked">Keep what I picked</button></div>
  </form>
</template>

<style scoped>
.clashes { max-height: 45vh; overflow: auto; flex: none; border-color: var(--warn); }
.clashes label { align-content: start; }
.both { flex: none; }
pre { margin: 0; padding: 6px; white-space: pre-wrap; background: var(--paper); }
</style>
