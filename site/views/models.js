/** The user's own models: training, choosing, mixing, exporting, importing and deleting them. */
import "./models.css";
import { fill, section } from "../dom.js";
import { python } from "../python/pool.js";
import { persistenceNote } from "../storage.js";
import { choice, choiceApplied } from "../training/choice.js";
import { TrainingForm } from "../training/form.js";
import { JobPanel } from "../training/job.js";
import { choose, modelList } from "../training/list.js";
import { EXTENSION, importModel } from "../training/making.js";
import { filePicker } from "../training/picker.js";

/** The whole view takes files, since a near miss would make the browser leave the page. @param {HTMLElement} area @param {(files: File[]) => void} take */
function acceptDrops(area, take) {
  area.ondragover = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    area.classList.add("dropping");
  };
  area.ondragleave = () => area.classList.remove("dropping");
  area.ondrop = (event) => {
    area.classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  };
}

/** @param {import("../navigation.js").View} view */
export async function open(view) {
  /** @param {File[]} files */
  const importFiles = (files) =>
    importer.run(async (job) => {
      let name = "";
      for (const file of files) {
        const entry = await importModel(file, job);
        choose(entry.id);
        name = entry.name;
      }
      await choiceApplied();
      return `“${name}” is imported, and is now in use.`;
    });
  const importer = new JobPanel(filePicker("Import a model", false, importFiles));
  const form = new TrainingForm();

  acceptDrops(view.element, (files) => {
    const models = files.filter((file) => file.name.endsWith(EXTENSION));
    form.addFiles(files.filter((file) => !models.includes(file)));
    if (models.length) importFiles(models);
  });
  choice.changed.listen(() => view.busyWith(choiceApplied));

  const { name } = await python.quick("about.model_info");
  fill(
    view.root,
    section("Model in use", await modelList(view, name), importer.element),
    section("Train a model", form.element),
    persistenceNote(),
  );
}
