import "./styles/main.css";
import "./startup/models.js";
import "./startup/learning.js";
import { byId } from "./dom.js";
import { startNavigation } from "./navigation.js";
import { keepOffline, watchForTakeover } from "./offline.js";
import { restoreDraft } from "./write/drafts.js";
import { startGenerating } from "./write/generate.js";
import { followKeyboard } from "./write/keyboard.js";
import { loadPython } from "./write/loading.js";
import { startPreferences } from "./write/preferences.js";
import { startSuggesting } from "./write/suggestions.js";
import { startTools } from "./write/tools.js";

const supported = byId("failure").hidden; // support.js has run
const loaded = supported && loadPython();

restoreDraft();
startTools();
startPreferences();
followKeyboard();

if (loaded) {
  startGenerating();
  startNavigation();
  watchForTakeover();
  loaded.then(startSuggesting).then(keepOffline);
}
