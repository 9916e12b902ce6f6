"use strict";
/* exported inputById, minutes, column, showFigures, runInWords */
/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));
/** @type {RunData & CharacterData & CrowdData} */
const data = JSON.parse(byId("data").textContent);
const endSeconds = Math.round(data.hours * 3600);
const COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#8c6d31", "#666666"];

// Plotly reads a few HTML tags in labels, and an author's text must stay text.
/** @param {unknown} text */
const plain = (text) => String(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
/** @param {number} seconds */
const minutes = (seconds) => seconds / 60;
/** @type {<Row, Key extends keyof Row>(key: Key, rows: Row[]) => Row[Key][]} */
const column = (key, rows) => rows.map((row) => row[key]);

/** @param {number} seconds */
function duration(seconds) {
  const whole = Math.floor(seconds);
  const parts = [[Math.floor(whole / 3600), "h"], [Math.floor(whole / 60) % 60, "m"], [whole % 60, "s"]];
  return parts.filter(([number]) => number).map((part) => part.join("")).join("") || "0s";
}

/** @param {HTMLElement} parent @param {string} tag */
function add(parent, tag, text = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text }));
}

// A message marks a name by putting it between backticks.
/** @param {HTMLElement} parent @param {string} tag @param {string} words */
function addWords(parent, tag, words) {
  const element = add(parent, tag);
  words.split("`").forEach((part, index) => add(element, index % 2 ? "code" : "span", part));
  return element;
}

/** @param {string} id @param {object[]} traces */
function draw(id, traces, layout = {}) {
  const common = {
    height: 250, margin: { l: 50, r: 10, t: 10, b: 35 }, colorway: COLOURS, font: { family: "system-ui, sans-serif" },
    paper_bgcolor: "transparent", plot_bgcolor: "#fff", legend: { orientation: "h", y: 1, yanchor: "bottom" },
  };
  Plotly.react(id, traces, { ...common, ...layout }, { displayModeBar: false, responsive: true });
}

/** @param {Record<string, string | number>} figures */
function showFigures(figures) {
  const counts = [data.decisions.rules, data.decisions.small, data.decisions.large];
  const total = Math.max(counts.reduce((sum, count) => sum + count), 1);
  const models = {
    "decided by rules": `${Math.round(1000 * counts[0] / total) / 10}%`,
    "questions an hour for models": Math.round(data.model_calls_an_hour.small + data.model_calls_an_hour.large),
  };
  for (const [label, value] of Object.entries({ ...figures, ...models })) {
    const figure = add(byId("figures"), "div");
    add(figure, "b", value.toLocaleString("en"));
    add(figure, "span", label).className = "quiet";
  }
}

function runInWords() {
  return `${duration(endSeconds)}, seed ${data.seed}, digest ${data.digest.slice(0, 12)}, ${data.speed}`;
}

function showDays() {
  const { days } = data;
  if (!days) return;
  byId("by-day").hidden = false;
  /** @param {Day} day */
  const name = (day) => (day.whole ? `${day.day}` : `${day.day} (only ${duration(Math.round(day.hours * 3600))})`);
  for (const day of days) {
    const row = add(byId("days"), "tr");
    add(row, "td", name(day));
    for (const key of /** @type {const} */ (["gold_earned", "gold_spent", "gained", "deaths", "problems"])) {
      add(row, "td", Object.values(day[key]).reduce((sum, each) => sum + each, 0).toLocaleString("en"));
    }
  }
  const traces = Object.keys(days[0].gold_earned).map((persona) => (
    { type: "bar", name: plain(persona), x: days.map(name), y: days.map((day) => day.gold_earned[persona]) }));
  draw("earned", traces, { height: 320, barmode: "stack", xaxis: { type: "category" }, yaxis: { title: { text: "gold earned" }, automargin: true } });
}

/** @param {Analysis} analysis */
function showAnalysis({ findings, yields }) {
  for (const finding of findings) {
    const item = addWords(byId("findings"), "li", finding.message);
    const examples = finding.examples.map((each) => `${each.character} at ${duration(each.at_s)}`).join(", ");
    const cost = `Costs about ${duration(finding.seconds_lost)}, or ${finding.gold_lost.toLocaleString("en")} gold.`;
    add(item, "div", `${cost}${examples && ` For example: ${examples}.`}`).className = "quiet";
  }
  if (!findings.length) add(byId("findings"), "p", "Nothing stands out.");
  /** @type {Record<string, string>} */
  const columns = { place: "Place", procedure: "Procedure", tries: "Tries", gold_a_try: "Gold a try", gold_an_hour: "Gold an hour" };
  for (const row of [columns, ...yields]) {
    const line = add(byId("yields"), "tr");
    for (const key in columns) add(line, row === columns ? "th" : "td", row[key].toLocaleString("en"));
  }
}

showDays();
showAnalysis(data.analysis);
