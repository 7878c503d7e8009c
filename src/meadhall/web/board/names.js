/**
 * Puts people's names in place of seats' names. The server's sentences name only seats, so that
 * one text serves every viewer, and a stored log outlives a change of name.
 */

/** @typedef {{name: string, nickname?: string | null, person?: number | null}} NamedSeat */

/** Their lines are about who holds a seat, and would make no sense with a person's name for it. */
const ABOUT_SEATS = ["seat-change", "return"];
const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Syriac}\p{Script=Thaana}]/u;

export class SeatNames {
  /** @type {Set<string>} The names of the game's own things, such as cards and nations. */
  #things;
  /** @type {string[]} By seat, what to call it. */
  #shown = [];
  /** @type {Map<string, string>} By a seat's name, its person's. */
  #people = new Map();
  /** @type {RegExp | null} */
  #pattern = null;
  /** @type {NamedSeat[]} */
  #seats = [];

  /**
   * @param {unknown} reference
   * @param {NamedSeat[]} seats
   */
  constructor(reference, seats) {
    this.#things = new Set(namesIn(reference));
    this.update(seats);
  }

  /**
   * Take the names from these seats. Returns whether any has changed.
   *
   * @param {NamedSeat[]} seats
   */
  update(seats) {
    this.#seats = seats;
    const shown = seats.map((seat) => shownName(seat, seats));
    if (shown.join("\n") === this.#shown.join("\n")) return false;
    this.#shown = shown;
    this.#people = new Map(
      seats.flatMap(({ name }, seat) => (name === shown[seat] ? [] : [[name, shown[seat]]])),
    );
    const names = [...this.#people.keys()];
    const lookalikes = [...this.#things].filter((thing) => names.some((n) => thing.includes(n)));
    // The longest comes first, so that "Red Reaver" is matched whole and then left alone.
    const phrases = [...names, ...lookalikes].sort((a, b) => b.length - a.length).map(escaped);
    const source = `(?<![\\p{L}\\p{N}])(?:${phrases.join("|")})(?![\\p{L}\\p{N}])`;
    this.#pattern = names.length > 0 ? new RegExp(source, "gu") : null;
    return true;
  }

  /** @param {number} seat */
  isPerson(seat) {
    return (this.#seats[seat]?.person ?? null) !== null;
  }

  /** @param {number} seat */
  of(seat) {
    return this.#shown[seat] ?? "";
  }

  /**
   * A text with people's names in it. A seat that shares its name with a nation or a card keeps it,
   * and gets its person's name as well where it opens a sentence.
   *
   * @param {string} text
   */
  inText(text) {
    if (!this.#pattern) return text;
    return text.replace(this.#pattern, (name, at) => {
      const person = this.#people.get(name);
      if (!person || !this.#things.has(name)) return person ?? name;
      const opens =
        /(^|[.:] )$/.test(text.slice(0, at)) && !text.startsWith(" (", at + name.length);
      if (!opens) return name;
      return person.endsWith(`(${name})`) ? person : `${person} (${name})`;
    });
  }

  /** @param {{kind: string, text: string}} event */
  inEvent({ kind, text }) {
    return ABOUT_SEATS.includes(kind) ? text : this.inText(text);
  }
}

/**
 * A seat's person, with the seat too if the name alone could mean another. Seats that are played
 * at one screen share a nickname, and keep their own names.
 *
 * @param {NamedSeat} seat
 * @param {NamedSeat[]} seats
 */
function shownName(seat, seats) {
  const { name, nickname, person } = seat;
  const others = seats.filter((other) => other !== seat);
  if (!nickname || others.some((other) => other.person === person)) return name;
  // Unless it is isolated, such a name reorders the numbers and punctuation around it.
  const shown = RIGHT_TO_LEFT.test(nickname) ? `\u2068${nickname}\u2069` : nickname;
  const taken = others.flatMap((other) => [other.name, other.nickname ?? ""]);
  const isTaken = taken.some((other) => other.toLowerCase() === nickname.toLowerCase());
  return isTaken ? `${shown} (${name})` : shown;
}

/**
 * Every `name` in some JSON, at any depth.
 *
 * @param {unknown} value
 * @returns {string[]}
 */
function namesIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([field, inner]) =>
    field === "name" && typeof inner === "string" ? inner : namesIn(inner),
  );
}

/** @param {string} text */
function escaped(text) {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
