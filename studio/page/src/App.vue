<script lang="ts">
// The frame: the menu, the search box, notices, and which page is shown.
import type { Component } from "vue";
import { defineComponent } from "vue";
import { call } from "@/calls";
import { shared, refresh } from "@/shared/state";
import { beingTyped } from "@/shared/typing";
import Editor from "@/editing/Editor.vue";
import History from "@/editing/History.vue";
import Lists from "@/editing/Lists.vue";
import Mistakes from "@/editing/Mistakes.vue";
import NewCharacter from "@/editing/NewCharacter.vue";
import Places from "@/editing/Places.vue";
import Guide from "@/guide/Guide.vue";
import Search from "@/guide/Search.vue";
import Play from "@/playing/Play.vue";
import RunNews from "@/running/RunNews.vue";
import Server from "@/running/Server.vue";
import Running from "@/running/Running.vue";
import Visit from "@/visiting/Visit.vue";

const PAGES: Record<string, Component> = {
  people: Lists, jobs: Lists, populations: Lists, procedures: Lists, scenes: Lists, facts: Lists, scenarios: Lists,
  files: Lists, places: Places, edit: Editor, "new": NewCharacter,
  play: Play, visit: Visit, running: Running, server: Server, guide: Guide, search: Search, mistakes: Mistakes, history: History,
};
const MENU = {
  Write: { people: "People", jobs: "Jobs", procedures: "Procedures", places: "Places", facts: "Game facts", populations: "Populations", scenes: "Scenes", files: "All files", history: "History" },
  Watch: { play: "Play", visit: "Visit", scenarios: "Scenarios", running: "Running", server: "Server" },
  Learn: { guide: "Guide", search: "Look up" },
};

export default defineComponent({
  components: { RunNews },
  data: () => ({ hash: location.hash, words: "", MENU, carried: null as unknown }),
  computed: {
    page() { return Object.keys(PAGES).find((name) => name === this.hash.slice(1).split("?")[0]) ?? "people"; },
    query() { return Object.fromEntries(new URLSearchParams(this.hash.split("?")[1])); },
    shown() { return PAGES[this.page]; },
    // A page is handed only the props that it declares.
    given() {
      const { props = {} } = this.shown as { props?: object };
      return Object.fromEntries(Object.entries({ page: this.page, query: this.query }).filter(([name]) => name in props));
    },
  },
  async mounted() {
    addEventListener("hashchange", this.follow);
    addEventListener("beforeunload", (event) => (shared.unsaved || beingTyped.size) && event.preventDefault());
    shared.about = await call("about");
    shared.drafts = await call("drafts");
    await refresh();
    const findings = await call("lint");
    shared.findings ??= findings;
  },
  methods: {
    follow() {
      // An Undo outlasts one change of page, since deleting a file causes one.
      if (shared.notice?.bad || shared.notice?.link || shared.notice === this.carried) shared.notice = null;
      this.carried = shared.notice;
      this.hash = location.hash;
      (this.$refs.main as HTMLElement).focus();
    },
  },
});
</script>

<template>
  <nav aria-label="Pages">
    <a class="brand" href="#people">Anima</a>
    <form role="search" @submit.prevent="goTo('search', { words })">
      <input v-model="words" type="search" placeholder="Search" aria-label="Search the catalogue and the guide">
    </form>
    <template v-for="(pages, heading) in MENU">
      <small>{{ heading }}</small>
      <a v-for="(label, name) in pages" :href="'#' + name" :aria-current="name === page ? 'page' : undefined">{{ label }}</a>
    </template>
    <run-news/>
    <div class="foot">
      <small v-if="shared.drafts.length">Not saved yet</small>
      <a v-for="file in shared.drafts" class="unsaved" :href="linkTo('edit', { file })" :title="file">
        {{ shared.files?.find((each) => each.file === file)?.name || titled(file.replace(/.*\/|\.\w+$/g, '')) }}</a>
      <a href="#mistakes" class="verdict" :class="{ bad: shared.findings?.length }">
        {{ !shared.findings ? 'Checking…' : shared.findings.length ? shared.findings.length + ' to look at' : 'No mistakes' }}</a>
    </div>
  </nav>
  <main ref="main" tabindex="-1">
    <component v-if="shared.files" :is="shown" :key="hash" v-bind="given"/>
    <p v-else role="status"><progress/> Reading your content…</p>
  </main>
  <div v-if="shared.notice" class="notice" :class="{ bad: shared.notice.bad }" role="alert">
    <span><words :text="shared.notice.words"/></span>
    <a v-if="shared.notice.link" :href="shared.notice.link">Open it</a>
    <button v-if="shared.notice.undo" @click="shared.notice.undo()">Undo</button>
    <button @click="shared.notice = null" aria-label="Dismiss">✕</button>
  </div>
</template>
