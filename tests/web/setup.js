/** Loaded before each test file, so that a board can be imported as the browser imports it. */

import { register } from "node:module";

register("./resolve.js", import.meta.url);
