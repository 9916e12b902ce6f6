<script lang="ts">
// Everyone who is running, on the map and in a table, and the orders that they can be given.
import { defineComponent, markRaw } from "vue";
import { call } from "@/calls";
import { shared, filesOf } from "@/shared/state";
import { notify, complain } from "@/shared/notices";
import { colourOf } from "@/shared/colours";
import { sleep } from "@/shared/sleep";
import { type Point } from "@/calls/content";
import { type Board } from "@/calls/running";
import WorldMap from "@/shared/WorldMap.vue";

const ROWS = 50, REFRESH_MS = 1000;
const COLUMNS = { name: "Name", doing: "Doing", place: "Where", health: "Health", gold_an_hour: "Gold an hour", problems: "Problems", lastSaid: "Last said" };
const WITH_WORDS: Record<string, [label: string, hint: string]> = { go: ["Send to", "a place"], say: ["Say", "a line"], do: ["Run", "a procedure"] };

export default defineComponent({
  components: { WorldMap },
  data: () => ({
    runs: null as Board[] | null, practice: [] as string[], chosen: new Set<string>(), ended: new Set<string>(), isGone: false,
    filter: "", sortBy: "name" as keyof typeof COLUMNS, direction: 1, first: 0, view: null as Point[] | null,
    order: "go", detail: "", newcomer: "", COLUMNS, WITH_WORDS, ROWS,
  }),
  computed: {
    everyone() {
      return (this.runs ?? []).flatMap((run) => run.characters.map((each) => ({
        ...each, key: `${run.id}/${each.name}`, run: run.id, doing: !each.online ? "offline" : each.doing === "(order)" ? `order: ${each.order}` : each.doing,
        health: each.hits[0] / (each.hits[1] || 1), lastSaid: each.said.at(-1) ?? "",
      })));
    },
    listed() {
      const words = this.filter.toLowerCase().replaceAll(" ", "_"), key = this.sortBy;
      return this.everyone.filter((each) => `${each.name} ${each.persona} ${each.doing} ${each.place}`.toLowerCase().replaceAll(" ", "_").includes(words))
        .sort((one, other) => this.direction * (Number(one[key] > other[key]) - Number(one[key] < other[key])));
    },
    told() { return this.everyone.filter((each) => this.chosen.has(each.key)); },
    people() {
      return this.listed.filter((each) => each.online).map(({ key, name, at, persona }) =>
        ({ key, name, at, colour: colourOf(persona), isChosen: this.chosen.has(key) }));
    },
    starting() { return this.practice.filter((name) => !this.runs?.some((run) => run.name === name)); },
    offers(): Record<string, string[]> { return { go: shared.names.kinds.place, do: Object.entries(shared.names.takes).map(([id, takes]) => [id, ...Object.keys(takes).map((name) => `${name}=`)].join(" ")) }; },
  },
  watch: { filter() { this.first = 0; } },
  async mounted() {
    this.newcomer = filesOf("persona")[0]?.id;
    while (!this.isGone) {
      if (!document.hidden) await this.look().catch(complain);
      await sleep(REFRESH_MS);
    }
  },
  beforeUnmount() { this.isGone = true; },
  methods: {
    async look() {
      const { runs, practice } = await call("running");
      [this.runs, this.practice] = [markRaw(runs.filter((run) => !this.ended.has(run.id))), practice];
      if (this.everyone.length === 1) this.chosen.add(this.everyone[0].key);
      if (this.told.length === 1 && this.told[0].online) (this.$refs.map as InstanceType<typeof WorldMap> | undefined)?.keepInSight(this.told[0].at);
      if (!this.view?.length) this.view = this.people.map((each) => each.at);
    },
    sort(key: keyof typeof COLUMNS) { [this.sortBy, this.direction] = [key, key === this.sortBy ? -this.direction : 1]; },
    toggle({ key }: { key: string }) { if (!this.chosen.delete(key)) this.chosen.add(key); },
    chooseAll(wanted: boolean) { this.chosen = new Set(wanted ? this.listed.map((each) => each.key) : []); },
    async tell(order: string, detail = "") {
      const runs = [...new Set(this.told.map((each) => each.run))];
      const whom = (run: string) => this.told.filter((each) => each.run === run).map((each) => each.name);
      const answers = (await Promise.all(runs.map((run) => call("tell", { whom: whom(run), order, detail, run })))).flat();
      const refused = answers.filter((each) => each.refusal), who = (some: { name: string }[]) => some[0].name + (some.length > 1 ? ` and ${some.length - 1} more` : "");
      notify(refused.length ? `${who(refused)}: ${refused[0].refusal}` : `Told ${who(answers)}.`, { bad: refused.length > 0 });
    },
    async stop(name: string) {
      for (const run of (this.runs ?? []).filter((each) => each.name === name && each.server.includes("practice"))) this.ended.add(run.id);
      await call("stop", { name });
    },
    async practise() {
      await call("practise", { name: this.newcomer });
      await this.look();
    },
  },
});
</script>

<template>
  <header>
    <div><h1>Running</h1><span class="quiet">{{ number(everyone.filter((each) => each.online).length) }} online</span></div>
    <form class="row" @submit.prevent="practise">
      <select v-model="newcomer" aria-label="Who"><option v-for="each in [...filesOf('persona'), ...filesOf('population')]" :value="each.id">{{ each.name || titled(each.id) }}</option></select>
      <button>Start on a practice shard</button>
    </form>
  </header>
  <div class="row wraps" v-if="runs?.length || practice.length">
    <span v-for="run in runs" class="tag">{{ run.name }} on {{ run.server }}{{ run.node === '1/1' ? '' : ', node ' + run.node + ' (' + run.machine + ')' }}</span>
    <span v-for="name in starting" role="status"><progress/> Starting {{ name }}…</span>
    <button v-for="name in practice" @click="stop(name)">End the practice of {{ name }}</button>
  </div>
  <p v-if="runs && !runs.length && !practice.length" class="card quiet">Nobody is running. Start somebody on a practice shard above, or on a real
    server with <code>anima run</code>. To see a population, open the studio in the folder where you started it.</p>
  <template v-if="everyone.length">
    <fieldset class="card row wraps" :disabled="!told.length" aria-label="Orders">
      <b>{{ told.length === 1 ? told[0].name : told.length ? number(told.length) + ' chosen' : 'Tick whom to order' }}</b>
      <button @click="tell('pause')">Pause</button><button @click="tell('resume')">Resume</button><button @click="tell('logout')">Log out safely</button>
      <form class="row last" @submit.prevent="tell(order, order === 'go' ? idOf(detail) : detail)">
        <select v-model="order" aria-label="Order" @change="detail = ''"><option v-for="([label], key) in WITH_WORDS" :value="key">{{ label }}</option></select>
        <input v-model="detail" required list="offers" :placeholder="WITH_WORDS[order][1]" aria-label="What or where" autocomplete="off">
        <datalist id="offers" v-memo="[order, offers]"><option v-for="each in offers[order]" :value="each"/></datalist>
        <button class="primary">Tell</button>
      </form>
    </fieldset>
    <div class="split fill narrow-right">
      <div class="stack">
        <div class="row"><input v-model="filter" type="search" placeholder="Filter" aria-label="Filter">
          <template v-if="listed.length > ROWS"><small class="last">{{ first + 1 }} to {{ Math.min(first + ROWS, listed.length) }} of {{ number(listed.length) }}</small>
            <button :disabled="!first" @click="first -= ROWS">Back</button><button :disabled="first + ROWS >= listed.length" @click="first += ROWS">Next</button></template></div>
        <div class="card table"><table>
          <thead><tr><th><input type="checkbox" aria-label="Choose all that are listed" @change="chooseAll(isTicked($event))"></th>
            <th v-for="(label, key) in COLUMNS" :aria-sort="key !== sortBy ? undefined : direction > 0 ? 'ascending' : 'descending'"><button @click="sort(key)">{{ label }}</button></th></tr></thead>
          <tbody><tr v-for="each in listed.slice(first, first + ROWS)" :key="each.key" :class="{ quiet: !each.online }">
            <td><input type="checkbox" :checked="chosen.has(each.key)" :aria-label="'Choose ' + each.name" @change="toggle(each)"></td>
            <td><i class="dot" :style="{ background: colourOf(each.persona) }" :title="each.persona"/>{{ each.name }}</td>
            <td :title="each.why.replaceAll('`', '')">{{ spaced(each.doing) }}</td>
            <td>{{ !each.online ? '' : spaced(each.place) || each.at.join(', ') }}</td>
            <td><meter v-if="each.online" :value="each.health" low="0.4" high="0.7" optimum="1" :title="each.hits.join(' of ')"/></td>
            <td>{{ number(each.gold_an_hour) }}</td><td :class="{ bad: each.problems }" :title="each.problem">{{ each.problems || '' }}</td>
            <td :title="each.lastSaid">{{ each.lastSaid }}</td>
          </tr></tbody>
        </table></div>
      </div>
      <aside class="stack">
        <world-map ref="map" :people="people" :view="view" @person="toggle" @place="order = 'go'; detail = $event.id"/>
        <div v-for="each in told.length === 1 ? told : []" class="card details">
          <b>{{ each.name }}: {{ spaced(each.doing) }}</b><p><words :text="each.why"/></p>
          <p v-if="each.step">Step: <code>{{ each.step }}</code></p><p v-if="each.order">Order: <words :text="each.order"/></p>
          <p v-if="each.problem" class="bad"><words :text="each.problem"/></p><p v-for="line in each.said" class="quiet">“{{ line }}”</p>
        </div>
      </aside>
    </div>
  </template>
</template>
