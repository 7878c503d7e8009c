export { capital, counted, listed, percent, signed } from "/static/lib/phrases.js";
