<script setup lang="ts">
// A question in front of the page. It is open for as long as it is drawn.
import { onMounted, useTemplateRef } from "vue";

defineProps<{ title: string }>();
defineEmits<{ close: []; submit: [] }>();
const dialog = useTemplateRef("dialog");
onMounted(() => dialog.value?.showModal());
</script>

<template>
  <dialog ref="dialog" class="card" :aria-label="title" @close="$emit('close')">
    <form class="stack" @submit.prevent="$emit('submit')"><h2>{{ title }}</h2><slot/></form>
  </dialog>
</template>

<style scoped>
dialog { margin: auto; width: 480px; padding: 16px 20px; color: inherit; }
dialog::backdrop { background: #0005; }
</style>
