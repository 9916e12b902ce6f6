<script lang="ts">
// Asks before a file is deleted, and names the files that need it.
import { defineComponent } from "vue";
import { call } from "@/calls";
import { type Users } from "@/calls/keeping";
import StillRunning from "@/running/StillRunning.vue";

export default defineComponent({
  props: { file: { type: String, required: true } },
  components: { StillRunning },
  emits: ["confirmed", "closed"],
  data: () => ({ users: null as Users | null }),
  async mounted() {
    this.$el.showModal();
    this.users = await call("users", { file: this.file });
  },
});
</script>

<template>
  <dialog class="card" aria-label="Delete" @close="$emit('closed')">
    <div class="stack">
      <h2>Delete {{ file }}?</h2>
      <still-running :file="file"/>
      <p v-if="!users" role="status"><progress/> Looking for what uses it…</p>
      <div v-else-if="users.files.length" class="finding error">These use it, and will have mistakes without it:
        <div v-for="each in users.files"><a :href="linkTo('edit', { file: each })">{{ each }}</a></div></div>
      <p v-else-if="users.has_twin">Whatever uses it will go back to the one that comes with Anima.</p>
      <p v-else>No other file names it.</p>
      <small>You can bring it back from History.</small>
      <div class="row"><button @click="$emit('closed')">Keep it</button>
        <button class="delete last" :disabled="!users" @click="$emit('confirmed')">{{ users?.files.length ? 'Delete anyway' : 'Delete' }}</button></div>
    </div>
  </dialog>
</template>
