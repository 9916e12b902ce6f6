<script lang="ts">
// Adds a clause to a condition, from menus.
import { defineComponent, type PropType } from "vue";
import { shared } from "@/shared/state";
import { type Value } from "@/calls/editing";

const COMPARISONS = { ">": "is more than", "<": "is less than", ">=": "is at least", "<=": "is at most", "==": "is exactly" };

export default defineComponent({
  props: {
    condition: { type: null as unknown as PropType<Value> },
  },
  emits: ["built"],
  data: () => ({ name: "", of: "", comparison: ">", amount: "", negation: "", joiner: "&&", COMPARISONS }),
  computed: {
    fact() { return shared.names.facts.find((each) => each.name === this.name); },
    written() { return [undefined, null, true, ""].includes(this.condition) ? "" : String(this.condition); },
  },
  methods: {
    build() {
      if (!this.fact) return;
      const fact = this.fact.of ? `${this.name}.${this.of}` : this.name;
      const clause = this.fact.type === "flag" ? this.negation + fact : `${fact} ${this.comparison} ${this.amount}`;
      const before = this.joiner === "&&" && this.written.includes("||") ? `(${this.written})` : this.written;
      this.$emit("built", before ? `${before} ${this.joiner} ${clause}` : clause);
    },
  },
});
</script>

<template>
  <form class="menus" @submit.prevent="build">
    <select v-if="written" v-model="joiner" aria-label="Joined by"><option value="&&">and</option><option value="||">or</option></select>
    <select v-model="name" required aria-label="Fact"><option value="" disabled>Choose a fact</option>
      <option v-for="each in shared.names.facts" :value="each.name">{{ each.name }}{{ each.of && '.…' }}: {{ briefly(each.about) }}</option></select>
    <input v-if="fact?.of" v-model="of" required :list="'names-' + fact.of" :placeholder="fact.of" aria-label="Which">
    <select v-if="fact?.type === 'flag'" v-model="negation" aria-label="Comparison"><option value="">is true</option><option value="!">is not true</option></select>
    <template v-else-if="fact">
      <select v-model="comparison" aria-label="Comparison"><option v-for="(words, sign) in COMPARISONS" :value="sign">{{ words }}</option></select>
      <input v-model="amount" required placeholder="50, 85% or 5m" aria-label="Amount">
    </template>
    <button>Add</button>
    <small v-if="fact"><words :text="fact.about"/></small>
  </form>
</template>
