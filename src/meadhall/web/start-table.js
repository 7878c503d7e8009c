/** Opening a table, keeping its seats and going to it. */

import { createTable } from "./api.js";
import { tableLink } from "./links.js";
import { keepTable } from "./saved.js";

/** @import {NewTable} from "./api/generated.js" */

/** @param {NewTable} setup */
export async function startTable(setup) {
  const table = await createTable(setup);
  keepTable(table);
  location.assign(tableLink(table.id));
}
