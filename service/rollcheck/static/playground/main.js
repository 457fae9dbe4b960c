// Joins the model to the browser and to the view. The forms need the list of skills first.
import * as history from "./browser/history.js";
import { service } from "./browser/service.js";
import { download, localStore, tabStore } from "./browser/storage.js";
import { follow } from "./model/navigation.js";
import { RETRYING, askUntilAnswered } from "./model/query.js";
import { start } from "./model/start.js";
import { ignoreRepeatedPresses } from "./presses.js";
import { keepBarInView } from "./view/bar.js";
import { draw, showStartupFailure } from "./view/page.js";

const onDown = () => showStartupFailure(RETRYING);
askUntilAnswered(service, { path: "fdb/skills" }, onDown).then(({ response, errors }) => {
  if (errors) return showStartupFailure(errors[0].detail);
  const table = start(response.skills, { service, localStore, tabStore, history, download, draw });
  history.onMove(() => follow(table));
  addEventListener("storage", () => table.change());
  ignoreRepeatedPresses();
  keepBarInView();
});
