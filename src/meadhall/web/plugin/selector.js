export { OptionSelector } from "/static/board/selector.js";
