<script setup lang="ts">
// Who would retire, come back or be made, and which newcomers would be a second of their name.
import { computed } from "vue";
import type { Cast } from "@/calls/members";

const MOST_NAMED = 30;
const CHANGES = { retires: "Will retire", back: "Will come back", new: "Will be made" };
const { cast } = defineProps<{ cast: Cast }>();
const changes = computed(() => Object.entries(cast.is_enrolled ? CHANGES : {}).flatMap(([change, label]) => {
  const names = cast.members.filter((each) => each.change === change).map((each) => each.name);
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
  return names.length ? [{ change, words: `${label}: ${names.slice(0, MOST_NAMED).join(", ")}${more}.` }] : [];
}));
</script>

<template>
  <p v-for="each in changes" class="finding" :class="{ error: each.change === 'retires' }">{{ each.words }}</p>
  <p v-for="each in cast.members.filter((one) => one.alone_on.length)" class="finding error">
    {{ each.name }} has played alone, on the account {{ each.alone_on.join(' and ') }}. The population will make a second {{ each.name }}, from the
    beginning, on an account of its own. The first stays as it is. <slot :member="each"/></p>
</template>
