<script lang="ts">
// Every kept run. Two can be ticked, to be compared.
import { defineComponent, type PropType } from "vue";
import { call } from "@/calls";
import { type Label } from "@/calls/playing";
import { isKept, nameOf, whatOf, whenOf } from "@/playing/start";

export default defineComponent({
  props: { labels: { type: Array as PropType<Label[]>, required: true }, digest: { type: String, required: true } },
  emits: ["changed"],
  data: () => ({ ticked: [] as string[], isAsking: false }),
  computed: {
    chosen() { return this.labels.filter((each) => this.ticked.includes(each.id)); },
  },
  methods: {
    isKept, nameOf, whatOf, whenOf,
    async stop(id: string) { await call("stop_playing", { id }); },
    async remove() {
      this.isAsking = false;
      for (const { id } of this.chosen) await call("delete_run", { id });
      this.$emit("changed");
    },
  },
});
</script>

<template>
  <div class="row">
    <button :disabled="chosen.length !== 2 || !chosen.every(isKept)" @click="goTo('play', { run: chosen[0].id, beside: chosen[1].id })">Compare</button>
    <button :disabled="!chosen.length" @click="isAsking = true">Delete</button>
    <template v-if="isAsking && chosen.length">
      <span class="caution">Delete {{ chosen.length > 1 ? `these ${chosen.length} runs` : `“${nameOf(chosen[0])}”` }} for good?</span>
      <button @click="remove">Yes, delete</button><button @click="isAsking = false">Keep</button></template>
    <span v-else class="quiet">Tick two runs to compare them. When room runs out the oldest go, but never one that you have named.</span>
  </div>
  <div class="card"><table class="kept">
    <thead><tr><th/><th>Run</th><th>Begun</th><th>Gold earned</th><th>Deaths</th><th>Problems</th><th/></tr></thead>
    <tbody><tr v-for="run in labels" :key="run.id">
      <td><input v-model="ticked" type="checkbox" :value="run.id" :aria-label="`Tick ${nameOf(run)}`"></td>
      <td><a :href="linkTo('play', { run: run.id })">{{ nameOf(run) }}</a> <small v-if="run.name" class="quiet">{{ whatOf(run) }}</small></td>
      <td>{{ whenOf(run) }}</td>
      <td v-if="run.state === 'playing'" colspan="4"><progress :value="run.progress"/> <button @click="stop(run.id)">Stop</button></td>
      <td v-else-if="run.state === 'failed'" colspan="4" class="bad"><words :text="run.error"/></td>
      <template v-else>
        <td v-for="key in ['gold_earned', 'deaths', 'problems']">{{ number(run.figures[key]) }}</td>
        <td><span v-if="run.state === 'stopped'" class="tag">stopped early</span><span v-if="digest && digest !== run.plan" class="tag">earlier content</span></td>
      </template>
    </tr></tbody>
  </table></div>
</template>
