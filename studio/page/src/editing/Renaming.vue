<script lang="ts">
// Asks for the new name of a file or a rule, and shows all that would change before it does.
import { defineComponent, type PropType } from "vue";
import { call } from "@/calls";
import { type Renaming } from "@/calls/keeping";
import { shared } from "@/shared/state";
import { titled } from "@/shared/wording";
import Differences from "@/editing/Differences.vue";
import StillRunning from "@/running/StillRunning.vue";

export default defineComponent({
  // Without a `rule`, it is the file that is renamed. `saveFirst` answers false if it could not.
  props: {
    file: { type: String, required: true },
    rule: { type: String, required: true },
    old: { type: String, required: true },
    isChanged: { type: Boolean },
    saveFirst: { type: Function as PropType<() => Promise<boolean>>, required: true },
  },
  emits: ["renamed", "closed"],
  components: { Differences, StillRunning },
  data() { return { name: this.old, planned: null as Renaming & { name: string } | null, refusal: "", isBusy: false }; },
  computed: {
    plan() { return this.planned?.name === this.name ? this.planned : null; },
    mentions() {
      return (this.plan?.files ?? []).filter((each) => each.settings.length).map(({ file, settings }) => {
        const entry = shared.files?.find((each) => each.file === file);
        const under = settings.map((path) => path.filter((key) => typeof key === "string").map(titled).join(" › "));
        return `${entry?.name || titled(entry?.id ?? file)}: ${[...new Set(under)].join("; ")}`;
      });
    },
  },
  mounted() {
    this.$el.showModal();
    (this.$refs.name as HTMLInputElement).select();
  },
  methods: {
    async go() {
      if (this.isBusy) return;
      const { file, rule, name, plan } = this;
      [this.isBusy, this.refusal] = [true, ""];
      try {
        if (!await this.saveFirst()) this.$emit("closed");
        else if (plan) this.$emit("renamed", await call("rename", { file, rule, name }));
        else this.planned = { ...await call("plan_renaming", { file, rule, name }), name };
      } catch (error) {
        this.refusal = (error as Error).message;
      }
      this.isBusy = false;
    },
  },
});
</script>

<template>
  <dialog class="card" aria-label="Rename" @close="$emit('closed')">
    <form class="stack" @submit.prevent="go">
      <h2>Rename {{ rule ? 'the rule' : 'the file' }} {{ old }}</h2>
      <still-running v-if="!rule" :file="file" is-renaming/>
      <label>New name <input ref="name" v-model="name" required autocomplete="off"></label>
      <small>Whatever refers to it is changed to match. {{ isChanged ? 'Your changes to this file are saved first.' : '' }}</small>
      <p v-if="refusal" class="finding error" role="alert"><words :text="refusal"/></p>
      <template v-if="plan">
        <p>“{{ titled(old) }}” becomes “{{ titled(name) }}”{{ mentions.length ? ', and is changed here:' : '. Nothing else refers to it.' }}</p>
        <ul v-if="mentions.length"><li v-for="each in mentions">{{ each }}</li></ul>
        <details><summary>The lines that change</summary><differences :files="plan.files" folds-whole/></details>
        <p v-for="note in plan.notes" class="finding"><words :text="note"/></p>
      </template>
      <div class="row"><button class="primary" :disabled="name === old">{{ isBusy ? 'Looking…' : plan ? 'Rename' : 'Show what changes' }}</button>
        <button type="button" class="last" @click="$emit('closed')">Cancel</button></div>
    </form>
  </dialog>
</template>
