export * from "/static/board/types.js";
