<script lang="ts">
// The form for a new character: a name, a job, a home, and how it spends its day.
import { defineComponent } from "vue";
import { call } from "@/calls";
import { shared, refresh, filesOf } from "@/shared/state";
import { goTo } from "@/shared/links";
import { type Point, type Place } from "@/calls/content";
import { enterAll } from "@/shared/typing";
import { spaced } from "@/shared/wording";
import Picker from "@/shared/Picker.vue";
import WorldMap from "@/shared/WorldMap.vue";

export default defineComponent({
  components: { Picker, WorldMap },
  data: () => ({ name: "", job: "", home: "", homes: [] as string[], activities: {} as Record<string, number>, isBusy: false }),
  computed: {
    about() { return filesOf("profession").find((each) => each.id === this.job)?.about; },
    pins() {
      const shown = shared.places.filter((each) => each.id === this.home || this.homes.includes(each.id));
      return shown.map((each) => ({ id: each.id, at: each.at, faint: each.id !== this.home }));
    },
    view() { return shared.places.filter((each) => this.homes.includes(each.id)).map((each) => each.at); },
    total() { return Object.values(this.activities).reduce((sum, each) => sum + each, 0) || 1; },
  },
  watch: {
    async job(job: string) {
      const { home } = this, offer = await call("offer", { job }), isPicked = this.home !== home;
      if (job === this.job) Object.assign(this, offer, { home: isPicked ? this.home : offer.homes[0] ?? home });
    },
  },
  methods: {
    homesOffered() {
      const others = shared.places.filter((each) => !this.homes.includes(each.id)).map(({ id, town }) => ({ id, label: spaced(id), hint: town }));
      return [...this.homes.map((id) => ({ id, label: spaced(id), hint: "good for this job" })), ...others];
    },
    pickNear([x, y]: Point) {
      const gap = (place: Place) => Math.hypot(place.at[0] - x, place.at[1] - y);
      this.home = shared.places.reduce((best, each) => (gap(each) < gap(best) ? each : best)).id;
    },
    async create() {
      this.isBusy = true;
      try {
        await enterAll();
        const file = await call("new_character", { name: this.name, job: this.job, home: this.home, activities: this.activities });
        await refresh();
        goTo("edit", { file });
      } finally {
        this.isBusy = false;
      }
    },
  },
});
</script>

<template>
  <header><div><h1>A new character</h1><span class="quiet">All of this can be changed later.</span></div></header>
  <div class="split fill narrow-left">
    <form class="card stack" @submit.prevent="create">
      <label>Name <input v-model="name" required pattern="[A-Za-z][A-Za-z .'\-]{1,15}" title="2 to 16 plain letters and spaces, as the game allows"></label>
      <label>Job <select v-model="job" required aria-label="Job">
        <option v-for="each in filesOf('profession')" :value="each.id">{{ titled(each.id) }}</option></select></label>
      <small v-if="about"><words :text="about"/></small>
      <label>Home <picker :shown="spaced(home)" :load="homesOffered" is-menu required aria-label="Home" @picked="home = $event"/></label>
      <small v-if="home && homes.length && !homes.includes(home)" class="caution">This job may find no work near there. The pins mark homes where it will.</small>
      <small v-else-if="job && !homes.length">Choose a home near its work and its buyers, or click the map.</small>
      <small v-else>Or click the map. The pins mark homes that have work and buyers near.</small>
      <b v-if="Object.keys(activities).length">Its day</b>
      <label v-for="(weight, activity) in activities" class="share"><span>{{ titled(activity) }}</span>
        <input v-model.number="activities[activity]" type="range" min="0" max="100"><output>{{ Math.round(100 * weight / total) }}%</output></label>
      <button class="primary" :disabled="isBusy">{{ isBusy ? 'Making it…' : 'Make this character' }}</button>
    </form>
    <world-map :pins="pins" :view="view" @place="home = $event.id" @spot="pickNear"/>
  </div>
</template>
