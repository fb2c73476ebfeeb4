import { isStatic } from "./lib/address.js";
import { get } from "./lib/api.js";
import { byId } from "./lib/dom.js";
import { startReminder } from "./lib/reminder.js";
import { startRouter } from "./lib/router.js";
import { guardSecondClicks } from "./lib/second-click.js";
import { startTheme } from "./lib/theme.js";

startTheme(byId("theme"));
guardSecondClicks();
if (isStatic) await import("./local/start.js");
else startReminder(byId("reminder"));
startRouter();
get("/api/server").then(
  (server) => {
    if (server.training) byId("training-link").hidden = false;
  },
  // The view says what is wrong.
  () => {},
);
