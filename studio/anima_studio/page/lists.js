// The content folder as people, jobs and populations, and the linter's findings for all of it.
import { call, filesOf, goTo, isOwn, refresh, shared } from "./shared.js";

const LISTS = {
  people: { title: "People", kind: "persona", about: "Each is one character: a name, a job and a home." },
  jobs: { title: "Jobs", kind: "profession", about: "A job is the rules by which a character chooses what to do next." },
  populations: { title: "Populations", kind: "population", about: "Many characters at once, made from your people." },
  files: { title: "All files", about: "Procedures, shared rules, scenarios and the game's facts are here too." },
};
const STARTERS = {
  profession: () => ({ uses: ["survival"], rules: { idle: { priority: 9, activity: "resting", do: "rest" } } }),
  population: () => ({ members: [{ persona: filesOf("persona")[0]?.id ?? "", count: 5 }] }),
  procedure: () => ({ steps: ["wait 10s"] }),
};

export const Lists = {
  props: ["page", "query"],
  data: () => ({ filter: "", name: "" }),
  computed: {
    list() { return LISTS[this.page]; },
    newKind() { return this.list.kind ?? "procedure"; },
    groups() {
      const fits = (each) => `${each.file} ${each.name} ${each.about}`.toLowerCase().includes(this.filter.toLowerCase());
      const files = (this.list.kind ? filesOf(this.list.kind) : shared.files).filter(fits);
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
  template: `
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
    </template>`,
};

export const Finding = {
  props: ["found"],
  template: `
    <div class="finding" :class="found.severity">
      <words :text="found.message + ' ' + found.help"/>
      <div class="row"><slot/><a :href="linkTo('guide', { name: 'checks/' + found.code })" target="_blank">What this means</a></div>
    </div>`,
};

export const Mistakes = {
  props: ["page", "query"],
  components: { Finding },
  async mounted() {
    shared.findings = null;
    shared.findings = await call("lint");
  },
  template: `
    <header><h1>Mistakes</h1></header>
    <p v-if="!shared.findings" role="status"><progress/> Checking…</p>
    <p v-else-if="!shared.findings.length">Anima finds no mistakes in your content.</p>
    <finding v-for="found in shared.findings" :found="found">
      <a :href="linkTo('edit', { file: found.file, line: found.line })">{{ found.file }}, line {{ found.line }}</a>
    </finding>`,
};
