// The half of bench/clicks.py that runs in the page. It makes planned picks by clicking, and counts
// the clicks and the playback's pauses.

/** With fewer planned picks left than this, a standing pass cannot be judged. */
const MIN_LOOKAHEAD = 25;

const counts = { prompts: 0, clicks: 0, unrouted: 0, waiting_seconds: 0, clicks_by_prompt: {} };
/** The latest instances of the page's classes. */
const live = {};

/**
 * By game, the clicks for the next picks where the general rules would not find the fewest. A route
 * returns CSS selectors or elements to click in order, or nothing to leave it to those rules. A
 * generator's clicks go on after the prompt has been answered.
 */
const ROUTES = {
  helheim: (step) => step.option.key !== "ready" && (live.marks ? markedRoute : olderHelheimRoute)(step),
  "nordic-glory": ({ prompt, picks }) => {
    const uses = prompt.options.filter(({ verb, args }) => verb === "rune" && args.slot);
    const isPlanned = ({ key }) => picks.slice(0, uses.length).some((pick) => pick.key === key);
    return uses.length > 1 && uses.every(isPlanned) && [withKey("Use them all")];
  },
  // An older board has no tags, and its one click is on the space where the ship lands.
  valhalla: ({ option: { preview }, shown }) =>
    preview.end && [`[data-space="${shown(".course-tag").length ? preview.start : preview.end}"]`],
  midgard: ({ option, picks, shown }) => {
    if (shown(".midgard [data-option]").length === 0) return undefined;
    if (option.verb === "send") return midgardOrder(picks);
    if (option.verb === "lose") return [`[data-option="${option.key}"], ${withKey(option.key)}`];
    if (option.verb !== "pick") return undefined;
    const dice = picks.slice(0, picks.findIndex(({ key }) => key === "reroll"));
    const unpicked = ({ key }) => `[data-option="${key}"][aria-pressed=false]`;
    return [...dice.map(unpicked), withKey("reroll")];
  },
};

/** The clicks that bring each count of a Midgard order to the plan's, over several prompts. */
function* midgardOrder(picks) {
  const planned = picks.slice(0, picks.findIndex(({ key }) => key === "confirm"));
  for (const { id, crew } of live.sync.table.view.order.posts) {
    for (const [kind, before] of Object.entries(crew)) {
      const wanted = before + planned.filter(({ key }) => key === `send:${id}:${kind}`).length;
      const sent = live.sync.table.view.order.posts.find((post) => post.id === id).crew[kind];
      if (sent !== wanted) yield withKey(`${id}:${kind}:${sent < wanted ? wanted : wanted + 1}`);
    }
  }
}

/** Click whatever the board marks for the planned move, as if a hint had suggested it. */
function* markedRoute({ prompt, picks }) {
  const [key, ...later] = picks.map((pick) => pick.key);
  const end = later.findIndex((pick) => !pick.includes(":"));
  const then = end < 0 ? later : later.slice(0, end);
  for (let clicks = 0; clicks < 30 && live.sync.table.prompt === prompt; clicks++) {
    live.marks.show([key], then);
    const [next] = shown("[data-suggested=next]");
    if (!next || shown("dialog[open]").length > 0) return;
    yield next;
  }
}

/** The fewest clicks that begin the planned move, on Helheim's board before it could mark them. */
function olderHelheimRoute({ option: { key }, view, picks }) {
  const openings = view.draft?.openings.filter(({ verb }) => verb === key) ?? [];
  const opening = openings.find((each) => each.picks[0][1] === picks[1].key) ?? openings[0];
  const value = (pick) => pick?.split(":")[1];
  if (key.includes(":")) return undefined;
  if (key === "share") return [withKey("Intel")];
  if (!opening) return [`${withKey(`${key} ${value(picks[1]?.key)}`)}, ${withKey(key)}`];
  const first = opening.picks[0][1];
  if (key === "propose") return [withKey(`propose ${value(first)}`)];
  const next = picks[first === picks[1].key ? 2 : 1]?.key;
  const second = value(next in opening.answers ? next : Object.keys(opening.answers)[0]);
  const place = (id) => `.place[data-site="${id?.replace("port-", "")}"]`;
  if (opening.slot === "to") return [place(value(first)), place(second)];
  return [place(value(first)), withKey(`${key} ${second}`), `button[data-key^="${key} "]`];
}

// The fake clock: a pause of the playback is added up, and ends at once.
const realTimeout = setTimeout;
window.setTimeout = (wake, ms, ...rest) => {
  if (!new Error().stack.includes("/playback.js")) return realTimeout(wake, ms, ...rest);
  counts.waiting_seconds += ms / 1000;
  return realTimeout(wake, 0);
};
// A transparent page is not painted, which is far quicker.
addEventListener("DOMContentLoaded", () => document.documentElement.style.setProperty("opacity", 0));

/** Remember, as `live[name]`, the instance whose method or getter was used last. */
async function spy(name, path, className, member) {
  const { prototype } = (await import(path))[className];
  const property = Object.getOwnPropertyDescriptor(prototype, member);
  const part = property.get ? "get" : "value";
  const original = property[part];
  property[part] = function (...args) {
    live[name] = this;
    return original.apply(this, args);
  };
  Object.defineProperty(prototype, member, property);
}

window.installSpies = () => Promise.all([
  spy("sync", "/static/api/table-sync.js", "TableSync", "table"),
  spy("selector", "/static/board/selector.js", "OptionSelector", "following"),
  // An older checkout has no marks, and no standing passes.
  spy("marks", "/static/pages/table/option-marks.js", "OptionMarks", "show").catch(() => {}),
  spy("automatic", "/static/pages/table/automatic-answers.js", "AutomaticAnswers", "consider").catch(
    () => {},
  ),
]);

const shown = (selector) =>
  [...document.querySelectorAll(selector)].filter(
    (element) => element.checkVisibility() && !element.closest("[inert], .prompt-list"),
  );
const withKey = (key) => `:is(button, [data-legal])[data-key="${CSS.escape(key)}"]`;

async function idle() {
  const table = document.querySelector("#table");
  while (table.ariaBusy === "true") {
    await new Promise((wake) => {
      const observer = new MutationObserver(() => wake(observer.disconnect()));
      observer.observe(table, { attributeFilter: ["aria-busy"] });
    });
  }
}

/** The button of a standing pass that would make just the picks that are planned, if any. */
function standingPass(picks) {
  const { table } = live.sync;
  for (const { rule, key } of live.automatic?.passesAt(table) ?? []) {
    const end = picks.findIndex(({ events }) => events.some((e) => rule.until(e, table.seat)));
    const covered = picks.slice(0, end + 1).filter(({ kind }) => kind in rule.answers);
    const agrees = covered.every((pick) => pick.key === rule.answers[pick.kind]);
    if (key === picks[0].key && covered.length > 1 && agrees) return [withKey(rule.label)];
  }
}

/** The control that sends the most of the next picks at once, in any order, if any does. */
function shortcut(picks) {
  const keysOf = (control) => control.dataset.keys.split(" ");
  const fits = (keys) => {
    const planned = picks.slice(0, keys.length).map(({ key }) => key);
    return planned.sort().join() === keys.sort().join();
  };
  const controls = shown("[data-keys]").filter((control) => fits(keysOf(control)));
  const [best] = controls.sort((a, b) => keysOf(b).length - keysOf(a).length);
  return best && [best];
}

/** An option's own button, or else the spots of its shortest path and then any button that shows. */
function usualRoute({ key }) {
  if (shown(withKey(key)).length > 0) return [withKey(key)];
  const paths = live.selector?.following([]).filter(({ option }) => option.key === key) ?? [];
  const [spots] = paths.map((path) => path.spots).sort((a, b) => a.length - b.length);
  const atSpot = (spot) => `:is([data-spot="${spot}"], [data-site="${spot}"]), ${withKey(key)}`;
  return spots?.slice(spots[0] === live.selector.picked[0] ? 1 : 0).map(atSpot) ?? [];
}

/** Answer the open prompt with the first of these picks, and perhaps with more of them. */
async function answer(game, picks) {
  const { prompt, view } = live.sync.table;
  const option = prompt.options.find(({ key }) => key === picks[0].key);
  const isOpen = () => live.sync.table.prompt === prompt;
  const click = async (element) => {
    counts.clicks++;
    counts.clicks_by_prompt[prompt.kind] = (counts.clicks_by_prompt[prompt.kind] ?? 0) + 1;
    element.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    await idle();
  };
  const route =
    standingPass(picks) ||
    shortcut(picks) ||
    ROUTES[game]?.({ option, prompt, view, picks, shown }) ||
    usualRoute(option);
  for (const step of route) {
    const element = typeof step === "string" ? shown(step)[0] : step;
    if (element && (isOpen() || !Array.isArray(route))) await click(element);
  }
  // A dialog may ask which move was meant, or whether it was.
  const buttons = isOpen() ? shown("dialog[open] .dialog-actions button") : [];
  const meant = buttons.find(({ textContent }) => textContent === option.label);
  const goOn = buttons.find(({ textContent }) => /^(Go ahead|Give no|Play|Use)/.test(textContent));
  if (meant ?? goOn) await click(meant ?? goOn);
  if (!isOpen()) return;
  counts.unrouted++;
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  await click(document.querySelector(`#prompt [data-key="${CSS.escape(option.key)}"]`));
  if (isOpen()) throw new Error(`No click sends ${option.key}.`);
}

/** Make the planned picks until they run low, or the game takes another course. */
window.playPlan = async (game, plan, isWhole) => {
  for (;;) {
    await idle();
    const { prompt } = live.sync.table;
    const at = plan.findIndex(({ id }) => id === prompt?.id);
    const isOffered = at >= 0 && prompt.options.some(({ key }) => key === plan[at].key);
    if (!isOffered || (!isWhole && plan.length - at < MIN_LOOKAHEAD)) break;
    counts.prompts++;
    await answer(game, plan.slice(at));
  }
  return { ...counts, waiting_seconds: Math.round(counts.waiting_seconds) };
};
