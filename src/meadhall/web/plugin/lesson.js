export { anatomy, lesson } from "/static/board/lesson.js";
