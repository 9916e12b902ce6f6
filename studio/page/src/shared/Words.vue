<script lang="ts">
// A message, which marks a name by putting it between backticks.
import { defineComponent } from "vue";

export default defineComponent({
  props: {
    text: { type: String },
  },
});
</script>

<template>
  <component v-for="(part, index) in (text ?? '').split('`')" :is="index % 2 ? 'code' : 'span'">{{ part }}</component>
</template>
