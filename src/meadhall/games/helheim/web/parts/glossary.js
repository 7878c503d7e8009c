/** What each icon and keyword means. Numbers that a pack can change are left to the pages. */

import { h } from "/static/lib/dom.js";

/** @type {Record<string, string>} By an icon's id. */
export const ICON_TIPS = {
  food: "Food: every army and ship eats 1 a round.",
  iron: "Iron: pays for armies.",
  stone: "Stone: pays for Forts, Citadels and Ports.",
  timber: "Timber: pays for ships. It can be traded with any nation, however far.",
  luxury: "Luxury: the market turns it into Gold.",
  gold: "Gold: buys any resource at the market. It also pays gifts and tribute.",
  stability: "Stability: from 0 to 10. When it is low you lose AP, and at 0 there is a revolt.",
  prestige: "Prestige: your score. If Ĉiaro is stopped, the nation with the most is Champion.",
  infantry: "Infantry: an army that marches once a round.",
  cavalry: "Cavalry: an army that may march a second time, from friendly land.",
  siege: "Siege Train: an army with a die more when it attacks a Fort or Citadel.",
  galley: "Galley: a light ship, with no room for armies.",
  carrack: "Carrack: a ship that carries armies and escorts convoys.",
  warship: "Warship: a fighting ship, with a little room for armies.",
  fort: "Fort: its defenders hit on 3 or more. It falls with its land.",
  citadel: "Citadel: a Fort whose defenders also have a die more.",
  port: "Port: ships are built, repaired and sheltered here.",
  blockade: "Blockade: no nation with a coast on this zone can trade by sea.",
  land: "Territories held.",
  ready: "Ready: it has finished this phase.",
  trade: "Trade: the two swap goods each round, and both gain Stability.",
  nap: "Non-aggression pact: neither attacks the other. It gives no passage.",
  alliance: "Alliance: allies cross each other's land, share their sight and fight together.",
  passage: "Passage: one power may enter the other's land and waters.",
  tribute: "Tribute: one power pays the other Gold each round.",
};

/** @type {Record<string, string>} By the word as it is written in a sentence. */
export const KEYWORDS = {
  AP: "AP, or Action Points: what you spend on units and moves. Those left unspent are lost.",
  "Act of War":
    "Act of War: entering a power's land or waters without permission. It costs Stability, and makes the two hostile.",
  "Merchant Power":
    "Merchant Power: a nation rich in Luxury. It gains Gold from each trade, and may broker agreements.",
  breach: "Breach: breaking an agreement. It ends at once, and the breaker loses Stability.",
  broker:
    "Broker: a Merchant Power that vouches for an agreement. Both sides gain Stability, and it loses some if the agreement is broken.",
  hostile: "Hostile: at war, until the two sign a pact or an alliance.",
  neutral: "Neutral: played by nobody. Its land is yours for as long as your army stays there.",
  convoy: "Convoy: a trade that goes by sea, where a fleet may intercept or escort it.",
  stance: "Stance: when your units in a place retreat from a battle.",
  ledger: "Ledger: this round's gains and losses of Stability, which are summed as it ends.",
  initiative: "Initiative: a random order of the powers, drawn each round. It breaks ties.",
  Unrest: "Unrest: low Stability, which costs AP each round.",
  Turmoil: "Turmoil: very low Stability, which costs more AP than Unrest.",
  revolt:
    "Revolt: with no Stability left, a territory breaks away, or else half of every stock is lost.",
  Stability: ICON_TIPS.stability,
  Prestige: ICON_TIPS.prestige,
  Fort: ICON_TIPS.fort,
  Citadel: ICON_TIPS.citadel,
  Port: ICON_TIPS.port,
  blockade: ICON_TIPS.blockade,
};

const KEYWORD = new RegExp(`\\b(${Object.keys(KEYWORDS).join("|")})\\b`);

/**
 * A text in which each keyword explains itself.
 *
 * @param {string} text
 */
export function explained(text) {
  return text
    .split(KEYWORD)
    .map((part, index) =>
      index % 2 ? h("span.keyword", { "data-tip": KEYWORDS[part] }, part) : part,
    );
}
