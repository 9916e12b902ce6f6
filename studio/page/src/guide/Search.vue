<script lang="ts">
// The search of the catalogue and the manual.
import { defineComponent, type PropType } from "vue";
import { call } from "@/calls";
import { type Query } from "@/shared/links";
import { type Results } from "@/calls/guide";
import WorkOut from "@/guide/WorkOut.vue";

export default defineComponent({
  props: { query: { type: Object as PropType<Query>, required: true } },
  components: { WorkOut },
  data() { return { found: null as Results | null, words: this.query.words ?? "" }; },
  async mounted() { if (this.words) this.found = await call("search", { words: this.words }); },
});
</script>

<template>
  <header><h1>{{ query.words ? `“${query.words}”` : 'Look up' }}</h1>
    <form class="row" @submit.prevent="goTo('search', { words })">
      <input v-model="words" type="search" required placeholder="bow, bowyer, wool…" aria-label="What to find"><button class="primary">Find</button></form>
  </header>
  <work-out/>
  <div v-if="found" class="split fill">
    <section class="stack"><h2>In the catalogue</h2><div class="reasons">
      <div v-if="!found.names.length">Nothing is called that. Try fewer words.</div>
      <div v-for="each in found.names"><code>{{ each.name }}</code> <span class="tag">{{ each.kind }}</span>
        <p v-for="line in each.about" class="quiet"><words :text="line"/></p></div></div></section>
    <section class="stack"><h2>In the guide</h2><div class="reasons">
      <div v-if="!found.guide.length">The guide has no section with all of those words.</div>
      <div v-for="each in found.guide"><a :href="linkTo('guide', { name: each.page, heading: each.heading })"><words :text="each.heading"/></a>
        <p class="quiet"><words :text="each.excerpt"/>…</p></div></div></section>
  </div>
  <progress v-else-if="query.words"/>
</template>
