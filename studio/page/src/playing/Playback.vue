<script lang="ts">
// Plays back a run on the map, or two side by side. The last of `runs` is the one that the page is about.
import { defineComponent, markRaw, type PropType } from "vue";
import { call } from "@/calls";
import { refresh } from "@/shared/state";
import { notify } from "@/shared/notices";
import { linkTo, type Query } from "@/shared/links";
import { colourOf } from "@/shared/colours";
import { type Point } from "@/calls/content";
import { type Run, type Day, type Track } from "@/calls/playing";
import { areAlike, nameOf, timeOfDayAt, whenOf } from "@/playing/start";
import WorldMap from "@/shared/WorldMap.vue";
import Deaths from "@/playing/Deaths.vue";
import Difference from "@/playing/Difference.vue";
import Reasons from "@/playing/Reasons.vue";
import RunFigures from "@/playing/RunFigures.vue";
import RunSummary from "@/playing/RunSummary.vue";
import Timeline from "@/playing/Timeline.vue";

const TRAIL_SECONDS = 240, REMEMBER_AFTER_MS = 300;

function spotAt(track: Track, time: number): Point {
  const next = track.findIndex(([at]) => at > time), from = track[next < 0 ? track.length - 1 : Math.max(next - 1, 0)], to = track[next] ?? from;
  const isJump = to === from || Math.hypot(to[1] - from[1], to[2] - from[2]) > 10 * (to[0] - from[0]);
  const part = isJump ? 0 : (time - from[0]) / (to[0] - from[0]);
  return [from[1] + part * (to[1] - from[1]), from[2] + part * (to[2] - from[2])];
}

export default defineComponent({
  props: { runs: { type: Array as PropType<Run[]>, required: true }, query: { type: Object as PropType<Query>, required: true } },
  components: { Deaths, Difference, Reasons, RunFigures, RunSummary, Timeline, WorldMap },
  data() {
    const run = this.runs[this.runs.length - 1];
    return {
      time: Number(this.query.at) || 0, name: this.query.character ?? run.characters[0].name,
      panel: this.query.panel ?? (run.days.length || run.seeds.length ? "summary" : run.problems.length ? "problems" : "why"),
      days: [] as Day[], isPlaying: false, speed: 60, isSaving: false, refusal: "", remembering: 0,
    };
  },
  computed: {
    run() { return this.runs[this.runs.length - 1]; },
    isPair() { return this.runs.length > 1; },
    isOfAnEdit() {
      const [before, after] = this.runs;
      return this.isPair && areAlike(before, after) && before.plan !== after.plan && before.began_s < after.began_s;
    },
    seconds() { return Math.max(...this.runs.map((run) => run.seconds)); },
    // In each run: the chosen character, or else its first.
    chosen() { return this.runs.map((run) => run.characters.find((each) => each.name === this.name) ?? run.characters[0]); },
    character() { return this.chosen[this.chosen.length - 1]; },
    people() {
      const shown = [...(this.isPair ? [this.chosen[0]] : []), ...this.run.characters];
      return shown.flatMap((each, index) => {
        const isFaint = this.isPair && !index, name = isFaint && this.isOfAnEdit ? "before" : each.name;
        const marks = { colour: colourOf(each.persona), isChosen: each === this.character, isFaint };
        return each.track.length ? [{ key: `${index}/${each.name}`, name, character: each.name, at: spotAt(each.track, this.time), ...marks }] : [];
      });
    },
    trail() { return this.character.track.filter(([at]) => at <= this.time && at > this.time - TRAIL_SECONDS).map(([, x, y]): Point => [x, y]); },
    view() { return this.character.track.filter((_, index) => index % 6 === 0).map(([, x, y]): Point => [x, y]); },
    gold() { return (this.character.track.findLast(([at]) => at <= this.time) ?? this.character.track[0])?.[3] ?? 0; },
    // The seconds at which it took up another rule.
    turns() {
      const decisions = (this.days.at(-1)?.decisions ?? []).toSorted(([one], [other]) => one - other);
      return decisions.filter(([, rule], index) => rule !== decisions[index - 1]?.[1]).map(([ms]) => ms / 1000);
    },
    next() { return this.turns.find((at) => at > Math.max(this.time, this.turns[0])); },
    previous() { return this.turns.filter((at) => at <= this.time).at(-2); },
    panels() {
      const hasDeaths = this.runs.some((run) => run.figures.deaths);
      return ["why", "story", "summary", "problems", ...(hasDeaths ? ["deaths"] : []), ...(this.isPair ? ["difference"] : [])];
    },
    address() { return linkTo("play", { ...this.query, character: this.name, at: Number(this.time.toFixed(3)), panel: this.panel }); },
  },
  watch: {
    name: {
      immediate: true,
      async handler(name: string) {
        this.days = [];
        const days = await Promise.all(this.runs.map(({ id }, index) => call("day", { id, character: this.chosen[index].name })));
        if (name === this.name) this.days = markRaw(days);
      },
    },
    // So that a reload, or Back, returns to this moment. Browsers limit how often an address may be changed.
    address() {
      const from = location.hash;
      this.refusal = "";
      clearTimeout(this.remembering);
      this.remembering = setTimeout(() => location.hash === from && history.replaceState(null, "", this.address), REMEMBER_AFTER_MS);
    },
  },
  beforeUnmount() {
    this.isPlaying = false;
    clearTimeout(this.remembering);
  },
  methods: {
    nameOf, timeOfDayAt, whenOf,
    async toggle() {
      this.isPlaying = !this.isPlaying;
      if (this.time >= this.seconds) this.time = 0;
      for (let last = performance.now(); this.isPlaying;) {
        await new Promise(requestAnimationFrame);
        const now = performance.now();
        if (this.isPlaying) this.time = Math.min(this.time + this.speed * (now - last) / 1000, this.seconds);
        last = now;
        this.isPlaying &&= this.time < this.seconds;
      }
    },
    show(panel: string, time?: number, name?: string) {
      this.isPlaying = false;
      this.panel = panel;
      this.time = time ?? this.time;
      this.name = name ?? this.name;
    },
    whoDied: (run: Run) => run.characters.filter((each) => each.deaths).map((each) => each.name),
    async makeScenario() {
      this.isSaving = true;
      try {
        const file = await call("new_scenario", { id: this.run.id, character: this.character.name, at_s: this.time });
        notify(`Saved as ${file}, a test that this rule wins here. It passes.`, { link: linkTo("edit", { file }) });
        await refresh();
      } catch (error) {
        this.refusal = (error as Error).message;
      } finally {
        this.isSaving = false;
      }
    },
  },
});
</script>

<template>
  <div class="sides">
    <section v-for="(each, index) in runs" :key="each.id">
      <div v-if="isPair || each.state === 'stopped' || each.speed === 'fast' || each.seeds.length" class="row side">
        <template v-if="isPair"><b>{{ !isOfAnEdit ? nameOf(each) : index ? 'After your edit' : 'Before' }}</b><span class="quiet">{{ whenOf(each) }}</span></template>
        <span v-if="each.state === 'stopped'" class="caution">Stopped {{ each.seeds.length ? `after ${each.seeds.length} times` : `at ${clock(each.seconds)}` }}.</span>
        <span v-if="each.seeds.length" class="quiet">This is seed {{ each.seed }}.</span>
        <span v-if="each.speed === 'fast'" class="quiet" title="The figures are close to an exact run's">Played fast, in less detail.</span></div>
      <run-figures :run="each" @open="show($event, time, $event === 'deaths' && !chosen[index].deaths ? whoDied(each)[0] : name)"/>
      <timeline :day="days[index]" :seconds="each.seconds" :time="time" @seek="time = $event" @death="show('deaths', $event.at_s)"
        :problems="each.problems.filter((problem) => problem.character === chosen[index].name)"/>
    </section>
  </div>
  <div class="row transport">
    <button @click="toggle">{{ isPlaying ? 'Pause' : '▶ Watch' }}</button>
    <select v-model="speed" aria-label="Speed"><option v-for="each in [10, 60, 300, 3000]" :value="each">{{ each }}×</option></select>
    <button :disabled="previous === undefined" title="Back to the rule before this one" @click="show('why', previous)">Previous decision</button>
    <button :disabled="next === undefined" title="On to when it chose another rule" @click="show('why', next)">Next decision</button>
    <input v-model.number="time" type="range" min="0" :max="seconds" step="5" aria-label="Time">
    <output>{{ clock(time) }} <template v-if="character.clock">· time of day <b>{{ timeOfDayAt(character, time) }}</b></template> · has {{ number(gold) }} gold</output>
    <select v-if="run.characters.length > 1" v-model="name" aria-label="Character">
      <option v-for="each in run.characters" :value="each.name">{{ each.name }} ({{ each.persona }})</option></select>
  </div>
  <div class="split fill" :class="{ 'narrow-left': isPair }">
    <world-map :people="people" :trail="trail" :view="view" @person="name = $event.character ?? name"/>
    <div class="stack">
      <div class="row">
        <div class="tabs"><button v-for="each in panels" :aria-pressed="panel === each" @click="panel = each">{{ titled(each) }}</button></div>
        <button class="last" :disabled="isSaving" title="Keeps this moment as a test" @click="makeScenario">{{ isSaving ? 'Trying it…' : 'Make a scenario' }}</button>
      </div>
      <p v-if="refusal" class="finding" role="alert"><words :text="refusal"/></p>
      <difference v-if="panel === 'difference' && isPair" :before="runs[0]" :after="run"/>
      <div v-else class="sides shrinks"><template v-for="(each, index) in runs" :key="each.id">
        <div v-if="panel === 'story'" class="reasons"><div v-for="[when, told] in days[index]?.story"><b>{{ when }}</b> <words :text="told"/></div></div>
        <run-summary v-else-if="panel === 'summary'" :run="each" :character="chosen[index]"/>
        <div v-else-if="panel === 'deaths'" class="stack">
          <p v-if="each.characters.length > 1" class="row wraps"><button v-for="who in whoDied(each)" @click="name = who">{{ who }}</button></p>
          <deaths v-if="days[index]" :character="chosen[index].name" :deaths="days[index].deaths" :time="time" @seek="show('why', $event)"/></div>
        <div v-else-if="panel === 'problems'" class="reasons">
          <div v-if="!each.problems.length">No problems.</div>
          <div v-for="problem in each.problems">
            <p><b>{{ problem.character }}:</b> <words :text="withoutLines(problem.message)"/></p>
            <p class="row wraps"><button @click="show('why', Math.ceil(problem.at_s), problem.character)">Go to {{ clock(problem.at_s) }}</button>
              <button v-if="['died', 'dying', 'ghost'].includes(problem.code)" @click="show('deaths', problem.at_s, problem.character)">What led up to it</button>
              <a v-for="line in problem.lines" :href="linkTo('edit', { file: line.file, line: line.line, rule: line.rule })">{{ spaced(line.rule) }}</a></p>
          </div>
        </div>
        <reasons v-else :run="each" :character="chosen[index].name" :time="time"><b v-if="isOfAnEdit">{{ index ? 'After.' : 'Before.' }}</b></reasons>
      </template></div>
    </div>
  </div>
</template>
