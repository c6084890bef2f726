// @ts-check
/** Searches for whatlogs/native/browser/regex.py. */

import { byteOffsets } from "./offsets.js";

/** Without the u flag, frontend/patterns/code_units.py sends each surrogate as a character for private use. */
const STAND_IN = /[\u{10d800}-\u{10dfff}]/gu;

/** V8's reason, by what Firefox and Safari say instead. @type {[RegExp, string][]} */
const REASONS = [
  [/^nothing to repeat/, "Nothing to repeat"],
  [/^(unterminated parenthetical|missing \))/, "Unterminated group"],
  [/^unmatched (\)|parentheses)/, "Unmatched ')'"],
  [/^(unterminated|missing terminating \] for) character class/, "Unterminated character class"],
  [/^(invalid range|range out of order) in character class/, "Range out of order in character class"],
  [/^numbers out of order/, "numbers out of order in {} quantifier"],
  [/^\\ at end of pattern/, "\\ at end of pattern"],
  [/^(invalid regexp group|unrecognized character after \(\?)/, "Invalid group"],
];

/** @param {string} pattern */
function compiles(pattern, flags = "") {
  try {
    return Boolean(new RegExp(pattern, flags));
  } catch {
    return false;
  }
}

/**
 * Whether a pattern may have been rejected only because this browser is older than its syntax.
 * @param {string} pattern
 * @param {string} flags
 */
function isTooNew(pattern, flags) {
  const names = pattern.match(/\(\?<[^=!>][^>]*>/g) ?? [];
  return (
    (/\(\?[ims-]+:/.test(pattern) && !compiles("(?i:a)")) ||
    (new Set(names).size < names.length && !compiles("(?<a>)|(?<a>)")) ||
    !compiles("", flags)
  );
}

/** @param {string} text */
function withSurrogates(text) {
  return text.replace(STAND_IN, (character) => String.fromCharCode((character.codePointAt(0) ?? 0) - 0x100000));
}

/**
 * The span of each group in bytes, null for no match, why the pattern is invalid, or false if this browser cannot tell.
 * @param {string} pattern
 * @param {string} flags
 * @param {string} [text]
 */
export function find(pattern, flags, text) {
  const unicode = flags.includes("u");
  const ownFlags = `d${flags.includes("v") ? flags.replace("u", "") : flags}`;
  let found;
  try {
    const regex = new RegExp(unicode ? pattern : withSurrogates(pattern), ownFlags);
    if (text === undefined) return null;
    found = regex.exec(unicode ? text : withSurrogates(text));
  } catch (error) {
    if (!(error instanceof SyntaxError) || isTooNew(pattern, ownFlags)) return false;
    const reason = error.message.split(": ").at(-1) ?? "";
    if (/too (large|big)|overflow/i.test(reason)) return false;
    const isFromV8 = error.message.startsWith("Invalid regular expression: /");
    return isFromV8 ? reason : (REASONS.find(([theirs]) => theirs.test(reason))?.[1] ?? false);
  }
  if (!found?.indices) return null;
  const bytes = byteOffsets(text);
  // A stand-in is two units of `text`, but was one in the search.
  const offset =
    unicode || !text.match(STAND_IN)
      ? bytes
      : (/** @type {number} */ index) => bytes([...text].slice(0, index).join("").length);
  return Array.from(found.indices, (span) => span?.map(offset) ?? null);
}
