/** Turns clicks on a board into one of a prompt's options. */

/** @import {Option, Prompt} from "./types.js" */

/**
 * One way to pick an option: the spots to click, in order. A spot is whatever name a board gives
 * to something that can be clicked.
 *
 * @typedef {{option: Option, spots: string[]}} Path
 */

/**
 * For `Board.onlyAnswer`: a prompt's option, if it has only one.
 *
 * @param {Prompt} prompt
 * @param {boolean} [isPublic] Whether a spectator could tell that there is only one.
 */
export function soleAnswer({ options }, isPublic = false) {
  return options.length === 1 ? { key: options[0].key, isPublic } : undefined;
}

/** The clicks made so far toward an option, and what the next one would do. */
export class OptionSelector {
  /** @type {string[]} The spots that have been clicked. */
  picked = [];
  /** @type {Map<string, Option>} */
  #byKey;
  /** @type {Path[]} */
  #paths;

  /**
   * @param {Prompt | null} prompt
   * @param {(option: Option) => string[][]} [pathsOf] Each way to click an option, worked out from
   *   its verb, arguments and preview. By default, one click on a spot that is named by its key.
   */
  constructor(prompt, pathsOf = ({ key }) => [[key]]) {
    this.prompt = prompt;
    this.options = prompt?.options ?? [];
    this.#byKey = new Map(this.options.map((option) => [option.key, option]));
    this.#paths = this.options.flatMap((option) =>
      pathsOf(option).map((spots) => ({ option, spots })),
    );
  }

  /** The keys of the options that can be picked by clicking. */
  get keys() {
    return [...new Set(this.#paths.map(({ option }) => option.key))];
  }

  /** @param {string} key */
  option(key) {
    return this.#byKey.get(key);
  }

  /** @param {string} key */
  offers(key) {
    return this.#byKey.has(key);
  }

  /**
   * The option with this verb and these arguments, if the prompt has it.
   *
   * @param {string} verb
   * @param {Option["args"]} [args]
   */
  find(verb, args = {}) {
    const wanted = Object.entries(args);
    return this.withVerb(verb).find((option) =>
      wanted.every(([name, value]) => option.args[name] === value),
    );
  }

  /**
   * The key to send for a verb and its arguments.
   *
   * A later pick of a move is not on offer yet, and neither is an illegal one, which is sent so
   * that the server says why. Their keys are spelled as `ActionSpace` spells them by default.
   *
   * @param {string} verb
   * @param {Option["args"]} [args] In the order in which the game declares them.
   */
  keyFor(verb, args = {}) {
    return this.find(verb, args)?.key ?? [verb, ...Object.values(args)].join(":");
  }

  /**
   * The spots of the first way to click an option.
   *
   * @param {string} key
   */
  spotsOf(key) {
    return this.#paths.find(({ option }) => option.key === key)?.spots ?? [];
  }

  /** @param {string} verb */
  withVerb(verb) {
    return this.options.filter((option) => option.verb === verb);
  }

  /**
   * The paths that begin with these clicks.
   *
   * @param {string[]} clicks
   */
  following(clicks) {
    return this.#paths.filter(({ spots }) => clicks.every((spot, at) => spots[at] === spot));
  }

  /**
   * Whether some path begins at a spot, whatever has been picked.
   *
   * @param {string} spot
   */
  canStart(spot) {
    return this.following([spot]).length > 0;
  }

  /**
   * Whether a click on a spot would carry some path further, or finish it.
   *
   * @param {string} spot
   */
  isLegal(spot) {
    return this.following([...this.picked, spot]).length > 0;
  }

  /**
   * The options that a click on a spot would pick. Several may share a path.
   *
   * @param {string} spot
   */
  completedBy(spot) {
    const clicks = [...this.picked, spot];
    return this.following(clicks)
      .filter(({ spots }) => spots.length === clicks.length)
      .map(({ option }) => option);
  }
}
