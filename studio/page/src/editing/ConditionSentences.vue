<script lang="ts">
// A condition as sentences, which are changed a clause at a time. Python splices each change into the text.
import { defineComponent, type PropType } from "vue";
import { call } from "@/calls";
import type { Clause, Joiner, Part, Scope } from "@/calls/conditions";
import ClauseDraft from "@/editing/ClauseDraft.vue";
import ClauseGroup from "@/editing/ClauseGroup.vue";
import { useEditor } from "@/editing/use_editor";
import "@/editing/conditions.css";

// One with a `joiner` is a new clause for the group at `path`. `within` is the text that `path` is a path in.
interface Draft { id: number; path: number[]; within: string; start?: Clause; joiner?: Joiner }
let drafts = 0;

export default defineComponent({
  // `onChanged` is given the new text. `variables` are the names that steps or a `choose` have given, with their types.
  props: {
    text: { type: String, required: true },
    label: { type: String, required: true },
    variables: { type: Object as PropType<Record<string, string>>, default: () => ({}) },
    wanted: { type: String, default: "flag" },  // another type makes it one value, such as a rule's `score`
    isInner: { type: Boolean },
    onChanged: { type: Function as PropType<(text: string) => unknown>, required: true },
  },
  components: { ClauseDraft, ClauseGroup },
  setup: () => ({ editor: useEditor() }),
  data: () => ({
    shown: null as { text: string; whole?: Part; mistake?: string } | null, draft: null as Draft | null,
    showsText: false, isChanging: false, unsettled: 0, asked: 0, redraws: 0,
  }),
  computed: {
    scope(): Scope {
      const { params, memory, takes, persona } = this.editor.form?.values ?? {};
      return { file: this.editor.file, values: { params, memory, takes, persona }, variables: this.variables };
    },
    question() { return JSON.stringify([this.text, this.scope]); },
  },
  watch: { question: { handler() { if (!this.unsettled) this.show(this.text); }, immediate: true } },
  methods: {
    async show(text: string) {
      const asked = ++this.asked, answer = await call("clauses_of", { text, is_value: this.wanted !== "flag", ...this.scope });
      if (asked !== this.asked) return;
      this.shown = { text, ...answer };
      this.showsText ||= Boolean(answer.mistake);
    },
    open(path: number[], part?: Part, joiner?: Joiner) {
      if (!this.isChanging) this.draft = { id: ++drafts, path, within: this.shown?.text ?? "", start: part?.clause, joiner };
    },
    // A path means nothing in a text that has changed since, so such a clause is added rather than lost.
    async enter(draft: Draft, clause: Clause) {
      const isInPlace = draft.within === this.shown?.text;
      await this.splice(isInPlace ? draft.path : [], clause, draft.joiner ?? (isInPlace || this.wanted !== "flag" ? null : "&&"));
      if (this.draft?.id === draft.id) this.draft = null;
    },
    // Until the last change is shown, the paths on the page are out of date.
    async change(path: number[], joiner: Joiner | null) {
      if (this.isChanging) this.redraws++;
      else await this.splice(path, null, joiner);
    },
    async splice(path: number[], clause: Clause | null, joiner: Joiner | null) {
      this.isChanging = true;
      this.unsettled++;
      try {
        const text = await call("change_clause", { text: this.shown?.text ?? "", path, clause, joiner });
        await Promise.all([this.show(text).then(() => { this.isChanging = false; }), this.onChanged(text)]);
      } finally {
        this.isChanging = false;
        await this.$nextTick();
        if (!--this.unsettled && this.text !== this.shown?.text) this.show(this.text);
      }
    },
  },
});
</script>

<template>
  <div class="sentences" role="group" :aria-label="label + ', as sentences'">
    <fieldset v-if="shown" :disabled="Boolean(draft)">
      <clause-group v-if="shown.whole" :key="redraws" :part="shown.whole" :path="[]" :opened="draft?.start && draft.path.join()" @open="open" @change="change"/>
      <p v-else-if="shown.mistake || wanted === 'flag'" class="quiet">{{ shown.mistake ? 'This cannot be read. Mend its text.' : text ? 'always' : 'It has no clause yet.' }}</p>
      <div class="row">
        <button v-if="wanted !== 'flag'" class="adder" :aria-label="`Choose ${label}`" @click="open([], shown.whole)">Choose</button>
        <template v-else-if="shown.whole">
          <button class="adder" :aria-label="`Add a clause to ${label} with and`" @click="open([], undefined, '&&')">+ and</button>
          <button class="adder" :aria-label="`Add a clause to ${label} with or`" @click="open([], undefined, '||')">+ or</button>
        </template>
        <button v-else-if="!shown.mistake" class="adder" :aria-label="`Add a clause to ${label}`" @click="open([], undefined, '&&')">+ Add a clause</button>
        <button v-if="!isInner" class="adder" :aria-expanded="showsText" :aria-label="`Text of ${label}`" @click="showsText = !showsText">Text</button>
      </div>
      <text-box v-if="showsText" :value="text" grows :aria-label="label" @entered="onChanged($event.trim() || 'true')"/>
    </fieldset>
    <clause-draft v-for="each in draft ? [draft] : []" :key="each.id" :start="each.start" :wanted="wanted" :scope="scope" @entered="enter(each, $event)" @closed="draft = draft?.id === each.id ? null : draft"/>
  </div>
</template>
