/**
 * The entry point of the rules page. It adds a table of contents, and marks the stand-ins' notes.
 */

import { byId, h, render } from "/static/lib/dom.js";

const rules = byId("rules");

const chapters = [...rules.querySelectorAll("h2")].map((heading, index) => {
  heading.id ||= `chapter-${index + 1}`;
  return h("li", {}, h("a", { href: `#${heading.id}` }, heading.textContent));
});
render(byId("contents"), chapters);

for (const callout of rules.querySelectorAll("blockquote")) {
  const label = callout.querySelector("strong")?.textContent ?? "";
  callout.toggleAttribute("data-stand-in", label.startsWith("Stand-in"));
}

// The keyboard can scroll only an element that takes the focus.
for (const wide of rules.querySelectorAll("table, pre")) wide.setAttribute("tabindex", "0");
