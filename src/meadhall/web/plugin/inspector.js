export { enlargeButton, Inspector } from "/static/board/inspector.js";
