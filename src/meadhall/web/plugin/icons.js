export { pictured, sprite, standInMark } from "/static/board/icons.js";
