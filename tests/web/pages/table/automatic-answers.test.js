import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { soleAnswer } from "/static/board/selector.js";
import { setPreference } from "/static/lib/preferences.js";
import { AutomaticAnswers } from "/static/pages/table/automatic-answers.js";
import { event, installStorage, promptOf, seatsOf, settled } from "../../fakes.js";

const [AGAINST_BOT, AGAINST_PERSON] = [seatsOf(0, null), seatsOf(0, 1)];
const PASS = {
  label: "Pass this turn",
  answers: { react: "pass" },
  until: ({ kind, data, text }) => kind === "turn" || data.card === "ace" || text === "An ace",
};
const BOARD = {
  onlyAnswer: (prompt, view) => soleAnswer(prompt, view.handSize === 0),
  passes: [PASS],
};

/** A table at which the first seat may play these cards, and has `handSize` in all. */
function tableOf(cards, { seats = AGAINST_PERSON, handSize = 3, kind = "react", ...rest } = {}) {
  const prompt = promptOf(kind, ...cards, "pass");
  return { seat: 0, seats, prompt, view: { handSize }, log: [], ...rest };
}

/** Returns the answerer, and a function that lets 2 s pass and lists what was sent, and when. */
function start(context, hasSecrets = true) {
  installStorage();
  context.mock.timers.reset();
  context.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  context.mock.method(Math, "random", () => 0.5);
  const sent = [];
  const send = async (_, key) => sent.push([key, Date.now()]);
  const automatic = new AutomaticAnswers(hasSecrets, { board: () => BOARD, send, refresh() {} });
  const outcome = async () => {
    for (let step = 0; step < 20; step++) context.mock.timers.tick(100);
    await settled();
    return sent;
  };
  return { automatic, outcome };
}

/** What is sent at these tables, after a standing pass if one is wanted. */
function sentAt(context, tables, { isPassing = false, hasSecrets = true } = {}) {
  const { automatic, outcome } = start(context, hasSecrets);
  if (isPassing) automatic.startPassing(PASS, tableOf([]));
  for (const table of tables) automatic.consider(table);
  return outcome();
}

describe("a prompt with one answer", () => {
  const atOnce = [["pass", 0]];

  test("is answered at once, and once, against a bot", async (context) => {
    const table = tableOf([], { seats: AGAINST_BOT });
    assert.deepEqual(await sentAt(context, [table, table]), atOnce);
  });

  test("is answered in front of a person only if they can tell that it has one", async (context) => {
    assert.deepEqual(await sentAt(context, [tableOf([])]), []);
    assert.deepEqual(await sentAt(context, [tableOf([], { handSize: 0 })]), atOnce);
    assert.deepEqual(await sentAt(context, [tableOf([])], { hasSecrets: false }), atOnce);
  });

  test("is asked at a shared screen, and while a friend is awaited", async (context) => {
    const invited = [AGAINST_BOT[0], { ...AGAINST_BOT[1], player: "invite" }];
    for (const seats of [seatsOf(0, 0), invited]) {
      assert.deepEqual(await sentAt(context, [tableOf([], { seats })]), []);
    }
  });

  test("waits for a pause to end", async (context) => {
    const table = tableOf([], { handSize: 0 });
    assert.deepEqual(await sentAt(context, [{ ...table, paused: true }]), []);
    assert.deepEqual(await sentAt(context, [{ ...table, paused: true }, table]), atOnce);
  });

  test("is asked after a take-back or an undo, and if the setting is off", async (context) => {
    const forced = (more) => tableOf([], { handSize: 0, ...more });
    assert.deepEqual(await sentAt(context, [forced({ log: [event("take-back")] })]), []);

    const { automatic, outcome } = start(context);
    automatic.suspend();
    automatic.consider(forced());
    automatic.resume();
    setPreference("automatic", "Off");
    automatic.consider(forced());
    assert.deepEqual(await outcome(), []);
  });
});

describe("a standing pass", () => {
  const isPassing = true;

  test("shows a person the same answer at the same time, whatever is held or drawn", async (context) => {
    const secret = { ...event("draw", 0, "An ace"), data: { card: "ace" } };
    for (const cards of [[], ["ace"], ["ace", "king"]]) {
      for (const log of [[event("draw", 0)], [secret]]) {
        assert.deepEqual(await sentAt(context, [tableOf(cards, { log })], { isPassing }), [
          ["pass", 800],
        ]);
      }
    }
  });

  test("does not keep a bot waiting", async (context) => {
    const table = tableOf(["ace"], { seats: AGAINST_BOT });
    assert.deepEqual(await sentAt(context, [table], { isPassing }), [["pass", 0]]);
  });

  test("ends at its event, and leaves other prompts to the player", async (context) => {
    for (const more of [{ log: [event("turn")] }, { kind: "discard" }]) {
      assert.deepEqual(await sentAt(context, [tableOf(["ace"], more)], { isPassing }), []);
    }
  });

  test("can be stopped until its answer is sent", async (context) => {
    const { automatic, outcome } = start(context);
    const table = tableOf(["ace"]);
    automatic.startPassing(PASS, table);
    automatic.consider(table);
    assert.equal(automatic.isAnswering, true);

    automatic.stopPassing();
    automatic.consider(table);

    assert.deepEqual([automatic.isAnswering, await outcome()], [false, []]);
  });

  test("is offered at its own prompts, but not at a shared screen", (context) => {
    const { automatic } = start(context);
    const offers = [{}, { kind: "discard" }, { hot_seat: true }].map(
      (more) => automatic.passesAt(tableOf([], more)).length,
    );
    assert.deepEqual(offers, [1, 0, 0]);
  });
});
