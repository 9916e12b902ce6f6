<script lang="ts">
// Steps one under another, or the messages or answers that a step waits for, with a menu for one more.
import { defineComponent, type PropType } from "vue";
import type { Step, Verb } from "@/calls/forms";
import Picker from "@/shared/Picker.vue";
import { blanksOf, ELSE, ELSE_IF, holds, isElse, move, OTHERWISE, takeOut, useSteps, wordsOf } from "@/editing/use_steps";
import { focusOn } from "@/editing/focusing";
import NamePicker from "@/editing/NamePicker.vue";
import StepLine from "@/editing/StepLine.vue";

const COMMON = ["go to ", "say ", "ask ", "wait ", "use ", "do ", "if ", "repeat "];
const ENDINGS = ["succeed", "miss", "fail"];
const rank = (label: string) => [...COMMON, ""].findIndex((start) => label.startsWith(start));
const needed = (verb: Verb) => verb.phrases.filter((each) => !each.is_optional);

export default defineComponent({
  // `label` is how its steps' names start, as "step 2" does for "step 2.1".
  props: {
    steps: { type: Array as PropType<Step[]>, required: true },
    label: { type: String, required: true },
    body: { type: String, default: "steps" },
    cast: { type: Array as PropType<string[]> },  // in a scene: who can be given a step
  },
  components: { NamePicker, Picker, StepLine },
  setup: () => ({ tree: useSteps(), ELSE, ELSE_IF, OTHERWISE, isElse }),
  computed: {
    areOutcomes() { return this.body !== "steps"; },
  },
  methods: {
    labelOf(index: number) { return `${this.label}${this.label === "step" ? " " : "."}${index + 1}`; },
    bodyOf(step: Step) { return this.tree.verbs[step.verb]?.body || (step.or_else || step.is_outcome || step.verb === ELSE || step.under.length ? "steps" : ""); },
    menu() {
      const verbs = Object.entries(this.tree.verbs).filter(([, verb]) => verb.is_offered)
        .map(([id, verb]) => ({ id, label: needed(verb).map(wordsOf).join(" "), hint: verb.about, also: verb.also }));
      return verbs.sort((one, other) => rank(one.label) - rank(other.label));
    },
    change(how: (list: Step[]) => unknown, removes = false) {
      how(this.steps);
      return this.tree.write(removes);
    },
    async add(verb: string) {
      const blanks = Object.assign({}, ...needed(this.tree.verbs[verb]).map(blanksOf));
      const who = this.steps.at(-1)?.who || this.cast?.[0];
      await this.insert(this.steps.length, { verb, who, blanks, under: [], is_changed: true }, this.tree.verbs[verb].body === "outcomes" ? "Add a message to " : "");
    },
    // `box` is how the name starts of the box that is wanted next, before the step's own name.
    insert(at: number, step: Step, box = "Add a step to ") {
      return Promise.all([this.change((list) => list.splice(at, 0, step)), focusOn(this.$el, box + this.labelOf(at))]);
    },
    goesOn(step: Step, index: number) { return step.or_else && index < this.steps.length - 1 && !ENDINGS.includes(step.under.at(-1)?.verb ?? ""); },
    stopAfter(step: Step) { return this.change(() => step.under.push({ verb: "miss", blanks: {}, under: [], is_changed: true })); },
    // The file may spell a name in another way, or give several.
    choicesFor({ who = "" }: Step) {
      const cast = (this.cast ?? []).map((each) => (each.toLowerCase() === who.toLowerCase() ? who : each));
      return cast.includes(who) ? cast : [who, ...cast];
    },
    give(step: Step, who: string) { return this.change(() => Object.assign(step, { who })); },
    has(text: string) { return this.steps.some((each) => each.text === text); },
    addOutcome(text: string) {
      if (!text || this.has(text)) return;
      const at = this.steps.findIndex((each) => each.text === OTHERWISE);
      return this.insert(at < 0 ? this.steps.length : at, { text, verb: "", blanks: {}, under: [], is_outcome: true });
    },
    addElse(index: number) { return this.insert(index + 1, { text: ELSE, verb: ELSE, blanks: {}, under: [] }); },
    addElseIf(index: number) { return this.insert(index + 1, { verb: ELSE_IF, blanks: { condition: "" }, under: [], is_changed: true }); },
    remove(step: Step) { return this.change((list) => takeOut(list, step), true); },
    move(step: Step, by: 1 | -1) { return this.change((list) => move(list, step, by)); },
    drop(before?: Step) {
      const { step, from } = this.tree.dragged ?? {};
      if (!step || !from || step === before || isElse(before) || this.areOutcomes || holds(step, this.steps)) return;
      const taken = takeOut(from, step);
      return this.change((list) => list.splice(before ? list.indexOf(before) : list.length, 0, ...taken));
    },
  },
});
</script>

<template>
  <div class="steps">
    <div v-for="(step, index) in steps" :key="index" class="step">
      <step-line :step="step" :label="labelOf(index)" :is-answer="body === 'answers'" @dragover.prevent @drop.prevent="drop(step)">
        <template #handle>
          <span v-if="!areOutcomes && !isElse(step)" class="handle" draggable="true" title="Drag it to another place"
            @dragstart="tree.dragged = { step, from: steps }" @dragend="tree.dragged = null">⠿</span>
          <select v-if="cast && !isElse(step)" class="who" :value="step.who ?? ''" :aria-label="'Who does ' + labelOf(index)" @change="give(step, textOf($event))">
            <option v-for="each in choicesFor(step)" :value="each">{{ titled(each) }}</option></select>
        </template>
        <template v-if="step.verb === 'if' || step.verb === ELSE_IF">
          <button class="adder" :aria-label="'Add else if after ' + labelOf(index)" @click="addElseIf(index)">+ else if</button>
          <button v-if="!isElse(steps[index + 1])" class="adder" :aria-label="'Add else to ' + labelOf(index)" @click="addElse(index)">+ else</button>
        </template>
        <template v-if="!areOutcomes && !isElse(step)">
          <button class="remove" :disabled="!index" :aria-label="`Move ${labelOf(index)} up`" @click="move(step, -1)">↑</button>
          <button class="remove" :disabled="index === steps.length - 1" :aria-label="`Move ${labelOf(index)} down`" @click="move(step, 1)">↓</button>
        </template>
        <button class="remove" :aria-label="'Remove ' + labelOf(index)" title="Remove" @click="remove(step)">✕</button>
      </step-line>
      <step-list v-if="bodyOf(step)" :steps="step.under" :label="labelOf(index)" :body="bodyOf(step)"/>
      <small v-if="goesOn(step, index)" class="goes-on">Even after “or else”, it goes on to the steps below.
        <button class="adder" :aria-label="'Stop after or else in ' + labelOf(index)" @click="stopAfter(step)">+ stop there</button></small>
    </div>
    <div class="adder" @dragover.prevent @drop.prevent="drop()">
      <template v-if="body === 'answers'">
        <text-box value="" placeholder="Add an answer" :aria-label="'Add an answer to ' + label" @entered="addOutcome"/>
        <button v-if="!has(OTHERWISE)" class="adder" title="Any other answer, or none in time" :aria-label="'Add otherwise to ' + label" @click="addOutcome(OTHERWISE)">+ otherwise</button>
      </template>
      <name-picker v-else-if="areOutcomes" kind="message" clears placeholder="Add a message" :aria-label="'Add a message to ' + label" @entered="addOutcome"/>
      <picker v-else :load="menu" is-menu placeholder="Add a step" :aria-label="label === 'step' ? 'Add a step' : 'Add a step to ' + label" @picked="add"/>
    </div>
  </div>
</template>

<style scoped>
.goes-on { display: block; margin: 0 0 4px 26px; }
.who { flex: none; align-self: start; width: 7.5em; }
</style>
