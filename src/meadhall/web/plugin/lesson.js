/** Public as "/static/lesson.js", for plug-ins' boards. See README.md. */

export { anatomy, lesson } from "/static/board/lesson.js";
