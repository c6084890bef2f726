// @ts-check
// Taking a guess at the output, and marking it against every order that the runtime can print.
import { textOfLine } from "./console.js";
import { make, withAttributes } from "./dom.js";

/** @import { Say } from "./dom.js" */
/** @import { Expected, GuessSyntax, Line, Tab, ViewerData } from "./types.d.ts" */
/** @typedef {{ grade: "right" | "wrong" | "unsure", text: string, tab: Tab, step: number }} Verdict */

const LONGEST_QUOTE = 40;
const NO_OUTPUT = /^(nothing|none|nooutput|无|(无|没有|不|什么[都也]不)输出)$/i;
const THROWING_WORDS = new Set([
  "uncaught",
  "throw",
  "throws",
  "a",
  "an",
  "(",
  "in",
  "promise",
  ")",
  ..."报错抛出异常",
]);

/** @param {Line} line */
function quotedLine(line) {
  const characters = [...textOfLine(line)];
  return characters.slice(0, LONGEST_QUOTE).join("") + (characters.length > LONGEST_QUOTE ? "…" : "");
}

/**
 * @param {string} guess
 * @param {GuessSyntax} syntax
 * @returns {string[]}
 */
function wordsOfGuess(guess, { ignored, word, caseSensitive }) {
  const text = caseSensitive ? guess.normalize("NFKC") : guess.normalize("NFKC").toLowerCase();
  return text.replace(new RegExp(ignored, "gu"), " ").match(new RegExp(word, "gu")) ?? [];
}

/**
 * Whether what follows the printed lines in a guess is nothing, or the uncaught error.
 * @param {string[]} rest
 * @param {Expected} expected
 */
function endsRightly(rest, { error }) {
  if (!rest.length || !error) return !rest.length;
  const said = rest.map((word) => word.toLowerCase());
  if (/^(error|throws?|报错|抛错|抛出异常)$/.test(said.join(""))) return true;
  const name = said.slice(said.findIndex((word) => !THROWING_WORDS.has(word)));
  return error.words.every((word, index) => name[index] === word.toLowerCase());
}

/**
 * @param {string[]} typed
 * @param {Tab} tab
 * @param {Expected} expected
 */
function followGuess(typed, tab, expected) {
  const wanted = expected.lines.flatMap(({ line, words }) => words.map((word) => ({ line, word })));
  // "132" can only mean 1, 3, 2 where every word is one character.
  const words = typed.length === 1 && wanted.every(({ word }) => word.length === 1) ? [...typed[0]] : typed;
  const miss = wanted.findIndex(({ word }, index) => word !== words[index]);
  const reach = miss < 0 ? wanted.length : miss;
  const saysNothing = !wanted.length && NO_OUTPUT.test(typed.join(""));
  const isRight = saysNothing || (miss < 0 && endsRightly(words.slice(reach), expected));
  return { tab, expected, words, reach, isRight, line: miss < 0 ? undefined : tab.lines[wanted[miss].line] };
}

/**
 * @param {string} guess
 * @param {Tab} current A tab that can be guessed.
 * @param {ViewerData} data
 * @param {Say} say
 * @returns {Verdict}
 */
export function markGuess(guess, current, data, say) {
  const typed = wordsOfGuess(guess, data.guess);
  const orders = [current, ...data.tabs.filter((tab) => tab !== current && tab.group === current.group)];
  const tries = orders.flatMap((tab) => (tab.expected ? [followGuess(typed, tab, tab.expected)] : []));
  tries.sort((a, b) => Number(b.isRight) - Number(a.isRight) || b.reach - a.reach);
  const [{ tab, expected, words, reach, isRight, line }] = tries;
  const last = tab.steps.length - 1;
  if (isRight || expected.alsoRight.some((other) => other.join("\n") === words.join("\n"))) {
    const varies = orders.length > 1 || expected.alsoRight.length > 0;
    return { grade: "right", text: say(varies ? "right-one-of" : "right"), tab, step: last };
  }
  const difference = line
    ? say(reach < words.length ? "differs" : "stops-short", { number: line.number ?? "", text: quotedLine(line) })
    : say(expected.error ? "wrong-ending" : "too-many");
  const grade = expected.certain ? "wrong" : "unsure";
  const rival = data.tabs.find((other) => other.expected && followGuess(typed, other, other.expected).isRight);
  const text = say(rival && expected.certain ? "right-elsewhere" : grade, {
    difference,
    runtime: rival?.runtime ?? "",
  });
  return { grade, text, tab, step: line ? (line.step ?? line.pieces[0][0]) : last };
}

/**
 * @param {Say} say
 * @param {(guess: string) => void} check
 */
export function drawGuessForm(say, check) {
  const input = withAttributes(make("input", ""), {
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
    maxlength: 10000,
    required: true,
  });
  const label = make("label", "", say("guess-hint"), input);
  const form = make("form", "", label, make("button", "primary", say("check")));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    check(input.value);
  });
  return { form, input };
}
