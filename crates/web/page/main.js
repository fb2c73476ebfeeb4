import { get } from "./lib/api.js";
import { byId } from "./lib/dom.js";
import { startRouter } from "./lib/router.js";
import { startTheme } from "./lib/theme.js";

startTheme(byId("theme"));
startRouter();
get("/api/server").then(
  (server) => {
    byId("training-link").hidden = !server.training;
  },
  // The view says what is wrong.
  () => {},
);
