<script lang="ts">
// One of the linter's findings.
import { defineComponent, type PropType } from "vue";
import { type Found } from "@/calls/content";

export default defineComponent({
  props: {
    found: { type: Object as PropType<Found>, required: true },
  },
});
</script>

<template>
  <div class="finding" :class="found.severity">
    <words :text="found.message + ' ' + found.help"/>
    <div class="row"><slot/><a :href="linkTo('guide', { name: 'checks/' + found.code })" target="_blank">What this means</a></div>
  </div>
</template>
