// The file's text in CodeMirror, with the linter's findings underlined and its names offered.
import { basicSetup, Compartment, Decoration, EditorState, EditorView, languages } from "../codemirror/index.js";
import { call } from "./shared.js";

export const YamlText = {
  props: ["file", "text", "findings", "readOnly"],
  emits: ["typed"],
  async mounted() {
    const [language, marks] = [new Compartment(), new Compartment()], offers = [{ autocomplete: this.complete }];
    const view = this.view = new EditorView({
      parent: this.$el, doc: this.text,
      extensions: [
        basicSetup, EditorView.lineWrapping, language.of([]), marks.of([]),
        EditorState.readOnly.of(this.readOnly), EditorState.languageData.of(() => offers),
        EditorView.contentAttributes.of({ "aria-label": "The file as YAML" }),
        EditorView.updateListener.of((update) => update.docChanged && this.$emit("typed", update.state.doc.toString())),
      ],
    });
    this.$watch("text", (insert) => insert !== view.state.doc.toString() && view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }));
    this.$watch("findings", () => view.dispatch({ effects: marks.reconfigure(EditorView.decorations.compute(["doc"], this.underlines)) }), { immediate: true });
    view.dispatch({ effects: language.reconfigure(await languages.find((each) => each.name === "YAML").load()) });
  },
  beforeUnmount() { this.view.destroy(); },
  methods: {
    line(number, { doc } = this.view.state) { return doc.line(Math.min(Math.max(number, 1), doc.lines)); },
    underlines(state) {
      const ranges = this.findings.flatMap((found) => {
        const line = this.line(found.line, state), from = line.from + found.column - 1, to = Math.min(from + found.length, line.to);
        const mark = Decoration.mark({ class: `underline ${found.severity}`, attributes: { title: `${found.message} ${found.help}`.replaceAll("`", "") } });
        return from < to ? [mark.range(from, to)] : [];
      });
      return Decoration.set(ranges, true);
    },
    async complete(context) {
      const word = context.matchBefore(/\w*/), line = context.state.doc.lineAt(context.pos);
      const before = line.text.slice(0, context.pos - line.from);
      if (!(word.text || context.explicit || before.endsWith(".")) || before.includes("#")) return null;
      return { from: word.from, options: await call("complete", { file: this.file, before }) };
    },
    show(number) {
      const { from, to } = this.line(number);
      this.view.dispatch({ selection: { anchor: to, head: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
      this.view.focus();
    },
  },
  template: `<div class="yaml"></div>`,
};
