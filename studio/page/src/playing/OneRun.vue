<script lang="ts">
// One run's page: its name, how far it has got, and then the run itself, perhaps beside another.
import { defineComponent, markRaw, type PropType } from "vue";
import { call } from "@/calls";
import { goTo, type Query } from "@/shared/links";
import { type Label, type Result, type Run } from "@/calls/playing";
import { isKept, nameOf, settingsOf, whatOf, whenOf } from "@/playing/start";
import Playback from "@/playing/Playback.vue";

export default defineComponent({
  props: {
    label: { type: Object as PropType<Label>, required: true },
    labels: { type: Array as PropType<Label[]>, required: true },
    query: { type: Object as PropType<Query>, required: true },
    digest: { type: String, required: true },
  },
  emits: ["changed"],
  components: { Playback },
  data: () => ({ results: {} as Record<string, Result>, error: "", newName: null as string | null, isStarting: false }),
  computed: {
    others() { return this.labels.filter((each) => each.id !== this.label.id && (isKept(each) || each.id === this.query.beside)); },
    shown() { return [...this.others.filter((each) => each.id === this.query.beside && each.state !== "failed"), this.label]; },
    playing() { return this.shown.filter((each) => each.state === "playing"); },
    ready() { return this.shown.filter(isKept).map((each) => each.id).join(); },
    runs(): Run[] | null {
      return this.shown.every((each) => this.results[each.id]) ? this.shown.map((each) => markRaw({ ...this.results[each.id], ...each })) : null;
    },
  },
  watch: { ready: { handler: "load", immediate: true } },
  methods: {
    nameOf, whatOf, whenOf,
    async load() {
      try {
        for (const { id } of this.shown.filter(isKept)) this.results[id] ??= markRaw(await call("run_result", { id }));
      } catch (error) {
        this.error = (error as Error).message;
      }
    },
    timeLeft({ began_s, progress }: Label) {
      const spent = Date.now() / 1000 - began_s, seconds = spent * (1 - progress) / progress;
      if (spent < 3 || !progress) return "";
      return seconds > 90 ? `about ${Math.round(seconds / 60)} minutes left` : `about ${5 * Math.max(Math.round(seconds / 5), 1)} seconds left`;
    },
    async stop(id: string) { await call("stop_playing", { id }); },
    async askForName() {
      this.newName = nameOf(this.label);
      await this.$nextTick();
      (this.$refs.name as HTMLInputElement).select();
    },
    async rename() {
      await call("rename_run", { id: this.label.id, name: this.newName ?? "" });
      this.newName = null;
      this.$emit("changed");
    },
    compare(beside: string) { goTo("play", beside ? { run: this.label.id, beside } : { run: this.label.id }); },
    async again() {
      this.isStarting = true;
      try {
        const { scenario, seed } = this.label;
        const run = await (scenario ? call("play_scenario", { id: scenario, seed }) : call("play", settingsOf(this.label)));
        goTo("play", isKept(this.label) && this.digest !== this.label.plan ? { run, beside: this.label.id } : { run });
      } finally {
        this.isStarting = false;
      }
    },
  },
});
</script>

<template>
  <header>
    <form v-if="newName !== null" class="row" @submit.prevent="rename">
      <input ref="name" v-model="newName" aria-label="Name of the run" maxlength="80" size="40" @keydown.esc="newName = null"><button>Save the name</button></form>
    <div v-else class="row"><h1>{{ nameOf(label) }}</h1><button @click="askForName">Rename</button>
      <span class="quiet">{{ label.name ? `${whatOf(label)} · ` : '' }}{{ whenOf(label) }}</span></div>
    <select v-if="others.length" :value="shown.length > 1 ? query.beside : ''" aria-label="Compare with" style="max-width: 15em" @change="compare(textOf($event))">
      <option value="">{{ shown.length > 1 ? 'Stop comparing' : 'Compare with…' }}</option>
      <option v-for="each in others" :key="each.id" :value="each.id">{{ nameOf(each) }} ({{ whenOf(each) }})</option></select>
    <button v-if="label.who" :disabled="isStarting || label.state === 'playing'" title="With the content as it is now" @click="again">Play again</button>
    <a href="#play">All runs</a>
  </header>
  <div v-for="each in playing" :key="each.id" class="card row" role="status">
    {{ each.progress ? 'Playing' : 'Preparing' }} {{ nameOf(each) }}… <progress v-if="each.progress" :value="each.progress"/><progress v-else/>
    <button @click="stop(each.id)">Stop</button><span class="quiet">{{ timeLeft(each) }}</span>
    <span class="quiet last">It goes on if you leave this page.</span></div>
  <p v-if="label.error || error" class="card bad"><words :text="label.error || error"/></p>
  <template v-else-if="runs">
    <p v-if="digest && digest !== label.plan" class="caution">The content has changed since this run.
      All that you see here is as it was then. Press Play again to see what the change does.</p>
    <playback :key="ready" :runs="runs" :query="query"/>
  </template>
</template>
