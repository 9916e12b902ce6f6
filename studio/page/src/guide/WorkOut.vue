<script lang="ts">
// What a condition or a sum comes to, for a character who has just arrived.
import { defineComponent } from "vue";
import { call } from "@/calls";
import { filesOf } from "@/shared/state";
import NamePicker from "@/editing/NamePicker.vue";

export default defineComponent({
  components: { NamePicker },
  data: () => ({ persona: filesOf("persona")[0]?.id ?? "", expression: "", answer: "" }),
  methods: {
    async ask() {
      this.answer = "…";
      const worded = (value: unknown) => (typeof value === "number" ? String(Number(value.toFixed(2))) : JSON.stringify(value));
      this.answer = await call("work_out", { persona: this.persona, expression: this.expression }).then(worded, (error: Error) => error.message);
    },
  },
});
</script>

<template>
  <form class="card row wraps" @submit.prevent="ask">
    For <name-picker kind="persona" :value="persona" aria-label="Character" @entered="persona = $event"/>
    <input v-model="expression" required placeholder="price(board)" aria-label="What to work out" spellcheck="false">
    <button>Work it out</button><output><words :text="answer"/></output>
  </form>
</template>
