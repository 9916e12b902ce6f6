<script lang="ts">
// Runs one's own scenarios in turn, and lists what none of them tried.
import { defineComponent } from "vue";
import { call } from "@/calls";
import type { Entry } from "@/calls/content";
import type { Untried, Verdict } from "@/calls/trying";
import { complain } from "@/shared/notices";
import { goTo } from "@/shared/links";
import { filesOf, isOwn } from "@/shared/state";

const TO_REACT_S = 2;
const keyOf = (each: Untried) => `${each.file} ${each.line} ${each.name}`;

export default defineComponent({
  props: { only: { type: String } },  // the file of the one to run, at once
  data: () => ({ verdicts: {} as Record<string, Verdict>, running: "", isStopped: false, TO_REACT_S }),
  computed: {
    scenarios() { return filesOf("scenario").filter((each) => (this.only ? each.file === this.only : isOwn(each.file))); },
    done() { return Object.values(this.verdicts); },
    failed() { return this.done.filter((each) => each.failures.length).length; },
    untried() {
      if (this.only || this.done.length < this.scenarios.length) return [];
      const others = this.done.map((each) => new Set(each.untried.map(keyOf)));
      return this.done[0]?.untried.filter((each) => others.every((keys) => keys.has(keyOf(each)))) ?? [];
    },
  },
  mounted() { if (this.only) this.run(this.scenarios); },
  beforeUnmount() { this.isStopped = true; },
  methods: {
    async watch(id: string, seed: number, at: number) { goTo("play", { run: await call("play_scenario", { id, seed }), at, panel: "why" }); },
    async run(scenarios: Entry[]) {
      this.isStopped = false;
      for (const { id } of scenarios) delete this.verdicts[id];
      try {
        for (const { id } of scenarios) {
          if (this.isStopped) break;
          this.running = id;
          const verdict = await call("run_scenario", { id }).catch(complain);  // a mistake in one does not stop the rest
          if (verdict) this.verdicts[id] = verdict;
        }
      } finally {
        this.running = "";
      }
    },
  },
});
</script>

<template>
  <section v-if="scenarios.length" class="card scenarios">
    <p v-if="only" role="status"><progress v-if="running"/><b v-else :class="{ bad: failed }">{{ !done.length ? 'It could not be run' : failed ? 'Failed' : 'Passed' }}</b></p>
    <div v-else class="row">
      <button v-if="running" :disabled="isStopped" @click="isStopped = true">Stop after this one</button>
      <button v-else class="primary" @click="run(scenarios)">Run them all</button>
      <span role="status">{{ done.length ? `${done.length - failed} passed, ${failed} failed.` : '' }}</span>
    </div>
    <div v-for="{ id, file, about } in scenarios" :key="id" class="stack">
      <div v-if="!only" class="row">
        <a :href="linkTo('edit', { file })">{{ titled(id) }}</a><small><words :text="about"/></small>
        <progress v-if="running === id" class="last"/>
        <b v-else class="last" :class="{ bad: verdicts[id]?.failures.length }">{{ !verdicts[id] ? '' : verdicts[id].failures.length ? 'Failed' : 'Passed' }}</b>
        <button :disabled="!!running" :aria-label="'Run ' + id" @click="run(scenarios.filter((each) => each.id === id))">Run</button>
      </div>
      <div v-for="failure in verdicts[id]?.failures.slice(0, 1)" class="finding error" style="max-height: none">
        <words :text="failure.message"/>
        {{ verdicts[id].seeds > 1 ? `It failed on ${verdicts[id].failures.length} of ${verdicts[id].seeds} tries.` : '' }}
        <details v-if="failure.talk.length" :open="!!only"><summary>What was said</summary><div v-for="line in failure.talk">{{ line }}</div></details>
        <div class="row wraps">
          <button @click="watch(id, failure.seed, 0)">Watch this try</button>
          <button v-for="ms in verdicts[id].happenings_ms.filter((each) => each < failure.at_ms)" title="What it chose after this happening, and why"
            @click="watch(id, failure.seed, ms / 1000 + TO_REACT_S)">Go to the happening at {{ clock(ms / 1000) }}</button>
          <button @click="watch(id, failure.seed, failure.at_ms / 1000)">Go to the failure at {{ clock(failure.at_ms / 1000) }}</button>
        </div>
      </div>
      <p v-for="problem in verdicts[id]?.problems.slice(0, 5)" class="finding"><words :text="problem"/></p>
    </div>
    <p v-if="untried.length">No scenario tried these:
      <template v-for="(each, index) in untried">{{ index ? ', ' : ' ' }}<a
        :href="linkTo('edit', { file: each.file, line: each.line, ...each.kind === 'rules' ? { rule: each.name } : {} })">{{ spaced(each.name) }}</a></template></p>
  </section>
</template>
