// How the responses of each kind of check are drawn. A request's `shownBy` is its key here.
// Each function gets the response, and the request's body.
//   verdict    gives a roll's short result for the bar. Without it, the bar shows the summary.
//   result     draws the response to a roll
//   headline   gives the chance for the bar
//   odds       draws the response from /odds
import * as odds from "./odds.js";
import * as results from "./results.js";

/** @type {Record<string, Record<string, Function | undefined> | undefined>} */
export const DISPLAYS = {
  "pte/check": { ...results.pte, ...odds.pte },
  "fdb/check": { ...results.fdb, ...odds.fdb },
  "fdb/opposed": { ...results.opposed, ...odds.opposed },
  "fdb/party": { ...results.party, ...odds.party },
  "fdb/attributes": results.scores,
};
