import "leaflet/dist/leaflet.css";
import "../../../simulator/anima_simulator/inspect/report/look.css";
import "@/studio.css";
import "@/editing/forms.css";
import { createApp } from "vue";
import App from "@/App.vue";
import ConditionSentences from "@/editing/ConditionSentences.vue";
import Field from "@/editing/Field.vue";
import * as inTemplates from "@/shared/in_templates";
import { complain } from "@/shared/notices";
import { guardSecondClick } from "@/shared/second_clicks";
import TextBox from "@/shared/TextBox.vue";
import Words from "@/shared/Words.vue";

type InTemplates = typeof inTemplates;

declare module "vue" {
  interface ComponentCustomProperties extends InTemplates {}
  interface GlobalComponents { ConditionSentences: typeof ConditionSentences; Field: typeof Field; TextBox: typeof TextBox; Words: typeof Words }
}

const app = createApp(App);
history.replaceState(null, "", document.baseURI + location.hash);
Object.assign(app.config.globalProperties, inTemplates);
addEventListener("click", guardSecondClick, { capture: true });
app.config.errorHandler = complain;
app.component("Words", Words).component("TextBox", TextBox).component("Field", Field).component("ConditionSentences", ConditionSentences).mount("#app");
