<script lang="ts">
// The author meets a character as a player. The moves are all that is kept: each change plays them again from the start.
import { defineComponent, type PropType } from "vue";
import { call } from "@/calls";
import type { Goods, Move, Scene, Visit } from "@/calls/visiting";
import { linkTo, type Query } from "@/shared/links";
import { complain, notify } from "@/shared/notices";
import { filesOf, isOwn, refresh } from "@/shared/state";
import GoodsList from "@/visiting/GoodsList.vue";
import VisitorsPack from "@/visiting/VisitorsPack.vue";

let last: Visit | undefined;  // so that one can go and edit the character, and come back

function firstVisit(wanted?: string): Visit {
  const people = filesOf("persona"), named = people.find((each) => each.id === (wanted ?? last?.persona));
  const persona = (named ?? people.find((each) => isOwn(each.file)) ?? people[0]).id;
  return last?.persona === persona ? last : { persona, name: "Visitor", pack: { gold: 200 }, moves: [], hour: 12, stock: {} };
}

const withAmount = (goods: Goods, item: string, amount: number) => Object.fromEntries(Object.entries({ ...goods, [item]: amount }).filter(([, each]) => each > 0));

export default defineComponent({
  props: { query: { type: Object as PropType<Query>, required: true } },
  components: { GoodsList, VisitorsPack },
  data() {
    return {
      visit: firstVisit(this.query.name), scene: null as Scene | null, turn: Promise.resolve(true), waiting: 0,
      words: "", step: "", title: "", showsDetails: false,
    };
  },
  computed: {
    host() { return filesOf("persona").find((each) => each.id === this.visit.persona)?.name ?? ""; },
    story() { return this.scene?.story.filter((each) => this.showsDetails || !each.is_detail) ?? []; },
    isStuck() { return Boolean(this.scene?.mishap); },
  },
  mounted() { this.change(() => ({})); },
  methods: {
    /** Changes are made in turn. One that cannot be played is not made, and gives false. */
    change(how: (visit: Visit) => Partial<Visit>) {
      this.waiting++;
      return this.turn = this.turn.then(async () => {
        const visit = { ...this.visit, ...how(this.visit) }, scene = await call("play_visit", { visit }).catch(complain);
        this.waiting--;
        if (!scene) return false;
        last = this.visit = visit;
        this.scene = scene;
        await this.$nextTick();
        (this.$refs.story as HTMLElement | null)?.lastElementChild?.scrollIntoView({ block: "nearest" });
        return true;
      });
    },
    setHour(hour: number) { return this.change(() => ({ hour })); },
    move(...moves: Move[]) { return this.change((visit) => ({ moves: [...visit.moves, ...moves] })); },
    pack(whose: "pack" | "stock", item: string, amount: number) { return this.change((visit) => ({ [whose]: withAmount(visit[whose], item, amount) })); },
    take(step: string) { return this.move({ does: "step", words: step }); },
    // The box is free for the next line at once, and gets its words back if they would not do.
    async enter(box: "words" | "step") {
      const words = this[box].trim();
      this[box] = "";
      if (words && !await this.move({ does: box === "step" ? "step" : "say", words })) this[box] ||= words;
    },
    async keep() {
      await this.turn;
      const file = await call("keep_visit", { visit: this.visit, title: this.title });
      this.title = "";
      await refresh();
      notify("The visit is kept as a scenario. It passes.", { link: linkTo("edit", { file }) });
    },
  },
});
</script>

<template>
  <header>
    <h1>Visit</h1>
    <select :value="visit.persona" aria-label="Whom to visit" @change="goTo('visit', { name: textOf($event) })">
      <option v-for="each in filesOf('persona')" :value="each.id">{{ each.name || titled(each.id) }}</option></select>
    <select :value="visit.hour" aria-label="From what time of day" @change="setHour(Number(textOf($event)))">
      <option v-for="(_, each) in 24" :value="each">from {{ each }}:00</option></select>
    <button :disabled="!visit.moves.length" @click="change(({ moves }) => ({ moves: moves.slice(0, -1) }))">Take back</button>
    <button :disabled="!visit.moves.length" @click="change(() => ({ moves: [] }))">Start again</button>
  </header>
  <div class="split narrow-right fill">
    <div class="stack">
      <div ref="story" class="card story" role="log" aria-label="What happens">
        <p class="quiet">You stand beside {{ host }}, as a player. Time passes only when you do something.</p>
        <template v-for="(each, index) in story">
          <details v-if="each.why.length" class="quiet" :open="!story.slice(index + 1).some((later) => !later.is_detail)"><summary>{{ each.words }} Why?</summary>
            <ul><li v-for="reason in each.why"><words :text="reason"/></li></ul></details>
          <p v-else :class="{ quiet: each.is_detail }"><small>{{ each.time }}</small><span><words :text="each.words"/></span></p>
        </template>
      </div>
      <p v-if="isStuck" class="finding error"><words :text="scene?.mishap ?? ''"/> Take it back to go on.</p>
      <fieldset class="stack" :disabled="isStuck">
        <div v-if="scene && scene.offer !== null" class="card row">{{ scene.offer ? `You are offered ${scene.offer}.` : 'A trade window is open.' }}
          <button class="primary last" @click="take('accept the trade')">Accept</button><button @click="take('decline the trade')">Decline</button></div>
        <div v-if="scene?.is_invited" class="card row">You are invited to a party.
          <button class="primary last" @click="take('accept the invitation of character')">Join</button></div>
        <form class="row" @submit.prevent="enter('words')">
          <input v-model="words" class="wide" maxlength="128" placeholder="Say something" aria-label="What you say"><button class="primary">Say</button></form>
        <form class="row" @submit.prevent="enter('step')">
          <button type="button" @click="take('wait 30s')">Wait</button>
          <button type="button" @click="take('follow character for 1m')">Follow</button>
          <input v-model="step" class="wide" placeholder="Or any step, such as: go to a bank" aria-label="A step to take"><button>Do it</button></form>
      </fieldset>
    </div>
    <div class="stack">
      <p class="card" role="status"><progress v-if="waiting"/>
        <template v-else-if="scene">It is {{ timeOfDay(scene.time_of_day_s) }}. {{ host }} is {{ scene.distance > 1 ? `${scene.distance} tiles away` : 'beside you' }}<template v-if="scene.doing">, and follows the rule <b>{{ spaced(scene.doing) }}</b></template>.</template></p>
      <label><input v-model="showsDetails" type="checkbox"> Also show what {{ host }} does</label>
      <visitors-pack :now="scene?.pack ?? {}" :is-stuck="isStuck" @gave="(words, amount) => move({ does: 'give', words, amount })">
        <goods-list :goods="visit.pack" has="you came with" adder="Bring something else" @packed="(item, amount) => pack('pack', item, amount)"/></visitors-pack>
      <section class="card stack stock">
        <goods-list :goods="visit.stock" :has="`${host} starts with`" adder="Add to its stock" @packed="(item, amount) => pack('stock', item, amount)"/></section>
      <form class="card stack" @submit.prevent="keep">
        <label>Keep it as a test <input v-model="title" required placeholder="A name for the scenario" aria-label="Name of the scenario"></label>
        <button :disabled="!visit.moves.length || isStuck">Keep as a scenario</button></form>
    </div>
  </div>
</template>

<style scoped>
.story { flex: 1; overflow: auto; }
.stock { flex: none; }
.story details { margin: 0 0 8px 3.7em; }
.story summary { cursor: pointer; }
.story ul { margin: 2px 0; padding-left: 1.2em; font-size: 13px; }
.story p { display: flex; gap: 10px; }
.story small { flex: 0 0 3.6em; text-align: right; padding-top: 2px; }
fieldset { flex: none; border: 0; margin: 0; padding: 3px; min-width: 0; }
.wide { flex: 1; }
</style>
