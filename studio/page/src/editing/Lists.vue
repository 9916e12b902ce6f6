<script lang="ts">
// The content folder as people, jobs and populations.
import type { Entry } from "@/calls/content";
import { defineComponent } from "vue";
import { call } from "@/calls";
import { shared, refresh, filesOf, isOwn } from "@/shared/state";
import { goTo } from "@/shared/links";
import { type Values } from "@/calls/editing";
import { idOf } from "@/shared/wording";
import { blank } from "@/editing/values";
import ScenarioRuns from "@/editing/ScenarioRuns.vue";

const LISTS: Record<string, { title: string; kind?: string; about: string }> = {
  people: { title: "People", kind: "persona", about: "Each is one character: a name, a job and a home." },
  jobs: { title: "Jobs", kind: "profession", about: "A job is the rules by which a character chooses what to do next." },
  populations: { title: "Populations", kind: "population", about: "Many characters at once, made from your people." },
  scenes: { title: "Scenes", kind: "scene", about: "Something that several of your people act out together, at a place and an hour." },
  procedures: { title: "Procedures", kind: "procedure", about: "A procedure is the steps that a rule carries out." },
  facts: { title: "Game facts", kind: "game", about: "Items, kinds of work, messages and prices: new ones, and those that differ on your shard." },
  scenarios: { title: "Scenarios", kind: "scenario", about: "Saved tests, which tell you when a change spoils something." },
  files: { title: "All files", about: "Shared rules, traits and the rarer kinds are here too." },
};
const STARTERS: Record<string, () => Values> = {
  profession: () => ({ uses: ["survival"], rules: { idle: { priority: 9, activity: "resting", do: "rest" } } }),
  population: () => ({ members: [{ persona: filesOf("persona")[0]?.id ?? "", count: 5 }] }),
  procedure: () => ({ steps: [] }),
  scene: () => {
    const cast = filesOf("persona").sort((one, other) => Number(isOwn(other.file)) - Number(isOwn(one.file))).slice(0, 2).map((each) => each.id);
    return { cast, at: "", hours: ["20:00", "22:00"], steps: [{ [cast[0] ?? "everyone"]: 'say "Good evening."' }] };
  },
  scenario: () => ({ persona: filesOf("persona")[0]?.id ?? "", lasts: "10m", expect: { at_end: ["run.problems == 0"] } }),
};
const NOUNS: Record<string, string> = {
  profession: "job", procedure: "procedure", game: "game file", scenario: "scenario", population: "population", rules: "rule file",
  scene: "scene", trait: "trait", preferences: "list of preferences", profile: "server profile", manifest: "settings file",
};
const MANIFEST = "anima.yaml";

export default defineComponent({
  props: {
    page: { type: String, required: true },
  },
  components: { ScenarioRuns },
  data: () => ({ filter: "", name: "", kind: "rules", NOUNS }),
  computed: {
    list() { return LISTS[this.page]; },
    newKind() { return this.list.kind ?? this.kind; },
    groups() {
      const fits = (each: Entry) => `${each.file} ${each.name} ${each.about}`.toLowerCase().includes(this.filter.toLowerCase());
      const files = (this.list.kind ? filesOf(this.list.kind) : shared.files ?? []).filter(fits);
      return { Yours: files.filter((each) => isOwn(each.file)), "Come with Anima": files.filter((each) => !isOwn(each.file)) };
    },
  },
  methods: {
    async create() {
      const { newKind: kind, name } = this;
      const values = STARTERS[kind]?.() ?? blank(await call("schema_of", { kind }));
      // These two have a name that is settled: the settings, and one's own changes to a bundled rule file.
      const settled = kind === "manifest" ? MANIFEST : kind === "rules" && filesOf(kind).some((each) => each.id === idOf(name)) && `rules/${idOf(name)}.yaml`;
      if (settled && !shared.files?.some((each) => each.file === settled)) await call("save", { file: settled, text: "", stamp: "" });
      const file = settled || await call("new_file", { kind, name, values });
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
      <select v-if="!list.kind" v-model="kind" aria-label="Kind of file"><option v-for="(noun, each) in NOUNS" :value="each">{{ titled(noun) }}</option></select>
      <input v-if="newKind !== 'manifest'" v-model="name" required placeholder="A name" aria-label="Name of the new file">
      <button class="primary">New {{ NOUNS[newKind] }}</button>
    </form>
  </header>
  <template v-for="(files, heading) in groups">
    <h2 v-if="files.length || heading === 'Yours'">{{ heading }}</h2>
    <p v-if="!files.length && heading === 'Yours'" class="quiet">None yet. What you make is saved in {{ shared.about.folder }}.</p>
    <scenario-runs v-if="page === 'scenarios' && heading === 'Yours'"/>
    <div v-else :class="list.kind ? 'cards' : 'columns'">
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
