<script lang="ts">
// What the visitor carries now, and may hand over; and what they came with.
import { defineComponent, type PropType } from "vue";
import NamePicker from "@/editing/NamePicker.vue";

type Goods = Record<string, number>;

export default defineComponent({
  props: {
    atFirst: { type: Object as PropType<Goods>, required: true },
    now: { type: Object as PropType<Goods>, required: true },
    isStuck: { type: Boolean },
  },
  emits: { gave: (_item: string, _amount: number) => true, packed: (_item: string, _amount: number) => true },
  components: { NamePicker },
  data: () => ({ amounts: {} as Goods }),
  methods: {
    bring(item: string, amount: number) { if (item) this.$emit("packed", item, amount); },
  },
});
</script>

<template>
  <section class="card stack" aria-label="Your backpack">
    <b>Your backpack</b>
    <form v-for="(amount, item) in now" :key="item" class="row" @submit.prevent="$emit('gave', item, amounts[item] || 1)">{{ number(amount) }} {{ spaced(item) }}
      <input v-model.number="amounts[item]" class="last" type="number" min="1" :max="amount" placeholder="1" :aria-label="`How many ${spaced(item)} to give`">
      <button :disabled="isStuck" :aria-label="'Give ' + spaced(item)">Give</button></form>
    <small v-if="!Object.keys(now).length">It is empty.</small>
    <b>You came with</b>
    <div v-for="(amount, item) in atFirst" :key="item" class="row">{{ titled(item) }}
      <text-box class="last amount" :value="amount" :aria-label="`How many ${spaced(item)} you came with`" @entered="bring(item, parseInt($event) || 0)"/></div>
    <name-picker kind="item" clears placeholder="Bring something else" aria-label="Bring something else" @entered="bring($event, atFirst[$event] ?? 1)"/>
  </section>
</template>

<style scoped>
section { flex: none; }
input[type=number], section :deep(.amount) { width: 5.5em; flex: none; }
</style>
