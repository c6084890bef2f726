// @ts-check
// The page's own words. Whatever is said about a puzzle comes from the engine.

import { recall, remember } from "./storage.js";

const ENGLISH = {
  tagline: "What does this JavaScript print, and why?",
  modes: "Sections",
  solve: "Solve",
  quiz: "Quiz",
  check: "Check notes",
  otherLanguage: "中文",
  theme: "Switch between light and dark",
  loading: "Loading the engine…",
  failed: "The engine stopped working: {reason}",
  running: "Still running…",
  stopped: "Stopped.",
  timedOut: "Stopped, because it ran for too long.",
  stop: "Stop",
  retry: "Run again",
  code: "Code",
  codeHint: "Type or paste a puzzle here",
  library: "Puzzles",
  syntax: "Language of the code",
  runtime: "Runtime",
  auto: "Auto runtime",
  share: "Share",
  link: "Link to this puzzle",
  copied: "Link copied",
  shareHint: "The puzzle is inside the link. Nothing was uploaded.",
  page: "HTML page",
  pageHint: "The HTML that the script runs in",
  clicks: "Clicks",
  clicksHint: "#inner, #outer",
  answer: "Answer",
  output: "Output",
  edit: "Edit and run",
  steps: "Step through",
  compare: "Compare",
  empty: "The output appears here as you type.",
  nothing: "Nothing is printed.",
  endless: "The run was cut off. This is the output so far:",
  race: "More than one output is possible:",
  order: "Output {number}",
  incomplete: "Not every timing was tried, so other outputs may be possible.",
  why: "Why",
  assumed: "Assumed: {assumption}",
  asTypeScript: "Run it as TypeScript",
  watch: "Watch it run, step by step",
  line: "Line {number}",
  search: "Search the puzzles",
  blank: "New puzzle",
  close: "Close",
  drafts: "Your drafts",
  delete: "Delete",
  confirmDelete: "Delete this draft?",
  noMatch: "No puzzle matches.",
  topic: "Topic",
  level: "Level",
  anyTopic: "All topics",
  anyLevel: "All levels",
  ask: "What does it print?",
  guessHint: "The lines in order, separated by spaces or line breaks",
  mark: "Check my answer",
  skip: "Show the answer",
  next: "Next puzzle",
  score: "{right} of {asked} right",
  note: "Your note",
  noteHint: "Paste a Markdown note to check its answers.",
  verdicts: "Verdicts",
  sampleNote: "# Timers and promises",
  sampleClaim: "Output:",
};

/** @type {typeof ENGLISH} */
const CHINESE = {
  tagline: "这段 JavaScript 输出什么？为什么？",
  modes: "功能",
  solve: "解题",
  quiz: "测验",
  check: "检查笔记",
  otherLanguage: "EN",
  theme: "切换浅色和深色",
  loading: "正在加载引擎…",
  failed: "引擎出错了：{reason}",
  running: "仍在运行…",
  stopped: "已停止。",
  timedOut: "运行时间过长，已停止。",
  stop: "停止",
  retry: "重新运行",
  code: "代码",
  codeHint: "在这里输入或粘贴一道题",
  library: "题库",
  syntax: "代码的语言",
  runtime: "运行环境",
  auto: "自动选择环境",
  share: "分享",
  link: "这道题的链接",
  copied: "链接已复制",
  shareHint: "题目就在链接里，没有上传任何内容。",
  page: "HTML 页面",
  pageHint: "脚本所在页面的 HTML",
  clicks: "依次点击",
  clicksHint: "#inner, #outer",
  answer: "答案",
  output: "输出",
  edit: "编辑与输出",
  steps: "逐步执行",
  compare: "对比运行环境",
  empty: "输入代码，这里会随即显示输出。",
  nothing: "没有任何输出。",
  endless: "运行被截断，以下是到此为止的输出：",
  race: "输出不止一种可能：",
  order: "输出 {number}",
  incomplete: "没有穷尽所有时序，可能还有其他输出。",
  why: "为什么",
  assumed: "假设：{assumption}",
  asTypeScript: "按 TypeScript 运行",
  watch: "一步一步看它执行",
  line: "第 {number} 行",
  search: "搜索题目",
  blank: "新建",
  close: "关闭",
  drafts: "我的草稿",
  delete: "删除",
  confirmDelete: "删除这份草稿？",
  noMatch: "没有符合条件的题目。",
  topic: "主题",
  level: "难度",
  anyTopic: "全部主题",
  anyLevel: "全部难度",
  ask: "这段代码输出什么？",
  guessHint: "按顺序写出各行，用空格或换行分隔",
  mark: "提交答案",
  skip: "直接看答案",
  next: "下一题",
  score: "答对 {right} / {asked}",
  note: "你的笔记",
  noteHint: "粘贴 Markdown 笔记，检查其中写下的输出。",
  verdicts: "检查结果",
  sampleNote: "# 定时器与 Promise",
  sampleClaim: "输出：",
};

/** @typedef {keyof typeof ENGLISH} Label */

/** @returns {import("../protocol.d.ts").Lang} */
export const lang = () => (recall("lang", navigator.language).startsWith("zh") ? "zh" : "en");

export const switchLanguage = () => remember("lang", lang() === "zh" ? "en" : "zh");

/** @param {Label} key @param {Record<string, string | number>} values */
export function say(key, values = {}) {
  return (lang() === "zh" ? CHINESE : ENGLISH)[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** Fills in the elements that name a label in `data-text`, `data-label` or `data-placeholder`. */
export function labelPage() {
  document.documentElement.lang = lang() === "zh" ? "zh-CN" : "en";
  document.title = `whatlogs · ${say("tagline")}`;
  for (const [source, target] of [["text"], ["label", "aria-label"], ["placeholder", "placeholder"]]) {
    for (const node of document.querySelectorAll(`[data-${source}]`)) {
      const key = /** @type {Label} */ (node.getAttribute(`data-${source}`));
      if (!(key in ENGLISH)) continue;
      if (target) node.setAttribute(target, say(key));
      else node.textContent = say(key);
    }
  }
}
