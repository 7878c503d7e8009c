export { h, render, svg } from "/static/lib/dom.js";
