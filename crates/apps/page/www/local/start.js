// What only the static site has: its models, its storage, and its copy for use offline.

import { byId, h, setText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { modelsButton, takeDroppedModels } from "./models.js";
import { ask, state, watch } from "./worker.js";

const STORAGE = {
  full: t("site-this-browsers-storage"),
  off: t("site-this-browsers-storage-turned"),
};

const warning = h("p", { class: "notice warn storage-warning", role: "alert" });
document.querySelector("main")?.before(warning);
watch(() => setText(warning, state.storage ? STORAGE[state.storage] : ""));

byId("theme").before(modelsButton());
takeDroppedModels();
addEventListener("online", () => ask({ kind: "online" }).catch(() => {}));

// Only once the engine has come, so that nothing slows the first move. Browsers allow it only
// over HTTPS and on localhost; elsewhere the site works, but needs the network.
let isKept = false;
watch(() => {
  if (isKept || state.model === "none") return;
  isKept = true;
  navigator.serviceWorker?.register("offline.js").catch(() => {});
});
