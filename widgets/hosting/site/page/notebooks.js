// The way in to JupyterLite, which shows no progress of its own: this fetches its large files first,
// so that the browser has them, and then opens the notebook.

/**
 * @typedef {object} Plan
 * @property {Record<string, number>} sizes Bytes, by address.
 * @property {string} first The notebook to open, with "{lang}" for the reader's language.
 */

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {Record<string, number>} sizes */
async function fetchAll(sizes) {
  const bar = /** @type {HTMLProgressElement} */ (find("progress"));
  bar.max = Object.values(sizes).reduce((sum, size) => sum + size);
  const fetchOne = async (/** @type {string} */ address) => {
    const response = await fetch(address);
    if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      bar.value += part.value.length;
    }
  };
  await Promise.all(Object.keys(sizes).map(fetchOne));
}

/** @param {string} kind */
function showFailure(kind) {
  find("#waiting").hidden = true;
  find(`[data-failure="${kind}"]`).hidden = false;
}

async function openNotebooks() {
  if (location.protocol === "file:") return showFailure("from-file");
  /** @type {Plan} */
  const { sizes, first } = JSON.parse(find("#plan").textContent ?? "");
  const asked = new URLSearchParams(location.search);
  const spoken = [asked.get("lang") ?? "", ...navigator.languages].map((tag) => tag.slice(0, 2));
  const lang = spoken.find((each) => each === "es" || each === "en") ?? "en";
  const path = asked.get("path") ?? first.replace("{lang}", lang);
  find("[data-again]").onclick = () => location.reload();
  try {
    await fetchAll(sizes);
    location.replace(`lab/index.html${path && `?${new URLSearchParams({ path })}`}`);
  } catch (error) {
    showFailure("failed");
    find("[data-failure=failed] code").textContent = String(error);
  }
}

openNotebooks();
