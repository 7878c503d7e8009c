/** Public as "/static/motion.js", for plug-ins' boards. See README.md. */

export { float, flourish, glide, linger, spotlight } from "/static/board/motion.js";
