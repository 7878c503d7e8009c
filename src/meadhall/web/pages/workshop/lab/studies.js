/** What the Lab calls each study, and how it explains it. */

/**
 * @import {LabStudy} from "/static/api/generated.js"
 * @type {Record<LabStudy["name"], {question: string, about: string, games: string}>}
 */
export const STUDIES = {
  balance: {
    question: "Is it balanced?",
    about: "Who wins, how, and what each card and ability does.",
    games: "Games",
  },
  opinion: {
    question: "Is a card weak, or misplayed?",
    about: "The balance report, and a stronger bot's opinion of one card.",
    games: "Games",
  },
  grid: {
    question: "Which deck beats which?",
    about: "A grid of every deck against every other.",
    games: "Games in all",
  },
  ablation: {
    question: "What makes it strong?",
    about: "Blanks each card or ability in turn, and ranks them.",
    games: "Games for a leading part",
  },
  deck_search: {
    question: "What is the best deck?",
    about: "Searches for strong decks, and cards that work together.",
    games: "Games in all",
  },
  tuning: {
    question: "Which numbers would fix it?",
    about: "Finds the smallest change that meets your goal.",
    games: "Games for each trial",
  },
};
