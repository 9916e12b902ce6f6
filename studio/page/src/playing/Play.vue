<script lang="ts">
// Simulates a character or a population, and plays it back on the map.
import type { Progress } from "@/calls/playing";
import { defineComponent, markRaw, reactive, type PropType } from "vue";
import { call } from "@/calls";
import { refresh, filesOf } from "@/shared/state";
import { notify } from "@/shared/notices";
import { linkTo, type Query } from "@/shared/links";
import { colourOf } from "@/shared/colours";
import { sleep } from "@/shared/sleep";
import { type Point } from "@/calls/content";
import { type Run, type Day, type Problem, type Track } from "@/calls/playing";
import WorldMap from "@/shared/WorldMap.vue";
import RunFigures from "@/playing/RunFigures.vue";
import Timeline from "@/playing/Timeline.vue";
import Reasons from "@/playing/Reasons.vue";

const TRAIL_SECONDS = 240;
// It outlasts the page, so that a run can be set beside the one from before an edit.
const kept = reactive({ name: "", hours: 1, now: null as Run | null, before: null as Run | null, time: 0, character: "" });

function spotAt(track: Track, time: number): Point {
  const next = track.findIndex(([at]) => at > time), from = track[next < 0 ? track.length - 1 : Math.max(next - 1, 0)], to = track[next] ?? from;
  const isJump = to === from || Math.hypot(to[1] - from[1], to[2] - from[2]) > 10 * (to[0] - from[0]);
  const part = isJump ? 0 : (time - from[0]) / (to[0] - from[0]);
  return [from[1] + part * (to[1] - from[1]), from[2] + part * (to[2] - from[2])];
}

function timeLeft(spentMs: number, share: number) {
  if (spentMs < 2000) return "";
  const seconds = spentMs / 1000 * (1 - share) / share;
  return seconds > 90 ? `about ${Math.round(seconds / 60)} minutes left` : `about ${5 * Math.max(Math.round(seconds / 5), 1)} seconds left`;
}

export default defineComponent({
  props: { query: { type: Object as PropType<Query>, required: true } },
  components: { Reasons, RunFigures, Timeline, WorldMap },
  data: () => ({
    kept, work: null as { id: number; doing?: string; progress?: number; left?: string } | null, days: [] as (Day | null)[],
    isPlaying: false, speed: 60, panel: "why", isSaving: false,
  }),
  computed: {
    runs() { return [kept.before, kept.now].filter((run) => run !== null); },
    chosen() { return kept.now?.characters.find((each) => each.name === kept.character); },
    track() { return this.chosen?.track ?? []; },
    people() {
      return this.runs.flatMap((run) => run.characters.filter((each) => each.track.length && (run === kept.now || each.name === kept.character)).map((each) => ({
        key: `${run.id}/${each.name}`, name: run === kept.now ? each.name : "before", character: each.name, at: spotAt(each.track, kept.time),
        colour: colourOf(each.persona), isChosen: run === kept.now && each === this.chosen, isFaint: run !== kept.now,
      })));
    },
    trail() { return this.track.filter(([at]) => at <= kept.time && at > kept.time - TRAIL_SECONDS).map(([, x, y]): Point => [x, y]); },
    view() { return this.track.filter((_, index) => index % 6 === 0).map(([, x, y]): Point => [x, y]); },
    gold() { return this.track.findLast(([at]) => at <= kept.time)?.[3] ?? this.track[0]?.[3] ?? 0; },
    shownDays() { return `${this.runs.map((run) => run.id)} ${kept.character}`; },
  },
  watch: {
    shownDays: {
      immediate: true,
      async handler() {
        const days = this.runs.map((run) => call("day", { id: run.id, character: kept.character }).catch(() => null));
        this.days = markRaw(await Promise.all(days));
      },
    },
  },
  async mounted() {
    kept.name = this.query.name ?? (kept.name || filesOf("persona")[0]?.id);
    if (this.query.name) await this.simulate();
  },
  beforeUnmount() {
    this.isPlaying = false;
    if (this.work) this.cancel();
  },
  methods: {
    async simulate() {
      const id = await call("play", { name: kept.name, hours: kept.hours });
      this.work = { id, doing: "Starting", progress: 0 };
      let beganMs = performance.now();
      while (this.work?.id === id) {
        const status: Progress = await call("progress", { id }).catch((error: Error) => ({ error: error.message }));
        if (this.work?.id !== id) return;
        if (!status.progress) beganMs = performance.now();
        this.work = status.doing ? { id, ...status, left: timeLeft(performance.now() - beganMs, status.progress ?? 0) } : null;
        if (status.error) notify(status.error, { bad: true });
        if (status.result) this.take(markRaw({ id, ...status.result }));
        await sleep(250);
      }
    },
    take(run: Run) {
      const isAlike = kept.now?.name === run.name && kept.now.seconds === run.seconds;
      kept.before = !isAlike ? null : kept.now?.plan === run.plan ? kept.before : kept.now;
      kept.now = run;
      if (!isAlike) kept.time = 0;
      if (!run.characters.some((each) => each.name === kept.character)) kept.character = run.characters[0].name;
      this.panel = run.problems.length ? "problems" : "why";
    },
    cancel() {
      if (this.work) call("cancel", { id: this.work.id });
      this.work = null;
    },
    async toggle() {
      if (!kept.now) return;
      this.isPlaying = !this.isPlaying;
      if (kept.time >= kept.now.seconds) kept.time = 0;
      for (let last = performance.now(); this.isPlaying;) {
        await new Promise(requestAnimationFrame);
        const now = performance.now();
        kept.time = Math.min(kept.time + this.speed * (now - last) / 1000, kept.now.seconds);
        last = now;
        this.isPlaying &&= kept.time < kept.now.seconds;
      }
    },
    goToProblem(problem: Problem) { [kept.character, kept.time, this.panel] = [problem.character, Math.ceil(problem.at_s), "why"]; },
    async makeScenario() {
      if (!kept.now) return;
      this.isSaving = true;
      try {
        const { file, failure } = await call("new_scenario", { id: kept.now.id, character: kept.character, at_s: kept.time });
        const verdict = failure ? `It does not pass yet, since it holds only what the character had, not what led up to it. ${failure}` : "It passes.";
        notify(`Saved as ${file}, a test that this rule wins here. ${verdict}`, { link: linkTo("edit", { file }) });
        await refresh();
      } finally {
        this.isSaving = false;
      }
    },
  },
});
</script>

<template>
  <header>
    <div><h1>Play</h1></div>
    <form class="row" @submit.prevent="simulate">
      <select v-model="kept.name" aria-label="Who">
        <optgroup v-for="(kind, label) in { People: 'persona', Populations: 'population' }" :label="label">
          <option v-for="each in filesOf(kind)" :value="each.id">{{ each.name || titled(each.id) }}</option></optgroup></select>
      <select v-model="kept.hours" aria-label="For how long">
        <option v-for="[hours, label] in [[0.25, '15 minutes'], [1, '1 hour'], [2, '2 hours'], [4, '4 hours'], [24, 'a day']] as const" :value="hours">{{ label }}</option></select>
      <button class="primary" :disabled="work !== null">Simulate</button>
    </form>
  </header>
  <div v-if="work" class="card row" role="status">{{ work.doing }}… <progress v-if="work.progress" :value="work.progress"/><progress v-else/>
    <span class="quiet">{{ work.left }}</span>
    <button @click="cancel">Cancel</button></div>
  <p v-else-if="!kept.now" class="card quiet">Choose somebody, and press Simulate. Anima plays their day in a few seconds, with no server.
    After you edit something, simulate again to see before and after side by side.</p>
  <template v-if="kept.now && !work">
    <p v-if="kept.now.speed === 'fast'" class="quiet">Populations and whole days are played fast, in less detail.
      The figures are close to an exact run's.</p>
    <div class="sides">
      <section v-for="(run, index) in runs" :key="run.id">
        <div v-if="kept.before" class="row side"><b>{{ index ? 'After your edit' : 'Before' }}</b>
          <button v-if="!index" class="remove" aria-label="Stop comparing" title="Stop comparing" @click="kept.before = null">✕</button></div>
        <run-figures :run="run"/>
        <timeline :day="days[index]" :seconds="run.seconds" :time="kept.time" @seek="kept.time = $event"
          :problems="run.problems.filter((each) => each.character === kept.character)"/>
      </section>
    </div>
    <div class="row transport">
      <button @click="toggle">{{ isPlaying ? 'Pause' : '▶ Watch' }}</button>
      <select v-model="speed" aria-label="Speed"><option v-for="each in [10, 60, 300]" :value="each">{{ each }}×</option></select>
      <input v-model.number="kept.time" type="range" min="0" :max="kept.now.seconds" step="5" aria-label="Time">
      <output>{{ clock(kept.time) }} · has {{ number(gold) }} gold</output>
      <select v-if="kept.now.characters.length > 1" v-model="kept.character" aria-label="Character">
        <option v-for="each in kept.now.characters" :value="each.name">{{ each.name }} ({{ each.persona }})</option></select>
    </div>
    <div class="split fill" :class="{ 'narrow-left': kept.before }">
      <world-map :people="people" :trail="trail" :view="view" @person="kept.character = $event.character ?? ''"/>
      <div class="stack">
        <div class="row">
          <div class="tabs"><button v-for="name in ['why', 'story', 'problems']" :aria-pressed="panel === name" @click="panel = name">{{ titled(name) }}</button></div>
          <button class="last" :disabled="isSaving" title="Keeps this moment as a test" @click="makeScenario">{{ isSaving ? 'Trying it…' : 'Make a scenario' }}</button>
        </div>
        <div v-if="panel === 'why'" class="sides shrinks">
          <reasons v-for="(run, index) in runs" :key="run.id" :run="run" :character="kept.character" :time="kept.time">
            <b v-if="kept.before">{{ index ? 'After.' : 'Before.' }}</b></reasons>
        </div>
        <div v-else-if="panel === 'story'" class="reasons"><div v-for="[when, told] in days.at(-1)?.story"><b>{{ when }}</b> <words :text="told"/></div></div>
        <div v-else class="reasons">
          <div v-if="!kept.now.problems.length">No problems.</div>
          <div v-for="problem in kept.now.problems.slice(0, 200)">
            <p><b>{{ problem.character }}:</b> <words :text="problem.message"/></p>
            <p class="row"><button @click="goToProblem(problem)">Go to {{ clock(problem.at_s) }}</button>
              <a v-for="each in problem.lines" :href="linkTo('edit', { file: each.file, line: each.line, rule: each.rule })">{{ spaced(each.rule) }}</a></p>
          </div>
        </div>
      </div>
    </div>
  </template>
</template>
