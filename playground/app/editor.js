// @ts-check
// A CodeMirror editor. Its colours are in editor.css.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { html } from "@codemirror/lang-html";
import { javascript } from "@codemirror/lang-javascript";
import { markdown } from "@codemirror/lang-markdown";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { byId } from "./dom.js";
import { say } from "./labels.js";

const SYNTAXES = {
  js: javascript({ jsx: true }),
  ts: javascript({ typescript: true }),
  html: html(),
  markdown: markdown({ defaultCodeLanguage: javascript() }),
};

/** @typedef {import("./labels.js").Label} Label */
/** Lines and columns count from 1. Without columns, it is the whole lines.
 * @typedef {{ line: number, column?: number | null, endLine?: number | null, endColumn?: number | null }} Span */

/** Whether nothing is left of the text before the change. @param {import("@codemirror/view").ViewUpdate} update */
function replacesAll({ changes }) {
  let kept = 0;
  changes.iterGaps((_before, _after, length) => {
    kept += length;
  });
  return kept === 0;
}

export class Editor {
  #settings = new Compartment();
  /** @type {keyof typeof SYNTAXES} */ #syntax = "js";

  /** Without `onEdit` it is read-only.
   * @param {string} id @param {{ name: Label, hint?: Label, onEdit?: (replaced: boolean) => void }} options */
  constructor(id, options) {
    this.options = options;
    this.view = new EditorView({ parent: byId(id) });
    this.open("", "js");
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /** Shows another text, with an undo history of its own. @param {string} doc @param {keyof typeof SYNTAXES} syntax */
  open(doc, syntax) {
    this.#syntax = syntax;
    const extensions = [
      this.#settings.of(this.#configuration()),
      EditorState.readOnly.of(!this.options.onEdit),
      EditorView.lineWrapping,
      EditorView.updateListener.of((update) => update.docChanged && this.options.onEdit?.(replacesAll(update))),
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      syntaxHighlighting(classHighlighter),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
    ];
    this.view.setState(EditorState.create({ doc, extensions }));
  }

  /** Takes up the page's language, and another syntax if one is given. @param {keyof typeof SYNTAXES} syntax */
  configure(syntax = this.#syntax) {
    this.#syntax = syntax;
    this.view.dispatch({ effects: this.#settings.reconfigure(this.#configuration()) });
  }

  /** @param {(Span & { message: string, severity?: "warning" | "error" })[]} problems */
  underline(problems) {
    const diagnostics = problems.map(({ message, severity = "error", ...span }) => ({
      ...this.#range(span),
      message,
      severity,
    }));
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  /** @param {Span} span */
  select(span) {
    const { from, to } = this.#range(span);
    this.view.dispatch({ selection: { anchor: to, head: from }, scrollIntoView: true });
    this.view.focus();
  }

  /** @param {Span} span */
  #range({ line, column, endLine, endColumn }) {
    const { doc } = this.view.state;
    /** @param {number} number @param {number} place */
    const offset = (number, place) => {
      const found = doc.line(Math.max(1, Math.min(number, doc.lines)));
      return Math.min(found.from + Math.max(0, place - 1), found.to);
    };
    const from = offset(line, column ?? 1);
    return { from, to: Math.max(from, offset(endLine ?? line, endColumn ?? Infinity)) };
  }

  #configuration() {
    const { name, hint, onEdit } = this.options;
    return [
      SYNTAXES[this.#syntax],
      EditorView.contentAttributes.of({ "aria-label": say(name), tabindex: "0", inputmode: onEdit ? "text" : "none" }),
      hint ? placeholder(say(hint)) : [],
    ];
  }
}
