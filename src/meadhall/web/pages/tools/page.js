/** The entry point of a tool's page. The tool's own script exports `openTool(root, context)`. */

import { fetchJson } from "/static/api/client.js";
import { keepSynced } from "/static/api/player-sync.js";
import { findGame, loadStyles } from "/static/board/loader.js";
import { byId, h, render } from "/static/lib/dom.js";
import { watchPointer } from "/static/lib/input.js";
import { showFailure } from "/static/lib/notice.js";
import { watchTooltips } from "/static/lib/tooltip.js";
import { ToolContext } from "./context.js";

async function openPage() {
  const [, , id, name] = location.pathname.split("/");
  const address = new URLSearchParams(location.search);
  const [pack, pack_of] = [address.get("pack") || null, address.get("table") || null];
  const ofPack = pack ? `?${new URLSearchParams({ pack })}` : "";
  const ofCards = pack_of ? `?${new URLSearchParams({ pack_of })}` : ofPack;
  const [game, { options, reference }, { openTool }] = await Promise.all([
    findGame(id),
    fetchJson(`/api/tools/${id}${ofCards}`),
    import(`/games/${id}/tools/${name}.js`),
    loadStyles(`/games/${id}/tools/${name}.css`),
    keepSynced(),
  ]);

  const links = game.tools.map((tool) =>
    h("a", { href: tool.path + ofPack, "aria-current": tool.id === name && "page" }, tool.label),
  );
  render(byId("tools"), links);
  const title = `${game.title}: ${game.tools.find((tool) => tool.id === name)?.label}`;
  byId("title").textContent = title;
  document.title = `${title} · Meadhall`;
  const root = byId("tool").appendChild(h(`div.${name}`));
  await openTool(root, new ToolContext({ ...game, options }, name, { pack, pack_of }, reference));
}

watchPointer();
watchTooltips();
openPage().catch((error) => {
  byId("tool").ariaBusy = "false";
  showFailure(error, () => location.reload());
});
