<script lang="ts">
// What someone has when the visit begins.
import { defineComponent, type PropType } from "vue";
import type { Goods } from "@/calls/visiting";
import NamePicker from "@/editing/NamePicker.vue";

export default defineComponent({
  // `has` ends a sentence, as in "you came with".
  props: { goods: { type: Object as PropType<Goods>, required: true }, has: { type: String, required: true }, adder: { type: String, required: true } },
  emits: { packed: (_item: string, _amount: number) => true },
  components: { NamePicker },
  methods: {
    bring(item: string, amount: number) { if (item) this.$emit("packed", item, amount); },
  },
});
</script>

<template>
  <b>{{ titled(has) }}</b>
  <div v-for="(amount, item) in goods" :key="item" class="row">{{ titled(item) }}
    <text-box class="last amount" :value="amount" :aria-label="`How many ${spaced(item)} ${has}`" @entered="bring(item, parseInt($event) || 0)"/></div>
  <name-picker kind="item" clears :placeholder="adder" :aria-label="adder" @entered="bring($event, goods[$event] ?? 1)"/>
</template>

<style scoped>
.row :deep(.amount) { width: 5.5em; flex: none; }
</style>
