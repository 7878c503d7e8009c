export { usingTouch } from "/static/lib/input.js";
