import { isStatic } from "./lib/address.js";
import { get } from "./lib/api.js";
import { byId } from "./lib/dom.js";
import { keepFocusNearby } from "./lib/focus.js";
import { loadOpeningNames } from "./lib/openings.js";
import { startReminder } from "./lib/reminder.js";
import { startRouter } from "./lib/router.js";
import { guardSecondClicks } from "./lib/second-click.js";
import { languageSwitch, soundSwitch, translateFrame } from "./lib/settings.js";
import { startTheme } from "./lib/theme.js";

translateFrame();
byId("theme").after(soundSwitch(), languageSwitch());
startTheme(byId("theme"));
keepFocusNearby();
guardSecondClicks();
if (isStatic) await import("./local/start.js");
else startReminder(byId("reminder"));
await loadOpeningNames();
startRouter();
get("/api/server").then(
  (server) => {
    if (server.training) byId("training-link").hidden = false;
  },
  // The view says what is wrong.
  () => {},
);
