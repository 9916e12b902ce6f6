<script lang="ts">
// The steps of a procedure or a scene. A change shows at once, and the whole tree is then written into the text and read back.
import { defineComponent, markRaw, type PropType } from "vue";
import { call } from "@/calls";
import type { Path, Value } from "@/calls/editing";
import type { Step, Verb } from "@/calls/forms";
import { useEditor } from "@/editing/use_editor";
import { STEPS } from "@/editing/use_steps";
import StepList from "@/editing/StepList.vue";

export default defineComponent({
  props: { value: { type: null as unknown as PropType<Value> }, path: { type: Array as PropType<Path>, required: true } },
  components: { StepList },
  setup: () => ({ editor: useEditor() }),
  provide() { return { [STEPS]: this }; },
  data: () => ({
    verbs: {} as Record<string, Verb>, steps: undefined as Step[] | null | undefined,
    dragged: null as { step: Step; from: Step[] } | null, writing: 0, turn: 0,
  }),
  computed: {
    cast(): string[] | undefined {
      const written = this.editor.form?.values?.cast;
      return Array.isArray(written) ? [...written.filter(Boolean).map(String), "everyone"] : undefined;
    },
  },
  watch: { value: "read" },
  async mounted() {
    this.verbs = markRaw(await call("verbs", { of_a_player: this.path[0] === "players" }));
    await this.read();
  },
  methods: {
    async read() {
      if (this.writing) return;
      const turn = ++this.turn, steps = await call("steps", { text: this.editor.text, path: this.path });
      if (turn === this.turn) this.steps = steps;
    },
    async write(removes = false) {
      this.turn++;
      this.writing++;
      // As they are now. Were it to write later changes too, the Undo of a removal would find nothing to undo.
      const steps = JSON.parse(JSON.stringify(this.steps));
      await this.editor.edit("steps", this.path, steps, removes);
      this.writing--;
      await this.read();
    },
  },
});
</script>

<template>
  <step-list v-if="steps" :steps="steps" label="step" :cast="cast"/>
  <p v-else-if="steps === null" class="finding">These are not laid out as steps, so they must be mended under YAML.</p>
</template>
