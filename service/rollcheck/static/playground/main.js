// Starts the page. The views need the list of skills, so they are imported after it has arrived.
// A top-level `await` is not used, because Safari can run modules that share one in the wrong order.
import { part, show } from "./dom.js";
import { SKILLS } from "./names.js";
import { NO_ANSWER, askUntilAnswered } from "./service.js";

askUntilAnswered({ path: "fdb/skills" }, () => show(part.failure, NO_ANSWER)).then(
  ({ response, errors }) => {
    if (errors) return show(part.failure, errors[0].detail);
    SKILLS.push(...response.skills);
    return import("./page.js");
  },
);
