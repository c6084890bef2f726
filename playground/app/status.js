// @ts-check
// The progress bar, and the notice that says what the engine is doing.

import { byId } from "./dom.js";
import { say } from "./labels.js";

/** @param {import("./engine.js").Engine} engine */
export function showStatus({ activity, ready, progress, failure }) {
  document.body.dataset.engine = failure ? "failed" : ready ? "ready" : "loading";
  byId("progress").hidden = ready || Boolean(failure);
  byId("progress").setAttribute("value", String(Math.max(progress, 0.05)));
  byId("notice").hidden = activity === "idle";
  byId("notice").dataset.activity = activity;
  byId("notice-text").textContent = activity === "idle" ? "" : say(activity, { reason: failure });
  byId("stop").hidden = activity !== "running";
  byId("retry").hidden = !["stopped", "timedOut", "failed"].includes(activity);
}
