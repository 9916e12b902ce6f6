<script lang="ts">
// What the visitor carries now, and may hand over.
import { defineComponent, type PropType } from "vue";
import type { Goods } from "@/calls/visiting";

export default defineComponent({
  props: {
    now: { type: Object as PropType<Goods>, required: true },
    isStuck: { type: Boolean },
  },
  emits: { gave: (_item: string, _amount: number) => true },
  data: () => ({ amounts: {} as Goods }),
});
</script>

<template>
  <section class="card stack" aria-label="Your backpack">
    <b>Your backpack</b>
    <form v-for="(amount, item) in now" :key="item" class="row" @submit.prevent="$emit('gave', item, amounts[item] || 1)">{{ number(amount) }} {{ spaced(item) }}
      <input v-model.number="amounts[item]" class="last" type="number" min="1" :max="amount" placeholder="1" :aria-label="`How many ${spaced(item)} to give`">
      <button :disabled="isStuck" :aria-label="'Give ' + spaced(item)">Give</button></form>
    <small v-if="!Object.keys(now).length">It is empty.</small>
    <slot/>
  </section>
</template>

<style scoped>
section { flex: none; }
input[type=number] { width: 5.5em; flex: none; }
</style>
