<script lang="ts">
// The menus for one clause. What is chosen in them is its own until Done, Save or leaving enters it.
import { defineComponent, markRaw, type PropType } from "vue";
import { call } from "@/calls";
import type { Clause, Scope, Subject, Term } from "@/calls/conditions";
import { beingTyped } from "@/shared/typing";
import ClauseTerm from "@/editing/ClauseTerm.vue";
import { blankTerm, isFinished, subjectOf, term, unitOf } from "@/editing/terms";

const SAME = { "==": "is", "!=": "is not" }, TRUTH = { "": "is true", "!": "is not true" };
const ORDER = { ">": "is more than", "<": "is less than", ">=": "is at least", "<=": "is at most", "==": "is exactly", "!=": "is not" };

export default defineComponent({
  props: {
    start: { type: Object as PropType<Clause> },
    wanted: { type: String, required: true },
    scope: { type: Object as PropType<Scope>, required: true },
    onEntered: { type: Function as PropType<(clause: Clause) => Promise<unknown>>, required: true },
  },
  emits: ["closed"],
  components: { ClauseTerm },
  data() {
    const clause: Clause = this.start ?? { subject: term("name"), comparison: "", other: null };
    return { clause, subjects: null as Subject[] | null, complaint: "", isChanged: false, isCancelled: false, before: new Set(beingTyped), entering: null as Promise<void> | null };
  },
  async mounted() {
    this.subjects = markRaw(await call("clause_choices", this.scope));
    await this.$nextTick();
    if (!this.start) (this.$el as HTMLElement).querySelector("input")?.focus();
  },
  beforeUnmount() { if (beingTyped.has(this.enter)) this.enter(); },
  computed: {
    subject() { return subjectOf(this.clause.subject, this.subjects ?? []); },
    type() { return this.subject?.gives ?? (this.clause.other?.kind === "text" ? "text" : this.clause.other ? "number" : "flag"); },
    unit() { return unitOf(this.clause.subject, this.subjects ?? []); },
    comparisons(): Record<string, string> {
      if (this.clause.other) return this.type === "number" || !(this.clause.comparison in SAME) ? ORDER : SAME;
      return TRUTH;
    },
  },
  methods: {
    // Before any box or draft inside it does the same, so that it can wait for them.
    touch() { beingTyped.add(this.enter); },
    change(changes: Partial<Clause>) {
      if (this.isCancelled) return;  // a box enters its text as it goes
      this.clause = { ...this.clause, ...changes };
      this.complaint = "";
      this.isChanged = true;
      this.touch();
    },
    // The comparison and the value stay while they still fit.
    setSubject(subject: Term) {
      const { type, unit } = this;
      this.change({ subject });
      if (this.wanted !== "flag" || (type === this.type && unit === this.unit)) return;
      if (this.type === "flag") this.change({ comparison: "", other: null });
      else this.change({ comparison: this.type === "number" ? ">" : "==", other: blankTerm(this.type, this.unit) });
    },
    enter() {
      this.entering ??= this.finish().finally(() => { this.entering = null; });
      return this.entering;
    },
    async finish() {
      beingTyped.delete(this.enter);
      await Promise.all([...beingTyped].filter((each) => !this.before.has(each)).map((each) => each()));  // its own boxes
      beingTyped.delete(this.enter);
      if (!this.isChanged) return void this.$emit("closed");
      if (!isFinished(this.clause.subject) || (this.clause.other && !isFinished(this.clause.other))) {
        this.complaint = "Fill in every box first.";
        return;
      }
      this.isChanged = false;
      try {
        await this.onEntered(this.clause);
      } catch (error) {
        this.isChanged = true;
        this.complaint = (error as Error).message;
      }
    },
    cancel() {
      this.isCancelled = true;
      beingTyped.delete(this.enter);
      this.$emit("closed");
    },
  },
});
</script>

<template>
  <div class="draft" @click.capture="touch" @keydown.capture="touch" @input.capture="touch">
    <template v-if="subjects">
      <clause-term :value="clause.subject" :wanted="wanted === 'flag' ? '' : wanted" label="Fact" :subjects="subjects" :scope="scope" @changed="setSubject"/>
      <select v-if="wanted === 'flag' && (clause.other || subject || clause.subject.kind === 'kept')" :value="clause.comparison" aria-label="Comparison" @change="change({ comparison: textOf($event) })">
        <option v-for="(words, sign) in comparisons" :value="sign">{{ words }}</option></select>
      <clause-term v-if="clause.other" :value="clause.other" :wanted="type" :like="unit" label="Value" :subjects="subjects" :scope="scope" @changed="change({ other: $event })"/>
    </template>
    <div class="row"><button class="primary" @click="enter">Done</button><button @click="cancel">Cancel</button>
      <small v-if="complaint" class="finding error" role="alert"><words :text="complaint"/></small>
      <small v-else><words :text="withoutCode(subject?.about)"/></small></div>
  </div>
</template>
