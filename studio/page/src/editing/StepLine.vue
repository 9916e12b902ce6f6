<script lang="ts">
// One step as a sentence with blanks, drawn from its verb's own declaration.
import { defineComponent, type PropType } from "vue";
import type { Path, Value, Values } from "@/calls/editing";
import type { Part, Phrase, Step } from "@/calls/forms";
import { shared } from "@/shared/state";
import { useEditor } from "@/editing/use_editor";
import { blanksOf, ELSE, OTHERWISE, useSteps, wordsOf } from "@/editing/use_steps";
import { isSame, pointOut } from "@/editing/seeking";
import { focusOn } from "@/editing/focusing";
import NamePicker from "@/editing/NamePicker.vue";
import StepBlank from "@/editing/StepBlank.vue";

export default defineComponent({
  props: {
    step: { type: Object as PropType<Step>, required: true },
    label: { type: String, required: true },
    isAnswer: { type: Boolean },
  },
  components: { NamePicker, StepBlank },
  setup: () => ({ editor: useEditor(), tree: useSteps(), ELSE, OTHERWISE, wordsOf }),
  mounted() { this.$watch(() => this.editor.sought, this.answer, { immediate: true }); },
  computed: {
    verb() { return this.tree.verbs[this.step.verb]; },
    phrases() { return this.verb?.phrases ?? []; },
    parts() { return this.phrases.flatMap((each) => each.parts); },
    unused() { return this.phrases.filter((each) => !this.isUsed(each) && this.isChoice(each)); },
    findings() {
      const { path, text = "" } = this.step;
      return path ? [...this.editor.findingsAt(path, false), ...this.editor.findingsAt([...path, text], false)] : [];
    },
  },
  methods: {
    answer(sought: Path | null) {
      const { path, text = "" } = this.step;
      if (path && (isSame(sought, path) || isSame(sought, [...path, text]))) pointOut(this.$el);
    },
    isUsed(phrase: Phrase) { return !phrase.is_optional || Object.keys(blanksOf(phrase)).every((name) => name in this.step.blanks); },
    // A procedure's values come and go with the procedure.
    isChoice(phrase: Phrase) { return phrase.is_optional && phrase.parts.some((part) => part.name && part.kind !== "arguments"); },
    blankOf(kind: string): Value { return this.step.blanks[this.parts.find((part) => part.kind === kind)?.name ?? ""]; },
    kindOf(part: Part) { return part.kind === "value" ? `memory.${this.blankOf("memory")}` : part.kind ?? ""; },
    change(changes: Partial<Step>) {
      Object.assign(this.step, { is_changed: true }, changes);
      return this.tree.write();
    },
    fill(filled: Values) {
      const blanks = { ...this.step.blanks, ...filled };
      const [procedure, values] = ["procedure", "arguments"].map((kind) => this.parts.find((part) => part.kind === kind)?.name ?? "");
      if (values && procedure in filled) {
        const names = Object.keys(shared.names.takes[filled[procedure]] ?? {});
        blanks[values] = names.length ? Object.fromEntries(names.map((name) => [name, blanks[values]?.[name] ?? ""])) : undefined;
      }
      return this.change({ blanks: Object.fromEntries(Object.entries(blanks).filter(([, each]) => each !== undefined)) });
    },
    addPhrase(phrase: Phrase) {
      const blanks = blanksOf(phrase);
      return Promise.all([this.fill(blanks), focusOn(this.$el, `${this.label} ${Object.keys(blanks)[0]}`)]);
    },
    addOrElse() { return Promise.all([this.change({ or_else: true }), focusOn(this.$el.parentElement, `Add a step to ${this.label}`)]); },
    leaveOut(phrase: Phrase) { return this.fill(Object.fromEntries(Object.keys(blanksOf(phrase)).map((name) => [name, undefined]))); },
  },
});
</script>

<template>
  <div class="line" :class="{ wrong: findings.length }">
    <small v-for="comment in step.above" class="note">{{ comment.slice(1) }}</small>
    <slot name="handle"/>
    <div class="sentence" :title="withoutCode(verb?.about)">
      <b v-if="isAnswer && step.text === OTHERWISE" title="Any other answer, or none in time">otherwise</b>
      <template v-else-if="isAnswer">if the answer has
        <text-box :value="step.text" title="Any of these words, with commas between" :aria-label="label + ' answer'" @entered="change({ text: $event || step.text })"/></template>
      <template v-else-if="step.is_outcome">when it hears
        <name-picker kind="message" :value="step.text" :aria-label="label + ' message'" @entered="change({ text: $event || step.text })"/></template>
      <b v-else-if="step.verb === ELSE">else</b>
      <text-box v-else-if="!verb" class="whole" :value="step.text" :aria-label="label + ' text'" @entered="change({ text: $event })"/>
      <template v-for="phrase in phrases" :key="step.verb + wordsOf(phrase)">
        <template v-if="isUsed(phrase)">
          <template v-for="part in phrase.parts">
            <b v-if="!part.name">{{ part.word }}</b>
            <step-blank v-else :kind="kindOf(part)" :name="part.name" :value="step.blanks[part.name]" :label="label" :variables="step.variables ?? {}"
              :takes="shared.names.takes[blankOf('procedure')]" @entered="fill({ [part.name]: $event })"/>
          </template>
          <button v-if="isChoice(phrase)" class="remove" :aria-label="`Leave ${wordsOf(phrase)} out of ${label}`" title="Leave this part out" @click="leaveOut(phrase)">✕</button>
        </template>
      </template>
      <template v-if="step.or_else"><b>or else</b>
        <button class="remove" :aria-label="'Leave or else out of ' + label" title="Leave this part out" @click="change({ or_else: false, under: [] })">✕</button></template>
      <small v-if="step.beside">{{ step.beside.trim().slice(1) }}</small>
    </div>
    <div class="tools">
      <button v-for="phrase in unused" class="adder" :aria-label="`Add ${wordsOf(phrase)} to ${label}`" @click="addPhrase(phrase)">+ {{ wordsOf(phrase) }}</button>
      <button v-if="verb && !verb.body && !step.or_else" class="adder" title="What to do if this step fails" :aria-label="'Add or else to ' + label"
        @click="addOrElse">+ or else</button>
      <slot/>
    </div>
    <p v-for="found in findings" class="finding" :class="found.severity">
      <words :text="step.text?.includes('___') ? 'Fill in the blanks.' : found.message + ' ' + found.help"/></p>
  </div>
</template>
