// A command's advice names its options. In the page, each is a box with a label.
const BOXES: [option: RegExp, box: string][] = [
  [/put `server: (.*?)` in anima\.yaml/gi, "choose $1 under “Kind of server and era”"],
  [/add --moved/g, "tick “My server has moved to this address”"],
  [/of --no-enter/g, "“Enter the world” was not ticked"],
  [/--minutes is 0/g, "“Walk round and look” was not ticked"],
  [/To apply this, add --write/g, "To apply this, press “Correct the simulator”"],
  [/To end that, type: anima tell \S+ resume/g, "To end that, press Resume."],
  [/Stop that run first\. To share a population.*/g, "End that run first."],
  [/ \(process \d+ on [^)]*\)/g, ""],
  [/the server's stream has stalled/g, "the server has stopped answering"],
  [/`gold_a_day` in the population, or in the settings/g, "“Gold a day” in the population, or “Most gold a day” on the Server page"],
  [/--maps/g, "“Map files”"],
  [/--host/g, "“Address”"],
  [/--account/g, "“Account”"],
  [/--node/g, "“Node”"],
  [/--store(?!d)/g, "the setting “Store”"],
  [/try `anima doctor`/g, "press Check on the Server page"],
  [/ (Press Ctrl-C to log out at once|Ctrl-C ends it early|Run `anima lint` for more)\./g, ""],
];

export const WAITING = "Waiting for the server";  // how a run begins to say so
export const inPageWords = (text: string) => BOXES.reduce((words, [option, box]) => words.replace(option, box), text);
