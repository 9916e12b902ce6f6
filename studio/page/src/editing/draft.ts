// A file while it is being changed. The text is the truth. Whatever changes it waits its turn, so that no late answer
// can undo a later change, and the studio is sent each new text, so that it outlasts the page.
import { markRaw } from "vue";
import { call, Conflict } from "@/calls";
import { type Action, type Form, type Path, type Saved, type Value } from "@/calls/editing";
import { isClash, merged } from "@/editing/merging";
import { complain, notify } from "@/shared/notices";
import { isOwn, shared } from "@/shared/state";
import { beingTyped, enterAll } from "@/shared/typing";

let turns: Promise<unknown> = Promise.resolve();  // of every draft, so that one is put away before the next is opened

export class Draft {
  readonly file: string;
  saved: Saved = { text: "", stamp: "" };
  text = "";
  form: Form | null = null;
  /** The file as another program has saved it, while that clashes with this draft. */
  outside: Saved | null = null;
  isMissing = false;
  waiting = 0;
  /** Edits on their way that will give the entries of a list other numbers. */
  shifting = 0;
  /** A part of the form may have a question to put first. */
  mayBeSaved = async () => true;

  constructor(file: string) { this.file = file; }

  get isMoving() { return beingTyped.size + this.waiting > 0; }
  get isChanged() { return this.text !== this.saved.text || this.isMoving; }
  get pieces() { return this.outside ? merged(this.saved.text, this.text, this.outside.text) : []; }

  private inTurn<T>(task: () => Promise<T>) {
    const done = turns.then(task);
    turns = done.catch(() => null);
    return done;
  }

  /** All that was typed is in the text. One click can make several edits, each asked for when the last is done. */
  async settled() {
    await enterAll();
    for (let last; last !== turns;) await (last = turns);
  }

  open() {
    return this.inTurn(async () => {
      const { saved, draft } = await call("open_file", { file: this.file });
      this.isMissing = !saved && !draft;
      if (this.isMissing) return;
      const base = draft?.base ?? saved?.text ?? "";
      [this.saved, this.text] = [{ text: base, stamp: base === saved?.text ? saved.stamp : "" }, draft?.text ?? base];
      await this.meet(saved);
      await this.redraw();
    });
  }

  /** Takes in what other programs have done to the file. */
  catchUp() { return this.inTurn(async () => this.meet((await call("open_file", { file: this.file })).saved)); }

  private async meet(found: Saved | null) {
    this.outside = null;
    if (!found) this.saved.stamp = "";  // Save will make it again
    if (!found || found.stamp === this.saved.stamp) return;
    const pieces = merged(this.saved.text, this.text, found.text);
    if (pieces.some(isClash)) {
      this.outside = found;
      return;
    }
    if (this.text !== this.saved.text) notify("The file was changed outside this page. Those changes and yours are both here.");
    this.saved = found;
    await this.take(pieces.join("\n"));
  }

  /** `text` has the author's pick for each clash. What was not picked is in the history, or will be at the next save. */
  resolve(text: string) {
    const { file, text: mine, outside } = this;
    if (!outside) return;
    [this.saved, this.outside] = [outside, null];
    this.type(text);
    return this.inTurn(() => Promise.all([call("discard", { file, text: mine }), this.redraw()]));
  }

  /** From the YAML editor, which must never wait. */
  type(text: string) {
    if (text === this.text) return;
    this.text = text;
    this.inTurn(async () => text === this.text && this.keep()).catch(complain);
    shared.unsaved = true;
  }

  private async take(text: string) {
    this.text = text;
    await Promise.all([this.keep(), this.redraw()]);
  }

  private async keep() {
    const { file, text, saved } = this;
    if (!isOwn(file)) return;
    shared.unsaved = true;
    await call("keep_draft", { file, base: saved.text, text });
    shared.unsaved = text !== this.text;
    shared.drafts = [...shared.drafts.filter((each) => each !== file), ...(text === saved.text ? [] : [file])].sort();
  }

  private async redraw() { this.form = markRaw(await call("form", { file: this.file, text: this.text })); }
  redrawn() { return this.inTurn(() => this.redraw()); }

  /** Puts a whole text in place of `old`, unless the draft has moved on from that. */
  replace(old: string, text: string) {
    return this.inTurn(async () => {
      if (this.text !== old) throw new Error("The file has been changed meanwhile, so it is left as it is.");
      await this.take(text);
    });
  }

  /** Returns the text before and after, unless the edit was refused. */
  async edit(action: Action, path: Path, value: Value = null) {
    const shifts = ["remove", "move"].includes(action) && typeof path.at(-1) === "number" ? 1 : 0;
    this.waiting++;
    this.shifting += shifts;
    const made = await this.inTurn(async () => {
      const before = this.text, latest = path.reduce<Value>((inner, key) => inner?.[key], this.form?.values);
      await this.take(await call("edited", { text: this.text, action, path, value: typeof value === "function" ? await value(latest) : value }));
      return { before, after: this.text };
    }).catch(complain);
    this.waiting--;
    this.shifting -= shifts;
    return made;
  }

  /** False if there is a clash to settle first, or the author has thought better of it. */
  async save() {
    await this.settled();
    if (!await this.mayBeSaved()) return false;
    const write = async () => { this.saved = await call("save", { file: this.file, text: this.text, stamp: this.saved.stamp }); };
    return this.inTurn(async () => {
      try {
        await write();
      } catch (error) {
        if (!(error instanceof Conflict)) throw error;
        await this.meet((await call("open_file", { file: this.file })).saved);
        if (this.outside) return false;
        await write();
      }
      this.outside = null;
      await this.keep();
      return true;
    });
  }

  /** Back to the file as it is saved. Returns the text that was given up. */
  async discard() {
    await this.settled();
    return this.inTurn(async () => {
      const { file, text } = this;
      if (text !== this.saved.text) await call("discard", { file, text });
      [this.saved, this.outside] = [this.outside ?? this.saved, null];
      await this.take(this.saved.text);
      return text;
    });
  }
}
