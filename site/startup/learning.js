/** Learns what the user writes, from the first key on. */
import { byId } from "../dom.js";
import { editor } from "../editor.js";
import { learn, postponeCompaction, restore } from "../learning/ledger.js";
import { closePassage, finishPassage, follow, takeStock, written } from "../learning/passages.js";
import { paused } from "../learning/pause.js";
import { python } from "../python/pool.js";

python.restoreFirst(restore());

written.listen(learn);
editor.edited.listen((edit) => follow(edit, !paused.value));
editor.edited.listen(postponeCompaction);
paused.changed.listen(closePassage);

addEventListener("pagehide", takeStock);
document.addEventListener("visibilitychange", takeStock);
for (const id of ["copy", "share", "speak"]) byId(id).addEventListener("click", finishPassage);
for (const type of ["copy", "cut"]) {
  editor.box.addEventListener(type, () => editor.after.trim() === "" && finishPassage());
}
