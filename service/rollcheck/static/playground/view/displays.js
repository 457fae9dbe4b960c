// How the responses of each kind of check are drawn. A request's `shownBy` is its key here.
//   result     draws the response to a roll. Without it, only the summary is shown.
//   odds       draws the response from /odds
//   headline   gives the chance that stands beside the Roll button
import * as odds from "./odds.js";
import * as results from "./results.js";

/** @type {Record<string, {result?: Function, odds?: Function, headline?: Function} | undefined>} */
export const DISPLAYS = {
  "pte/check": { result: results.pteResult, odds: odds.pteOdds, headline: odds.pteHeadline },
  "fdb/check": { result: results.fdbResult, odds: odds.fdbOdds, headline: odds.fdbHeadline },
  "fdb/opposed": {
    result: results.opposedResult,
    odds: odds.opposedOdds,
    headline: odds.opposedHeadline,
  },
  "fdb/party": { result: results.partyResult, odds: odds.partyOdds, headline: odds.partyHeadline },
  "fdb/attributes": { result: results.scoresResult },
};
