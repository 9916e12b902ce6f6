<script lang="ts">
// The file's text in CodeMirror, with the linter's findings underlined and its names offered.
import type { CompletionContext } from "@codemirror/autocomplete";
import { yaml } from "@codemirror/lang-yaml";
import { Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { basicSetup } from "codemirror";
import { diffIndices } from "node-diff3";
import { shallowRef } from "vue";
import { defineComponent, type PropType } from "vue";
import { call } from "@/calls";
import { type Found } from "@/calls/content";

// Only the lines that differ are replaced, so that the cursor stays where the author is typing.
function changesBetween(old: string, text: string) {
  const lines = old.split(/(?<=\n)/), start = (line: number) => lines.slice(0, line).join("").length;
  return diffIndices(lines, text.split(/(?<=\n)/)).map(({ buffer1: [first, count], buffer2Content }) =>
    ({ from: start(first), to: start(first + count), insert: [buffer2Content].flat().join("") }));
}

export default defineComponent({
  props: {
    file: { type: String, required: true },
    text: { type: String, required: true },
    findings: { type: Array as PropType<Found[]>, required: true },
    readOnly: { type: Boolean },
  },
  emits: ["typed"],
  setup: () => ({ view: shallowRef<EditorView>() }),
  mounted() {
    const marks = new Compartment(), offers = [{ autocomplete: this.complete }];
    const view = this.view = new EditorView({
      parent: this.$el, doc: this.text,
      extensions: [
        basicSetup, EditorView.lineWrapping, yaml(), marks.of([]),
        EditorState.readOnly.of(this.readOnly), EditorState.languageData.of(() => offers),
        EditorView.contentAttributes.of({ "aria-label": "The file as YAML" }),
        EditorView.updateListener.of((update) => update.docChanged && this.$emit("typed", update.state.doc.toString())),
      ],
    });
    this.$watch("text", (text: string) => text !== view.state.doc.toString() && view.dispatch({ changes: changesBetween(view.state.doc.toString(), text) }));
    this.$watch("findings", () => view.dispatch({ effects: marks.reconfigure(EditorView.decorations.compute(["doc"], this.underlines)) }), { immediate: true });
  },
  beforeUnmount() { this.view?.destroy(); },
  methods: {
    line(number: number, { doc }: EditorState) { return doc.line(Math.min(Math.max(number, 1), doc.lines)); },
    underlines(state: EditorState) {
      const ranges = this.findings.flatMap((found) => {
        const line = this.line(found.line, state), from = line.from + found.column - 1, to = Math.min(from + found.length, line.to);
        const mark = Decoration.mark({ class: `underline ${found.severity}`, attributes: { title: `${found.message} ${found.help}`.replaceAll("`", "") } });
        return from < to ? [mark.range(from, to)] : [];
      });
      return Decoration.set(ranges, true);
    },
    async complete(context: CompletionContext) {
      const word = context.matchBefore(/\w*/), line = context.state.doc.lineAt(context.pos);
      const before = line.text.slice(0, context.pos - line.from);
      if (!word || !(word.text || context.explicit || before.endsWith(".")) || before.includes("#")) return null;
      return { from: word.from, options: await call("complete", { file: this.file, before }) };
    },
    show(number: number) {
      if (!this.view) return;
      const { from, to } = this.line(number, this.view.state);
      this.view.dispatch({ selection: { anchor: to, head: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
      this.view.focus();
    },
  },
});
</script>

<template>
  <div class="yaml"></div>
</template>
