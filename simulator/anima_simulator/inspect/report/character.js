const character = data.character;
const TIMED_CHARTS = ["timeline", "gold", "load", "skills"];
/** @param {string} id */
const chartById = (id) => /** @type {Chart} */ (byId(id));

function timeAxis() {
  const step = [1, 5, 10, 30, 60, 120, 360, 720, 1440].find((each) => minutes(endSeconds) / each <= 10) || 14400;
  const ticks = Array.from({ length: Math.floor(minutes(endSeconds) / step) + 1 }, (_, index) => index * step);
  return { range: [0, minutes(endSeconds)], tickvals: ticks, ticktext: ticks.map((tick) => duration(tick * 60)) };
}

/** @param {string} name @param {number[]} seconds @param {number[]} y */
function line(name, seconds, y) {
  const text = seconds.map(duration);
  return { name: plain(name), x: seconds.map(minutes), y, text, mode: "lines", line: { width: 1.5 }, hovertemplate: "%{text}: %{y:,}" };
}

function drawHeader() {
  byId("run").textContent = `${character.persona}, ${runInWords()}`;
  const figures = {
    "gold earned": character.gold_earned.toLocaleString("en"), "gold spent": character.gold_spent.toLocaleString("en"),
    stuck: duration(character.stuck_seconds), lingering: duration(character.lingering_seconds),
    deaths: character.deaths, problems: data.problems.length,
  };
  showFigures(figures);
  for (const problem of data.problems) {
    const item = add(byId("problems"), "li");
    add(item, "button", duration(problem.at_s)).onclick = () => show(problem.at_s);
    addWords(item, "span", `${problem.code}: ${problem.message}`);
  }
}

function drawTimeline() {
  const activities = [...new Set(data.spans.map((span) => span.activity))];
  const traces = activities.map((activity) => {
    const spans = data.spans.filter((span) => span.activity === activity);
    return {
      type: "bar", orientation: "h", base: spans.map((span) => minutes(span.from)),
      x: spans.map((span) => minutes(span.to - span.from)), y: spans.map(() => plain(activity)),
      hovertext: spans.map((span) => `${duration(span.from)} ${plain(span.rule)}`), hoverinfo: "text", marker: { line: { width: 0 } },
    };
  });
  const yaxis = { type: "category", automargin: true, autorange: "reversed", fixedrange: true };
  draw("timeline", traces, { height: 60 + 32 * activities.length, barmode: "overlay", showlegend: false, xaxis: timeAxis(), yaxis });
}

// The places that the route passes most closely get their labels first. The rest show theirs under the pointer.
function labelsThatFit() {
  const [west, north, east, south] = data.view;
  const pixels = Math.min(420 / (east - west), 440 / (south - north));
  /** @type {Spot[]} */
  const labelled = [];
  /** @param {Spot} place */
  const gap = ([, x, y]) => Math.min(...data.samples.map((sample) => Math.hypot(sample[1] - x, sample[2] - y)));
  /** @param {Spot} one @param {Spot} other */
  const collide = (one, other) =>
    pixels * Math.abs(one[2] - other[2]) < 18 && pixels * Math.abs(one[1] - other[1]) < 3 * (one[0].length + other[0].length);
  for (const { place } of data.places.map((each) => ({ gap: gap(each), place: each })).sort((one, other) => one.gap - other.gap)) {
    if (!labelled.some((other) => collide(place, other))) labelled.push(place);
  }
  return data.places.map((place) => (labelled.includes(place) ? plain(place[0]) : ""));
}

function drawMap() {
  const [west, north, east, south] = data.view;
  /** @param {[number, number][]} list */
  const points = (list) => ({ x: column(0, list), y: column(1, list) });
  const images = [{
    source: data.ground, layer: "below", xref: "x", yref: "y", x: west - 0.5, y: north - 0.5,
    sizex: east - west + 1, sizey: south - north + 1, sizing: "stretch",
  }];
  draw("map", [
    { name: "last 2 minutes", x: [], y: [], mode: "lines", line: { width: 3, color: COLOURS[1] }, hoverinfo: "skip", zorder: 1 },
    { name: "now", x: [], y: [], mode: "markers", marker: { size: 13, color: COLOURS[5] }, hoverinfo: "skip", zorder: 2 },
    { name: "route", x: column(1, data.samples), y: column(2, data.samples), mode: "lines", line: { width: 1, color: "rgba(0,114,178,.35)" },
      customdata: column(0, data.samples), text: column(0, data.samples).map(duration), hoverinfo: "text" },
    { name: "failure", ...points(data.failed_at), mode: "markers", marker: { symbol: "x", color: "#b00020" }, hoverinfo: "skip" },
    { x: column(1, data.places), y: column(2, data.places), text: labelsThatFit(), mode: "markers+text",
      hovertext: column(0, data.places).map(plain), textposition: "top center", textfont: { size: 10 },
      marker: { color: "#444", size: 5 }, hoverinfo: "text", showlegend: false },
  ], { height: 520, images, xaxis: { range: [west, east], showgrid: false }, yaxis: { range: [south, north], scaleanchor: "x", showgrid: false } });
  chartById("map").on("plotly_click", (event) => event.points[0].customdata !== undefined && show(event.points[0].customdata));
}

function drawCurves() {
  const times = column(0, data.samples), fromZero = () => ({ xaxis: timeAxis(), yaxis: { rangemode: "tozero" } });
  const wealth = data.samples.map((sample) => sample[3] + sample[4]);
  draw("gold", [line("pack and bank", times, wealth), line("pack", times, column(3, data.samples))], fromZero());
  draw("load", [line("load", times, column(5, data.samples))], fromZero());
  const skills = Object.keys(character.skills).map((skill) =>
    line(skill, column(0, data.skills), data.skills.map(([, values]) => values[skill] || 0)));
  draw("skills", skills, { ...fromZero(), showlegend: true });
}

function drawMix() {
  const entries = Object.entries(character.activities);
  /** @param {string} name @param {string} color */
  const bars = (name, color) => ({
    type: "bar", name, marker: { color }, x: entries.map(([activity]) => plain(activity)),
    y: entries.map(([, shares]) => Math.round(1000 * shares[name]) / 10), texttemplate: "%{y}", textposition: "outside", cliponaxis: false,
  });
  draw("mix", [bars("target", "#b8c0c8"), bars("actual", COLOURS[0]), bars("lingering", COLOURS[4])], { xaxis: { type: "category" } });
}

function drawFailures() {
  if (!data.failures.length) {
    byId("failures").textContent = "No procedure failed.";
    return;
  }
  const traces = [...new Set(column(1, data.failures))].map((place) => {
    const here = data.failures.filter((failure) => failure[1] === place);
    return { type: "bar", orientation: "h", name: plain(place), y: column(0, here).map(plain), x: column(2, here) };
  });
  const height = 110 + 26 * new Set(column(0, data.failures)).size;
  draw("failures", traces, { height, barmode: "stack", showlegend: true, yaxis: { type: "category", automargin: true, categoryorder: "total ascending" } });
}

/** @param {number} seconds */
function showWhy(seconds) {
  const why = data.whys.findLast(([time]) => time <= seconds) || data.whys[0];
  byId("why").replaceChildren();
  if (!why) return;
  byId("headline").textContent = `At ${duration(why[0])}, ${data.texts[why[1]]}.`;
  for (const number of why[2]) {
    const [rule, words, facts, source, look] = data.rows[number].map((text) => data.texts[text]);
    const row = add(byId("why"), "div");
    row.className = look;
    add(row, "small", source);
    add(row, "b", rule);
    addWords(row, "p", words);
    if (facts) add(row, "p", `At that moment, ${facts}.`).className = "quiet";
    const place = look && data.chosen_places.findLast(([time, chooser]) => time <= seconds && chooser === why[3]);
    if (place) addWords(row, "p", `At ${duration(place[0])}: ${data.texts[place[2]]}`);
  }
}

/** @param {number} time */
function show(time) {
  const seconds = Math.min(Math.max(Math.ceil(time), 0), endSeconds);
  inputById("slider").value = String(seconds);
  byId("time").textContent = duration(seconds);
  showWhy(seconds);
  const past = data.samples.filter(([at], index) => at <= seconds || !index);
  const recent = past.filter(([at]) => at > seconds - 120), now = past.slice(-1);
  Plotly.restyle("map", { x: [column(1, recent), column(1, now)], y: [column(2, recent), column(2, now)] }, [0, 1]);
  const x = minutes(seconds);
  for (const id of TIMED_CHARTS) {
    Plotly.relayout(id, { shapes: [{ type: "line", x0: x, x1: x, yref: "paper", y0: 0, y1: 1, line: { color: COLOURS[5], width: 2 } }] });
  }
}

// Plotly reports only clicks on a mark, and a click between two marks is a moment too.
/** @param {Chart} chart */
function followClicks(chart) {
  /** @type {number | null} */
  let pressedAt = null;
  chart.addEventListener("pointerdown", (event) => { pressedAt = event.clientX; });
  document.addEventListener("pointerup", (event) => {
    const still = pressedAt !== null && Math.abs(event.clientX - pressedAt) < 4;
    pressedAt = null;
    const box = /** @type {Element} */ (chart.querySelector(".nsewdrag")).getBoundingClientRect();
    const across = (event.clientX - box.left) / box.width, [from, to] = chart.layout.xaxis.range;
    if (still && across >= 0 && across <= 1 && event.clientY >= box.top) show(60 * (from + across * (to - from)));
  });
}

[drawHeader, drawTimeline, drawMap, drawCurves, drawMix, drawFailures].forEach((part) => part());
TIMED_CHARTS.map(chartById).forEach(followClicks);
inputById("slider").max = String(endSeconds);
byId("slider").oninput = () => show(Number(inputById("slider").value));
show(0);
