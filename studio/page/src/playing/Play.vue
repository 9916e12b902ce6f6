<script lang="ts">
// The kept runs, or the one that the address names. Nothing about a run lives in the page, so tabs cannot confuse each other.
import { defineComponent, type PropType } from "vue";
import { call } from "@/calls";
import { type Query } from "@/shared/links";
import { sleep } from "@/shared/sleep";
import { type Label } from "@/calls/playing";
import NewRun from "@/playing/NewRun.vue";
import OneRun from "@/playing/OneRun.vue";
import RunList from "@/playing/RunList.vue";

export default defineComponent({
  props: { query: { type: Object as PropType<Query>, required: true } },
  components: { NewRun, OneRun, RunList },
  data: () => ({ labels: null as Label[] | null, digest: "", asked: 0, isShown: true }),
  computed: {
    label() { return this.labels?.find((each) => each.id === this.query.run); },
  },
  async mounted() {
    addEventListener("focus", this.checkContent);
    await this.look();
    this.checkContent();
    while (this.isShown) {
      await sleep(this.labels?.some((each) => each.state === "playing") ? 400 : 2000);
      if (this.isShown) await this.look().catch(() => null); // the next press says that the studio is closed
    }
  },
  beforeUnmount() {
    this.isShown = false;
    removeEventListener("focus", this.checkContent);
  },
  methods: {
    async look() {
      const asked = ++this.asked, labels = await call("kept_runs");
      if (asked === this.asked && JSON.stringify(labels) !== JSON.stringify(this.labels)) this.labels = labels;
    },
    async checkContent() { this.digest = await call("content_digest").catch(() => ""); },
  },
});
</script>

<template>
  <one-run v-if="label && labels" :label="label" :labels="labels" :query="query" :digest="digest" @changed="look"/>
  <template v-else-if="labels">
    <header><div><h1>Play</h1></div><new-run :name="query.name" :last="labels[0]"/></header>
    <p v-if="query.run" class="card caution">That run is not kept any more.</p>
    <run-list v-if="labels.length" :labels="labels" :digest="digest" @changed="look"/>
    <p v-else class="card quiet">Choose somebody, and press Simulate. Anima plays their day in a few seconds, with no server.
      Each run is kept here, so that you can compare it with one from after an edit.</p>
  </template>
</template>

<style>
.kept td, .kept th, .tally td, .tally th { text-align: left; padding: 4px 14px 4px 0; font-variant-numeric: tabular-nums; }
.kept { width: 100%; }
.kept button, .tally button { padding: 2px 8px; }
.tally { margin-bottom: 8px; }
.tally caption { text-align: left; font-weight: 600; white-space: nowrap; }
.lanes .marks { position: relative; height: 16px; font-size: 11px; color: var(--quiet); }
.marks > * { position: absolute; white-space: nowrap; }
.marks span { border-left: 1px solid var(--quiet); padding-left: 3px; }
.marks button { translate: -50%; padding: 0 5px; line-height: 15px; font-weight: 700; color: #fff; background: var(--bad); border: 0; }
.health { width: 100%; height: 48px; background: #26221c0d; }
.health polyline { fill: none; stroke: var(--bad); stroke-width: 2; vector-effect: non-scaling-stroke; }
.death button { padding: 0 6px; margin: 1px 4px 1px 0; }
</style>
