// Starts a table. After each change, it is kept, the service is asked, and the page is drawn.
import { oddsRequest, rollRequest } from "./forms.js";
import { acceptReplay, follow, keep, restoreTab } from "./navigation.js";
import { Table } from "./table.js";

/**
 * @typedef {object} Ports All that the model needs from outside.
 * @property {import("./query.js").Service} service
 * @property {import("./heroes.js").Store} localStore
 * @property {import("./heroes.js").Store} tabStore
 * @property {import("./navigation.js").History} history
 * @property {(name: string, text: string) => void} download
 * @property {(table: Table) => void} draw
 */

/** @param {import("./forms.js").Skill[]} skills @param {Ports} ports */
export function start(skills, ports) {
  const table = new Table(skills, ports, (isStep) => {
    keep(table, isStep);
    ask(table);
    ports.draw(table);
  });
  restoreTab(table);
  follow(table);
  return table;
}

/** Asks for the form's odds, and for a roll that the log does not have. @param {Table} table */
function ask(table) {
  const [{ section }, { roll }, form] = [table, table.state, table.filledForm()];
  const live = section.query ? section.query({ form, roll }) : oddsRequest(section, form);
  table.live.want(live, () => table.change());
  const unknown = roll && !table.responseOf(roll) ? rollRequest(section, roll) : null;
  table.replay.want(unknown, () => table.change(() => acceptReplay(table)));
}
