/** A module hook that finds "/static/…" and "/games/ID/…" where the server does. */

const PACKAGE = new URL("../../src/meadhall/", import.meta.url);

const PUBLIC_MODULE = /^\/static\/(?=[\w-]+\.js$)/;

export function resolve(specifier, context, nextResolve) {
  const path = specifier
    .replace(PUBLIC_MODULE, "web/plugin/")
    .replace(/^\/static\//, "web/")
    .replace(/^\/games\/([\w-]+)\//, (_, id) => `games/${id.replaceAll("-", "_")}/web/`);
  return nextResolve(path === specifier ? specifier : new URL(path, PACKAGE).href, context);
}
