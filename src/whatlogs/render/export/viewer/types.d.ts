// What `render/export/viewer_data.py` gives the viewer. All logic and wording is done there.
// Every string may hold the puzzle's own characters. Positions count from 0; a `number` is for showing, from 1.

/** A position in `ViewerData.texts`. Steps repeat the same few names and sentences. */
export type TextId = number;

/** A position in `files`, then the first line and column, then the last. Columns are UTF-16 units. */
export type Place = [file: number, line: number, column: number, endLine: number, endColumn: number];

export interface ViewerData {
  language: string;
  /** The puzzle's file name. */
  name: string;
  /** The sentences of `wording/<language>/viewer.py`, by key, with their `{placeholders}` unfilled. */
  labels: Record<string, string>;
  /** What to know before guessing, such as the clicks. It gives no answer away. */
  setting: string[];
  /** The puzzle first, then its page, prelude and other files. */
  files: CodeFile[];
  /** One for each order of each group of runtimes that agree. Never empty. */
  tabs: Tab[];
  /** The explanation of every rule that is named anywhere else. */
  rules: Record<string, string>;
  texts: string[];
  guess: GuessSyntax;
}

export interface CodeFile {
  name: string;
  /** "Source", "Page" or "Prelude". */
  title: string;
  /** Every line, so that `lines[n]` is line n + 1, as sentences number it. */
  lines: CodeLine[];
}

export interface CodeLine {
  tokens: Token[];
  /** "always": a directive, or a blank line around the code. "spoiler": it holds only comments. */
  hidden?: "always" | "spoiler";
}

/** A kind is "" or a class such as "keyword", "string" or "number". Any comment may tell the answer, so each is a
 * "spoiler", to show only with the answer. A "directive" is never shown. Both still count in columns. */
export type Token = [text: string, kind: string];

export interface Tab {
  /** As in `#tab=node-2&step=14`, where the step is a `Step.number`. */
  id: string;
  /** Tabs of one group are orders of the same runtimes, and are adjacent. */
  group: number;
  /** The group's runtimes: "node, node-esm". */
  runtime: string;
  /** Which runtime's steps these are. */
  runtimeNote: string;
  /** "Output", or which order of a race this is. */
  title: string;
  /** The queues that the run uses. `kind` is microtask, tick, task, frame, timers, poll, check or close. */
  queues: { kind: string; title: string }[];
  /** The threads' names. There is one unless the puzzle starts workers. */
  agents: string[];
  /** Never empty. */
  steps: Step[];
  /** Of a long run, only the first and last steps are kept. This counts them all. */
  totalSteps: number;
  /** `step` is the first after those that are left out. */
  gap: { step: number; text: string } | null;
  /** Tables that steps point into. */
  lists: List[];
  scopes: Scope[];
  iterations: { step: number; number: number; title: string }[];
  /** For a timeline. `lane` is "script" or a queue's kind. It tells the order, so draw none past the current step. */
  jobs: { id: string; lane: string; agent: number; first: number; last: number; label: TextId; name: TextId }[];
  /** The console, in order. */
  lines: Line[];
  /** Said in place of the output if no line is printed, or else "". */
  nothing: string;
  /** Doubts and assumptions, to show with the answer. */
  notes: string[];
  /** The short answer. Only the likeliest order of a group has one. */
  summary: Point[];
  /** Where this tab parts from the first, or for a later order from its group's first. The first tab has none. */
  parting: Parting | null;
  /** Null if the output is too long or endless to be guessed. */
  expected: Expected | null;
}

export interface Step {
  number: number;
  /**
   * Equal in two tabs where the same thing happens, and unique within a tab. To change tab, look for the current
   * step's key there, or else for that of the nearest step before it.
   */
  key: number;
  /** waiting, queued, started, ended, cancelled, called, returned, settled, printed, uncaught, … */
  kind: string;
  time: TextId;
  place: Place | null;
  what: TextId;
  /** The text may be "". It does not hold the rule's name. */
  why: TextId;
  rule?: string;
  /** The `Item` id of the job that this step moves. */
  job?: string;
  /** The thread that acts: a position in `agents` and in `lanes`. */
  agent: number;
  /** For each agent, positions in `Tab.lists`: the stack (innermost first), each of `Tab.queues`, then what waits. */
  lanes: number[][];
  /** A position in `Tab.scopes`, while the puzzle's code runs. */
  scope?: number;
}

/** A job keeps its id from waiting to its queue to the stack. `label` is short, such as "M1"; a call's is "". */
export type Item = [id: string, label: string, name: TextId];

export interface List {
  items: Item[];
  /** "… 40 more", or absent. */
  more?: TextId;
}

export interface Scope {
  /** Innermost first. `scope` is block, local, closure, top or this. A null value is not initialised yet. */
  variables: [name: TextId, value: TextId | null, scope: string][];
  more?: TextId;
}

export interface Line {
  /** An "error" is uncaught. A "note" says that the run exits or is cut off, or that lines are left out. */
  kind: "line" | "error" | "note";
  /** Among the printed lines. Only a "line" has one. */
  number?: number;
  /** Each piece shows from its step on: `process.stdout.write` builds a line from several. Never empty. */
  pieces: [step: number, text: string][];
  /** The step that prints it, or null if that step is left out: then there is nowhere to go. */
  step: number | null;
  /** Null for a note, and in the middle of a long output. */
  why: Why | null;
}

export interface Why {
  headline: string;
  /** "value" comes first, if the value surprises. "chain" is the jobs that led to the line. */
  sections: { kind: "value" | "chain" | "order" | "doubt"; title: string; links: Link[] }[];
}

export interface Link {
  text: string;
  place: Place | null;
  /** A key of `ViewerData.rules`. */
  rule?: string;
}

export interface Point extends Link {
  kind: "doubt" | "stage" | "ending" | "trap";
}

export interface Parting {
  /** The tab that it is compared with. */
  from: number;
  /** The first step that differs, here and there. Null if it is left out, or if none differs. */
  step: number | null;
  fromStep: number | null;
  /** Why they differ. It quotes printed lines, so it is a spoiler. */
  text: string;
  /** A key of `ViewerData.rules`, whose explanation is no spoiler. */
  rule?: string;
}

/**
 * How to split a guess into words: `normalize("NFKC")`, `toLowerCase()` unless `caseSensitive`, replace
 * `new RegExp(ignored, "gu")` with a space, and take the matches of `new RegExp(word, "gu")`.
 */
export interface GuessSyntax {
  ignored: string;
  word: string;
  caseSensitive: boolean;
}

export interface Expected {
  /** A guess is right if its words are all of these, joined. Where it first differs, `line` is in `Tab.lines`. */
  lines: { line: number; words: string[] }[];
  /** The words of an uncaught error's name, such as ["typeerror"], which a guess may go on with. */
  error: { line: number; words: string[] } | null;
  /** The words of the other outputs that these runtimes can print, whether or not they have a tab. */
  alsoRight: string[][];
  /** False if there may be yet other outputs, so that a guess that differs is not known to be wrong. */
  certain: boolean;
}
