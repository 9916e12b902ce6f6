<script lang="ts">
// One value in a clause: a fact picked by its phrase, with whatever fills its blanks, or a number, a text or a name.
import { defineComponent, type PropType } from "vue";
import { call } from "@/calls";
import type { Scope, Subject, Term } from "@/calls/conditions";
import { idOf, spaced } from "@/shared/wording";
import Picker from "@/shared/Picker.vue";
import { blankTerm, digitsOf, fits, subjectOf, term, unitOf } from "@/editing/terms";
import { durationFrom } from "@/editing/times";

const TIMES = { s: "seconds", m: "minutes", h: "hours" }, FACTORS = { "": "times", "%": "%" };
const TYPED_IN: Record<string, string> = { number: "a number", text: "some words" }, HAVE_NO_NAMES = ["", "number", "text", "flag", "thing"];
// These nearly always ask about what someone has said.
const OF_SPEECH = ["has_word", "starts_with_word"], HEARING = "when a player someone says say said speaks hears hear heard word words";

export default defineComponent({
  name: "ClauseTerm",
  // `wanted` is a type, or empty for what a clause is about. `like` is the unit of what it is compared with.
  props: {
    value: { type: Object as PropType<Term>, required: true },
    wanted: { type: String, required: true },
    like: { type: String, default: "" },
    label: { type: String, required: true },
    subjects: { type: Array as PropType<Subject[]>, required: true },
    scope: { type: Object as PropType<Scope>, required: true },
    isOnlyAName: { type: Boolean },
    onChanged: { type: Function as PropType<(value: Term) => unknown>, required: true },
  },
  components: { Picker },
  computed: {
    subject() { return subjectOf(this.value, this.subjects); },
    isTypedIn() { return this.value.kind in TYPED_IN; },
    shown() { return this.isTypedIn ? "" : this.subject?.words ?? (this.value.words || spaced(this.value.name || this.value.text)); },
    digits() { return digitsOf(this.value); },
    suffix() { return this.value.text.slice(this.digits.length); },
    suffixes() { return this.like === "factor" ? FACTORS : this.suffix in TIMES ? TIMES : null; },
    unit() { return this.suffix || (["plain", "count", "share", "seconds"].includes(this.like) ? "" : this.like); },
  },
  methods: {
    async load() {
      const types = this.wanted.split("|"), { file, values } = this.scope;
      const kinds = types.filter((each) => !HAVE_NO_NAMES.includes(each) && !each.startsWith("list"));
      const names = (await Promise.all(kinds.map((kind) => call("choices", { kind, file, values })))).flat();
      const facts = this.subjects.map((each, at) => ({ id: `subject ${at}`, label: each.words, hint: each.about, also: each.name === "has_word" ? HEARING : "", gives: each.gives }));
      const typedIn = types.filter((each) => each in TYPED_IN).map((each) => ({ id: `typed ${each}`, label: TYPED_IN[each] }));
      return this.isOnlyAName ? names : [...typedIn, ...names, ...facts.filter((each) => fits(each.gives, this.wanted))];
    },
    pick(id: string) {
      const [what, which] = id.split(" "), old = this.value;
      if (what !== "subject") return this.onChanged(which ? blankTerm(which, this.like) : term("name", id));
      const { kind, name, takes } = this.subjects[Number(which)];
      const parts = takes.map((type, at) => (this.subject?.takes[at] === type ? old.parts[at] : blankTerm(type, name === "*" || name === "/" ? "" : this.like)));
      if (OF_SPEECH.includes(name) && parts[0].kind === "text" && !parts[0].text) parts[0] = term("fact", "", "event.text");
      if (kind === "sum" && old.kind !== "sum" && (old.kind === "number" || this.subject?.gives === "number")) parts[0] = old;
      const isAListTest = kind === "exists" || kind === "all";
      return this.onChanged(term(kind, kind === "condition" ? "true" : "", isAListTest && old.parts[1] === parts[1] ? old.name : name, parts));
    },
    // The cursor goes to the first blank, unless the author has put it elsewhere.
    async pickAndMoveOn(id: string) {
      const term = this.$el as HTMLElement, box = term.querySelector(":scope > .picker > input");
      await this.pick(id);
      await this.$nextTick();
      if (document.activeElement !== box) return;
      const boxes = term.closest(".draft")?.querySelectorAll<HTMLInputElement>(".term > input, .term > .picker:first-child > input") ?? [];
      Array.from(boxes).find((each) => each !== box && !each.value)?.focus();
    },
    setPart(at: number, part: Term) {
      const entry = subjectOf(part, this.subjects)?.entry, needsAVariable = this.value.parts[1]?.kind === "condition" && this.value.parts[1].text === "true";
      let name = this.value.name;
      if (entry && needsAVariable) for (name = idOf(entry); name in this.scope.variables;) name = `other_${name}`;
      return this.onChanged({ ...this.value, name, parts: this.value.parts.map((each, index) => (index === at ? part : each)) });
    },
    setText(text: string) { return this.onChanged({ ...this.value, text }); },
    setDigits(typed: string) {
      const text = durationFrom(typed).replaceAll(" ", "");
      return this.setText(/[%smh]$/.test(text) ? text : text + this.suffix);
    },
    likeFor(at: number) {
      if (this.value.name === "*" || this.value.name === "/") return at || this.value.parts[1].kind !== "number" ? "factor" : "";
      return this.subject?.unit === "as given" ? unitOf(this.value, this.subjects) || this.like : "";
    },
    scopeFor(at: number): Scope {
      if (this.subject?.takes[at] !== "condition") return this.scope;
      const entries = subjectOf(this.value.parts[0], this.subjects)?.gives.replace("list of ", "") ?? "thing";
      return { ...this.scope, variables: { ...this.scope.variables, ...this.value.name && { [this.value.name]: entries } } };
    },
  },
});
</script>

<template>
  <span class="term">
    <template v-if="value.kind === 'number'">
      <text-box class="digits" :value="digits" inputmode="decimal" :aria-label="label" @entered="setDigits"/>
      <select v-if="suffixes" :value="suffix" :aria-label="label + ' unit'" @change="setText(digits + textOf($event))">
        <option v-for="(words, each) in suffixes" :value="each">{{ words }}</option></select>
      <span v-else>{{ unit }}</span>
    </template>
    <text-box v-else-if="value.kind === 'text'" :value="value.text" placeholder="the words" :aria-label="label" @entered="setText"/>
    <picker v-if="wanted !== 'condition'" :shown="shown" :load="load" is-menu :size="isTypedIn ? 9 : Math.min(Math.max(shown.length, 18), 48)" :title="withoutCode(subject?.about)"
      :placeholder="isTypedIn ? 'or a fact' : 'Choose, or type to search'" :aria-label="isTypedIn ? label + ' from a fact' : label" @picked="pickAndMoveOn"/>
    <condition-sentences v-if="value.kind === 'condition'" :text="value.text" :label="label" :variables="scope.variables" is-inner @changed="setText"/>
    <clause-term v-for="(part, at) in value.parts" :key="at" :value="part" :wanted="subject?.takes[at] ?? (part.kind === 'condition' ? 'condition' : '')" :like="likeFor(at)"
      :label="`${label} ${at + 1}`" :subjects="subjects" :scope="scopeFor(at)" :is-only-a-name="value.kind === 'family'" @changed="setPart(at, $event)"/>
  </span>
</template>
