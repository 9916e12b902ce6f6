const population = data.population;
const personas = [...new Set(data.snapshots.flatMap((snapshot) => column(3, snapshot.people)))].sort();
/** @param {number} hour */
const dayOf = (hour) => Math.floor(hour / 24) + 1;

/** @param {number} index */
function peopleAt(index) {
  return personas.map((persona) => {
    const people = data.snapshots[index].people.filter((person) => person[3] === persona);
    return { name: plain(persona), x: column(0, people), y: column(1, people), mode: "markers", marker: { size: 7, opacity: 0.75 },
      text: people.map((person) => plain(`${person[2]}: ${person[4]}`)), hoverinfo: "text" };
  });
}

/** @param {number} index */
function drawMap(index) {
  const places = { name: "places", x: column(1, data.places), y: column(2, data.places), text: column(0, data.places).map(plain),
    mode: "markers", marker: { symbol: "square-open", color: "#999", size: 9 }, hoverinfo: "text" };
  byId("time").textContent = `${data.days ? `day ${dayOf(index)}, ` : ""}${data.snapshots[index].time}`;
  draw("map", [...peopleAt(index), places], { height: 720, uirevision: "kept", yaxis: { autorange: "reversed", scaleanchor: "x" } });
}

function drawHours() {
  /** @param {{ time: string }[]} list */
  const byHour = (list) => {
    const step = list.length <= 24 ? 1 : 24 * Math.ceil(list.length / 240);
    const tickvals = [...list.keys()].filter((hour) => hour % step === 0);
    return { tickvals, ticktext: tickvals.map((hour) => (step > 1 ? `day ${dayOf(hour)}` : list[hour].time)) };
  };
  /** @param {"actual" | "target"} key */
  const share = (key) => ({ name: key, y: population.presence.map((hour) => Math.round(1000 * hour[key]) / 10) });
  draw("presence", [{ ...share("actual"), type: "bar" }, share("target")], { xaxis: byHour(population.presence) });
  const gold = [{ name: "in", y: column("gold_in", data.snapshots) }, { name: "out", y: column("gold_out", data.snapshots) }];
  draw("gold", gold, { xaxis: byHour(data.snapshots), yaxis: { rangemode: "tozero" } });
}

function drawPlaces() {
  const entries = Object.entries(population.places);
  const visited = entries.filter(([, place]) => place.most).sort((one, other) => one[1].mean - other[1].mean);
  /** @param {"mean" | "most" | "cap"} key */
  const trace = (key) => ({ name: key, y: column(0, visited).map(plain), x: visited.map(([, place]) => place[key]) });
  /** @param {"mean" | "most" | "cap"} key @param {string} symbol */
  const mark = (key, symbol) => ({ ...trace(key), mode: "markers", marker: { symbol, size: 9 } });
  draw("places", [{ ...trace("mean"), type: "bar", orientation: "h" }, mark("most", "circle"), mark("cap", "line-ns-open")],
    { height: 80 + 18 * visited.length, yaxis: { type: "category", automargin: true, dtick: 1 } });
  byId("empty").textContent = column(0, entries.filter(([, place]) => !place.most)).join(", ") || "None.";
}

function listTrades() {
  for (const trade of data.trades.slice(0, 500)) {
    const row = add(byId("trades"), "tr", "");
    for (const cell of trade) add(row, "td", String(cell).replaceAll("_", " "));
  }
  if (!data.trades.length) add(add(byId("trades"), "tr", ""), "td", "Nobody traded.");
}

/** @param {number} seconds */
function clockAt(seconds) {
  const [hours, minutes] = population.start.split(":").map(Number);
  const minute = Math.floor(60 * hours + minutes + seconds / 60) % 1440;
  return [Math.floor(minute / 60), minute % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

/** @param {string} name */
function showDay(name) {
  const lines = data.timelines[name] ?? [];
  const spans = lines.filter((line) => line[1] === "does");
  const activities = [...new Set(column(2, spans))];
  byId("strip").replaceChildren();
  byId("day").replaceChildren();
  spans.forEach(([began, , activity], index) => {
    const span = add(byId("strip"), "div", activity);
    span.title = `${clockAt(began)} ${activity}`;
    span.style.cssText = `flex: ${(spans[index + 1]?.[0] ?? endSeconds) - began} 0 0; overflow: hidden; line-height: 2;
      text-indent: 4px; color: #222; background: hsl(${activities.indexOf(activity) * 67} 55% 80%)`;
  });
  for (const [at, kind, words] of lines) {
    const row = add(byId("day"), "tr", "");
    add(row, "td", clockAt(at));
    add(row, "td", { does: words, says: `"${words}"`, trades: `trades ${words}`, dies: "dies" }[kind]).style.textAlign = "left";
  }
}

byId("run").textContent = runInWords();
showFigures({ characters: population.size, "online at most": population.most_online, "gold in": population.gold_in,
  "gold out": population.gold_out, "gold added a day": data.gold_added_a_day, problems: data.problems.length });
for (const problem of data.problems.slice(0, 200)) {
  addWords(byId("problems"), "li", `${duration(problem.at_s)}, ${problem.character}, ${problem.code}: ${problem.message}`);
}
if (!data.problems.length) add(byId("problems"), "li", "None.");
[drawHours, drawPlaces, listTrades].forEach((part) => part());
for (const name of Object.keys(data.timelines)) add(byId("whose"), "option", name);
byId("whose").onchange = () => showDay(inputById("whose").value);
showDay(inputById("whose").value);
inputById("slider").max = String(data.snapshots.length - 1);
byId("slider").oninput = () => drawMap(Number(inputById("slider").value));
if (data.snapshots.length) drawMap(0);
