// The frame: the menu, the search box, notices, and which page is shown.
import { createApp } from "../vue/vue.esm-browser.prod.js";
import { Editor } from "./editor.js";
import { Field } from "./form.js";
import { Guide, Search } from "./guide.js";
import { Lists, Mistakes } from "./lists.js";
import { NewCharacter } from "./new_character.js";
import { Places } from "./places.js";
import { Play } from "./play.js";
import { Running } from "./running.js";
import * as common from "./shared.js";

const { shared } = common;
const PAGES = {
  people: Lists, jobs: Lists, populations: Lists, files: Lists, places: Places, edit: Editor, "new": NewCharacter,
  play: Play, running: Running, guide: Guide, search: Search, mistakes: Mistakes,
};
const MENU = {
  Write: { people: "People", jobs: "Jobs", places: "Places", populations: "Populations", files: "All files" },
  Watch: { play: "Play", running: "Running" },
  Learn: { guide: "Guide" },
};

const app = createApp({
  data: () => ({ hash: location.hash, words: "", MENU }),
  computed: {
    page() { return Object.keys(PAGES).find((name) => name === this.hash.slice(1).split("?")[0]) ?? "people"; },
    query() { return Object.fromEntries(new URLSearchParams(this.hash.split("?")[1])); },
    shown() { return PAGES[this.page]; },
  },
  async mounted() {
    addEventListener("hashchange", this.follow);
    addEventListener("beforeunload", (event) => shared.unsaved && event.preventDefault());
    shared.about = await common.call("about");
    await common.refresh();
    const findings = await common.call("lint");
    shared.findings ??= findings;
  },
  methods: {
    follow() {
      if (shared.unsaved && !confirm("Leave without saving?")) return history.replaceState(null, "", this.hash);
      shared.unsaved = false;
      if (shared.notice?.bad || shared.notice?.link) shared.notice = null;
      this.hash = location.hash;
      this.$refs.main.focus();
    },
  },
  template: `
    <nav aria-label="Pages">
      <a class="brand" href="#people">Anima</a>
      <form role="search" @submit.prevent="goTo('search', { words })">
        <input v-model="words" type="search" placeholder="Search" aria-label="Search the catalogue and the guide">
      </form>
      <template v-for="(pages, heading) in MENU">
        <small>{{ heading }}</small>
        <a v-for="(label, name) in pages" :href="'#' + name" :aria-current="name === page ? 'page' : null">{{ label }}</a>
      </template>
      <a href="#mistakes" class="verdict" :class="{ bad: shared.findings?.length }">
        {{ !shared.findings ? 'Checking…' : shared.findings.length ? shared.findings.length + ' to look at' : 'No mistakes' }}</a>
    </nav>
    <main ref="main" tabindex="-1">
      <component v-if="shared.files" :is="shown" :key="hash" :page="page" :query="query"/>
      <p v-else role="status"><progress/> Reading your content…</p>
    </main>
    <div v-if="shared.notice" class="notice" :class="{ bad: shared.notice.bad }" role="alert">
      <span><words :text="shared.notice.words"/></span>
      <a v-if="shared.notice.link" :href="shared.notice.link">Open it</a>
      <button v-if="shared.notice.undo" @click="shared.notice.undo()">Undo</button>
      <button @click="shared.notice = null" aria-label="Dismiss">✕</button>
    </div>`,
});

history.replaceState(null, "", document.baseURI + location.hash);
Object.assign(app.config.globalProperties, common);
app.config.errorHandler = (error) => common.notify(error.message, { bad: true });
app.component("words", common.Words).component("field", Field).mount("#app");
