<script lang="ts">
// The content folder as people, jobs and populations.
import type { Entry } from "@/calls/content";
import { defineComponent } from "vue";
import { call } from "@/calls";
import { shared, refresh, filesOf, isOwn } from "@/shared/state";
import { goTo } from "@/shared/links";
import { type Values } from "@/calls/editing";

const LISTS: Record<string, { title: string; kind?: string; about: string }> = {
  people: { title: "People", kind: "persona", about: "Each is one character: a name, a job and a home." },
  jobs: { title: "Jobs", kind: "profession", about: "A job is the rules by which a character chooses what to do next." },
  populations: { title: "Populations", kind: "population", about: "Many characters at once, made from your people." },
  files: { title: "All files", about: "Procedures, shared rules, scenarios and the game's facts are here too." },
};
const STARTERS: Record<string, () => Values> = {
  profession: () => ({ uses: ["survival"], rules: { idle: { priority: 9, activity: "resting", do: "rest" } } }),
  population: () => ({ members: [{ persona: filesOf("persona")[0]?.id ?? "", count: 5 }] }),
  procedure: () => ({ steps: ["wait 10s"] }),
};

export default defineComponent({
  props: {
    page: { type: String, required: true },
  },
  data: () => ({ filter: "", name: "" }),
  computed: {
    list() { return LISTS[this.page]; },
    newKind() { return this.list.kind ?? "procedure"; },
    groups() {
      const fits = (each: Entry) => `${each.file} ${each.name} ${each.about}`.toLowerCase().includes(this.filter.toLowerCase());
      const files = (this.list.kind ? filesOf(this.list.kind) : shared.files ?? []).filter(fits);
      return { Yours: files.filter((each) => isOwn(each.file)), "Come with Anima": files.filter((each) => !isOwn(each.file)) };
    },
  },
  methods: {
    async create() {
      const file = await call("new_file", { kind: this.newKind, name: this.name, values: STARTERS[this.newKind]() });
      await refresh();
      goTo("edit", { file });
    },
  },
});
</script>

<template>
  <header>
    <div><h1>{{ list.title }}</h1><span class="quiet">{{ list.about }}</span></div>
    <input v-model="filter" type="search" placeholder="Filter" aria-label="Filter">
    <a v-if="page === 'people'" href="#new" class="button primary">New character</a>
    <form v-else class="row" @submit.prevent="create">
      <input v-model="name" required placeholder="A name" aria-label="Name of the new file">
      <button class="primary">New {{ page === 'jobs' ? 'job' : newKind }}</button>
    </form>
  </header>
  <template v-for="(files, heading) in groups">
    <h2 v-if="files.length || heading === 'Yours'">{{ heading }}</h2>
    <p v-if="!files.length && heading === 'Yours'" class="quiet">None yet. What you make is saved in {{ shared.about.folder }}.</p>
    <div :class="list.kind ? 'cards' : 'columns'">
      <a v-for="each in files" :href="linkTo('edit', { file: each.file })" :class="{ card: list.kind }">
        <template v-if="list.kind">
          <b>{{ each.name || titled(each.id) }}</b> <span v-if="each.profession" class="tag">{{ spaced(each.profession) }}</span>
          <p class="quiet"><words :text="each.about || each.voice"/></p>
        </template>
        <template v-else>{{ each.file.replace(BUNDLED, '') }}</template>
      </a>
    </div>
  </template>
</template>
