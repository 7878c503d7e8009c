/** Opening a table, keeping its seats and going to it. */

import { keepTable } from "/static/lib/storage.js";
import { createTable } from "./client.js";
import { tableLink } from "./links.js";

/** @import {NewTable} from "./generated.js" */

/** @param {NewTable} setup */
export async function startTable(setup) {
  const table = await createTable(setup);
  keepTable(table);
  location.assign(tableLink(table.id));
}
