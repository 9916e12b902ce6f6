// One simulated run: its figures, a character's timeline, and why it chose as it did at a moment.
import { call, colourOf } from "./shared.js";

export const RunFigures = {
  props: ["run"],
  methods: { sum(key) { return this.run.characters.reduce((total, each) => total + each[key], 0); } },
  template: `
    <div class="figures">
      <div><b>{{ number(sum('gold_earned')) }}</b><span class="quiet">gold earned</span></div>
      <div><b>{{ number(sum('gold_spent')) }}</b><span class="quiet">gold spent</span></div>
      <div><b>{{ number(sum('lines_said')) }}</b><span class="quiet">lines said</span></div>
      <div><b>{{ sum('deaths') }}</b><span class="quiet">deaths</span></div>
      <div :class="{ bad: run.problems.length }"><b>{{ run.problems.length }}</b><span class="quiet">problems</span></div>
    </div>`,
};

export const Timeline = {
  props: ["day", "seconds", "time", "problems"],
  emits: ["seek"],
  computed: {
    lanes() {
      const lanes = new Map(), spans = this.day?.spans ?? [];
      spans.forEach(([from, activity], index) => {
        const to = spans[index + 1]?.[0] ?? this.seconds;
        lanes.set(activity, `${lanes.get(activity) ?? ""}M${from} 0H${to}V1H${from}z`);
      });
      return [...lanes].sort().map(([activity, shape]) => ({ activity, shape, colour: colourOf(activity) }));
    },
  },
  methods: {
    across(seconds) { return { left: `${100 * seconds / this.seconds}%` }; },
    drag(event) {
      if (event.type === "pointerdown") event.currentTarget.setPointerCapture(event.pointerId);
      const box = event.currentTarget.getBoundingClientRect();
      if (event.buttons) this.$emit("seek", Math.round(this.seconds * Math.min(Math.max((event.clientX - box.left) / box.width, 0), 1)));
    },
  },
  template: `
    <div class="timeline">
      <div><small v-for="lane in lanes">{{ spaced(lane.activity) }}</small></div>
      <div class="lanes" @pointerdown="drag" @pointermove="drag">
        <svg v-for="lane in lanes" :viewBox="'0 0 ' + seconds + ' 1'" preserveAspectRatio="none"><path :d="lane.shape" :fill="lane.colour"/></svg>
        <i v-for="each in problems" class="trouble" :style="across(each.at_s)"/><i :style="across(time)"/>
      </div>
    </div>`,
};

export const Reasons = {
  props: ["run", "character", "time"],
  data: () => ({ why: null, showsAll: false }),
  computed: {
    asked() { return JSON.stringify({ id: this.run.id, character: this.character, at_s: this.time }); },
    // Most rules wait for something rare, such as an attack. The job's own come first.
    rows() {
      const isOwn = (row) => row.won || row.words.startsWith("Ready") || !/(^|\/)rules\//.test(row.file);
      const rows = this.why?.rows ?? [];
      return [...rows.filter(isOwn), ...(this.showsAll ? rows.filter((row) => !isOwn(row)) : [])];
    },
  },
  watch: { asked: { handler: "ask", immediate: true } },
  methods: {
    async ask() {
      if (this.isAsking) return;
      this.isAsking = true;
      for (let answered; answered !== this.asked;) {
        answered = this.asked;
        this.why = await call("why", JSON.parse(answered)).catch((error) => ({ at_s: 0, headline: error.message, rows: [] }));
      }
      this.isAsking = false;
    },
  },
  template: `
    <div class="reasons" v-if="why">
      <div class="headline"><slot/> At {{ clock(why.at_s) }}, {{ why.headline }}.</div>
      <div v-for="row in rows" :class="{ won: row.won }">
        <small>priority {{ row.priority }}</small>
        <a :href="linkTo('edit', { file: row.file, line: row.line, rule: row.rule })"><b>{{ titled(row.rule) }}</b></a>
        <p :title="row.condition"><words :text="row.words"/></p><p v-if="row.facts" class="quiet">At that moment, {{ row.facts }}</p>
      </div>
      <div v-if="rows.length < why.rows.length"><button @click="showsAll = true">And {{ why.rows.length - rows.length }} shared rules</button></div>
    </div>`,
};
