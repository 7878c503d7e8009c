/** The board. Every choice is a button in the prompt panel. */

import { h, render } from "/static/dom.js";

/** @import {AnyView, CreateBoard} from "/static/types.js" */

/** @type {CreateBoard<AnyView, unknown>} */
export function createBoard(root) {
  return {
    draw({ view }) {
      render(root, h("p", {}, view.status));
      return { hint: "", covered: [], actions: [] };
    },
    async play() {},
    introduce: () => h("p", {}, "Take neutral land, find allies, and keep Ĉiaro from growing."),
  };
}
