// Joins the model to the browser and to the view. The forms need the list of skills first.
import * as history from "./browser/history.js";
import { service } from "./browser/service.js";
import { download, localStore, tabStore } from "./browser/storage.js";
import { NO_ANSWER, askUntilAnswered } from "./model/query.js";
import { Table } from "./model/table.js";
import { ignoreRepeatedPresses } from "./presses.js";
import { drawPage, keepDockInView, showStartupFailure } from "./view/page.js";

async function start() {
  const onDown = () => showStartupFailure(NO_ANSWER);
  const { response, errors } = await askUntilAnswered(service, { path: "fdb/skills" }, onDown);
  if (errors) return showStartupFailure(errors[0].detail);
  const draw = () => drawPage(table);
  const ports = { service, localStore, tabStore, history, download, draw };
  /** @type {Table} */
  const table = new Table(response.skills, ports);
  history.onMove(() => table.follow());
  addEventListener("storage", () => table.change());
  ignoreRepeatedPresses();
  table.start();
  keepDockInView();
}

start();
