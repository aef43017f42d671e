/** Says why the app cannot start, in the places where no module would run. It must parse in very old browsers. */

function obstacle() {
  if (location.protocol === "file:") {
    return "This page was opened as a file, and browsers do not run Python from there. Serve its folder instead: run “npm start”, and open the address that it prints.";
  }
  // Each stands for the releases that Pyodide and module workers need.
  if (!("WebAssembly" in window && "Exception" in WebAssembly && "toSorted" in [] && "CompressionStream" in window)) {
    return "This browser is too old, or has WebAssembly turned off. Suggestions need Chrome 112, Firefox 115, Safari 16.4 or later.";
  }
  return "";
}

/** @param {string} id */
function find(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} cause */
function refuse(cause) {
  find("loading").hidden = true;
  find("failure").hidden = false;
  find("failure-cause").textContent = cause;
  find("retry").onclick = location.reload.bind(location);
}

function reportMissingApp() {
  refuse(obstacle() || "The page’s script could not be downloaded. Check the connection.");
}

if (obstacle()) refuse(obstacle());
else find("app").addEventListener("error", reportMissingApp);
