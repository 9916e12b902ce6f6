<script setup lang="ts">
// The orders that the chosen characters can be given.
import { computed, ref } from "vue";
import { shared } from "@/shared/state";
import { idOf, number, spaced } from "@/shared/wording";
import type { Row } from "./rows";

const WITH_WORDS: Record<string, [label: string, hint: string]> = {
  go: ["Send to", "a place, or a kind: bank"], say: ["Say", "a line"], do: ["Run", "a procedure"],
};
const NAMED = 3;
const { told } = defineProps<{ told: Row[] }>();
defineEmits<{ tell: [order: string, detail: string] }>();
const order = ref("go"), detail = ref("");

const offers = computed((): Record<string, [value: string, label?: string][]> => ({
  go: [
    ...[...new Set(shared.places.flatMap((each) => each.tags))].toSorted().map((kind): [string, string] => [spaced(kind), "the nearest to each"]),
    ...shared.places.filter((each) => each.file).map((each): [string] => [spaced(each.id)]),
  ],
  do: Object.entries(shared.names.takes).map(([id, takes]) => [[id, ...Object.keys(takes).map((name) => `${name}=`)].join(" ")]),
}));
const whom = computed(() => {
  const names = told.slice(0, NAMED).map((each) => each.name).join(", ") + (told.length > NAMED ? "…" : "");
  return told.length > 1 ? `${number(told.length)} chosen: ${names}` : names;
});
const meant = computed(() => (order.value === "go" ? idOf(detail.value) : detail.value));

defineExpose({
  offer(place: string) {
    order.value = "go";
    detail.value = spaced(place);
  },
});
</script>

<template>
  <fieldset class="card row wraps orders" :disabled="!told.length" aria-label="Orders">
    <b>{{ whom || 'Tick whom to order' }}</b>
    <button @click="$emit('tell', 'pause', '')">Pause</button><button @click="$emit('tell', 'resume', '')">Resume</button>
    <button @click="$emit('tell', 'logout', '')">Log out safely</button>
    <form class="row last" @submit.prevent="$emit('tell', order, meant)">
      <select v-model="order" aria-label="Order" @change="detail = ''"><option v-for="([label], key) in WITH_WORDS" :value="key">{{ label }}</option></select>
      <input v-model="detail" required list="offers" size="28" :placeholder="WITH_WORDS[order][1]" aria-label="What or where" autocomplete="off">
      <datalist id="offers" v-memo="[order, offers]"><option v-for="[value, label] in offers[order]" :value="value" :label="label"/></datalist>
      <button class="primary">Tell</button>
    </form>
  </fieldset>
</template>

<style scoped>
.orders > b { max-width: 300px; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.orders { padding-block: 6px; flex: none; }
</style>
