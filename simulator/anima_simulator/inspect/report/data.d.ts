// What page_data.py hands to the scripts. A page has the parts of its own kind.
type Sample = [second: number, x: number, y: number, gold: number, banked: number, load: number];
type Spot = [name: string, x: number, y: number];
type ByPersona = Record<string, number>;

interface Day {
  day: number; whole: boolean; hours: number;
  gold_earned: ByPersona; gold_spent: ByPersona; gained: ByPersona; deaths: ByPersona; problems: ByPersona;
}

interface Analysis {
  rows: number;
  character_hours: number;
  findings: { message: string; seconds_lost: number; gold_lost: number; examples: { character: string; at_s: number }[] }[];
  yields: Record<string, string | number>[];
}

interface RunData {
  hours: number; seed: number; digest: string; speed: string; days?: Day[]; analysis: Analysis; places: Spot[];
  decisions: { rules: number; small: number; large: number };
  model_calls_an_hour: { small: number; large: number };
  problems: { at_s: number; character: string; code: string; message: string }[];
}

interface CharacterData {
  character: {
    persona: string; gold_earned: number; gold_spent: number; stuck_seconds: number; lingering_seconds: number; deaths: number;
    skills: Record<string, unknown>; activities: Record<string, Record<string, number>>;
  };
  samples: Sample[];
  spans: { from: number; to: number; activity: string; rule: string }[];
  view: [west: number, north: number, east: number, south: number];
  ground: string;
  failed_at: [x: number, y: number][];
  failures: [procedure: string, place: string, count: number][];
  skills: [second: number, values: Record<string, number>][];
  whys: [second: number, headline: number, rows: number[], rule: number][];
  chosen_places: [second: number, rule: number, words: number][];
  rows: number[][];
  texts: string[];
}

interface CrowdData {
  population: {
    start: string; size: number; most_online: number; gold_in: number; gold_out: number;
    presence: { time: string; actual: number; target: number }[];
    places: Record<string, { mean: number; most: number; cap: number }>;
  };
  snapshots: { time: string; gold_in: number; gold_out: number; people: [x: number, y: number, name: string, persona: string, doing: string][] }[];
  trades: (string | number)[][];
  timelines: Record<string, [second: number, kind: "does" | "says" | "trades" | "dies", words: string][]>;
  gold_added_a_day: number;
}

// The little of Plotly that is used.
interface Chart extends HTMLElement {
  layout: { xaxis: { range: [number, number] } };
  on(name: "plotly_click", listener: (event: { points: { customdata?: number }[] }) => void): void;
}

declare const Plotly: {
  react(id: string, traces: object[], layout: object, options: object): void;
  restyle(id: string, changes: object, traces: number[]): void;
  relayout(id: string, changes: object): void;
};
