export { float, flourish, glide, spotlight } from "/static/board/motion.js";
