/** What the page asks of `whatlogs.playground.handle`, and what it gets back. Sentences come in the asked language. */

import type { ViewerData } from "../src/whatlogs/render/export/viewer/types.d.ts";

export type Lang = "en" | "zh";
export type Language = "js" | "ts" | "html";

/** A puzzle as the editor holds it. Only `code` is required. */
export interface Puzzle {
  code: string;
  language?: Language;
  /** HTML for a script to run in. */
  page?: string;
  /** Selectors that a person clicks. If there are none, those of the `@click` directives. */
  clicks?: string[];
  /** "auto", or the `id` of one of `Library.runtimes`. */
  runtime?: string;
}

/** `viewer: false` leaves out the trace. `compare` adds the comparison, and the viewer's tabs for other runtimes. */
export interface SolveRequest extends Puzzle {
  kind: "solve";
  lang?: Lang;
  compare?: boolean;
  viewer?: boolean;
}

export interface Outcome {
  lines: string[];
  uncaught: string[];
  endless: boolean;
}

/** As `whatlogs solve --json` prints it. */
export interface Answer {
  path: string;
  runtime: string;
  complete: boolean;
  assumptions: string[];
  message: string | null;
  outcomes: Outcome[];
  remarks: string[];
}

/** Lines and columns count from 1, columns in UTF-16 units as an editor does. The end is just past the last unit. */
export interface Problem {
  message: string;
  /** The text that the place is in. If it is null, there is no place, and the numbers are null too. */
  where: "code" | "page" | null;
  line: number | null;
  column: number | null;
  endLine: number | null;
  endColumn: number | null;
}

export interface Comparison {
  /** One for each group of runtimes that agree. */
  groups: { title: string; runtimes: string[]; outcomes: Outcome[]; message: string | null }[];
  /** That they agree, or how and why they differ. */
  sentences: string[];
}

export interface SolveResponse {
  answer: Answer;
  /** Such as "Node 24 (CommonJS)". */
  runtimeTitle: string;
  errors: Problem[];
  /** Null if there is an error. */
  viewer: ViewerData | null;
  comparison: Comparison | null;
}

/** Question `number` (from 0) of the quiz that `seed` decides. With `generate` it is made up, not from the library. */
export interface QuestionRequest {
  kind: "question";
  lang?: Lang;
  seed: number;
  number?: number;
  topic?: string | null;
  level?: string | null;
  runtime?: string;
  generate?: boolean;
}

/** A puzzle without its comments and its answer. */
export interface Question extends Puzzle {
  language: Language;
  clicks: string[];
  runtime: string;
  runtimeTitle: string;
  /** In words. */
  level: string | null;
  /** What else the learner must know, such as who clicks what. */
  notes: string[];
}

export interface QuestionResponse {
  /** Null if no more puzzles fit. Then `message` says so. */
  question: Question | null;
  message: string | null;
}

/** Send the question's fields back with the guess. A null guess skips. */
export interface MarkRequest extends Puzzle {
  kind: "mark";
  lang?: Lang;
  guess: string | null;
}

export interface MarkResponse {
  right: boolean;
  /** "right", "too-early", "skipped" and so on. */
  grade: string;
  /** The printed line, from 0, at which the guess goes wrong. */
  position: number | null;
  /** The verdict, then the reasons. */
  feedback: string[];
  /** The output that the guess follows furthest. */
  outcome: Outcome;
  viewer: ViewerData;
}

/** `text` is Markdown. */
export interface CheckRequest {
  kind: "check";
  lang?: Lang;
  text: string;
  runtime?: string;
}

/** As `whatlogs check --format json` has it, with `headline` and `details` in words. */
export interface CheckResult {
  line: number;
  end_line: number;
  claim_line: number | null;
  status: "ok" | "wrong" | "racy" | "unchecked" | "unclaimed";
  runtime: string | null;
  claimed: string[] | null;
  actual: string[] | null;
  reason: string | null;
  headline: string;
  details: string[];
}

export interface CheckResponse {
  results: CheckResult[];
  summary: string;
}

/** The response to any request that cannot be served. */
export interface Failure {
  error: string;
}

export type Request = SolveRequest | QuestionRequest | MarkRequest | CheckRequest;
export interface Responses {
  solve: SolveResponse;
  question: QuestionResponse;
  mark: MarkResponse;
  check: CheckResponse;
}

export interface LibraryPuzzle extends Puzzle {
  /** Such as "basics/kettle". */
  id: string;
  title: string;
  topic: string;
  level: string | null;
  language: Language;
  clicks: string[];
  runtime: string;
}

/** `library.json`. The first puzzle's `SolveResponse` is in `first.en.json` and `first.zh.json`. */
export interface Library {
  puzzles: LibraryPuzzle[];
  topics: { id: string; title: Record<Lang, string> }[];
  levels: { id: string; title: Record<Lang, string> }[];
  runtimes: { id: string; title: Record<Lang, string> }[];
}

/** `files.json`: all that the site needs offline, relative to it. The service worker has it as `BUILD`. */
export interface Build {
  version: string;
  files: string[];
}
