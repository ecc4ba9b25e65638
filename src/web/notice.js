// The one line of news over the page.
import { byId } from "./dom.js";

const NOTICE_TIME = 3000; // ms
let noticeTimer = 0;

/**
 * Good news goes by itself. The rest stays until it is dismissed or replaced.
 * @param {string} text
 * @param {"good" | "bad" | "working"} news
 */
export function notify(text, news) {
  clearTimeout(noticeTimer);
  byId("notice").className = text ? `notice ${news}` : "";
  byId("notice-text").textContent = text;
  if (text && news === "good") noticeTimer = setTimeout(dismissNotice, NOTICE_TIME);
}

export function dismissNotice() {
  notify("", "good");
}

/**
 * @param {string} subject such as the name of a file
 * @param {unknown} error
 */
export function complain(subject, error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  // A name may hold marks that would reverse the rest of the line.
  notify(`\u2068${subject}\u2069: ${error instanceof Error ? error.message : error}`, "bad");
}
