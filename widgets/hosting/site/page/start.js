// Starts Python in a worker, shows how far it has got, and then hands the page to the app's view.

const plan = JSON.parse(document.getElementById("plan").textContent);
const cover = document.getElementById("cover");
const addressOf = (name) => new URL(plan.files[name].path, location.href).href;

/** The part of an anywidget model that view.js uses. */
class Model extends EventTarget {
  values = { _reads_link: true, _keeps_progress: true, _frame: null };

  constructor(worker) {
    super();
    this.worker = worker;
  }

  get(name) {
    return this.values[name];
  }

  on(event, listener) {
    this.addEventListener(event, listener);
  }

  off(event, listener) {
    this.removeEventListener(event, listener);
  }

  send(message) {
    this.worker.postMessage(JSON.stringify(message));
  }

  show(frame) {
    this.values._frame = frame;
    this.dispatchEvent(new Event("change:_frame"));
  }
}

function followColourScheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const paint = () => {
    for (const each of [cover, news]) each.classList.toggle("dark", dark.matches);
    const ground = getComputedStyle(news).getPropertyValue("--ground");
    document.querySelector("[name=theme-color]").content = document.body.style.background = ground;
  };
  dark.onchange = paint;
  paint();
}

function showProgress({ percent, during }) {
  cover.querySelector("progress").value = percent;
  for (const each of cover.querySelectorAll("[data-during]")) each.hidden = each.dataset.during !== during;
}

function fail(kind, cause) {
  if (cover.querySelector("[data-failure]:not([hidden])")) return; // the first cause is the real one
  const notice = cover.querySelector(`[data-failure=${kind}]`);
  cover.querySelector("#waiting").hidden = true;
  notice.hidden = false;
  if (cause) notice.querySelector("code").textContent = String(cause).trim().split("\n").pop();
}

function runApp() {
  const view = import(addressOf("view.js"));
  const worker = new Worker(addressOf("worker.js"), { type: "module" });
  const model = new Model(worker);
  const handlers = {
    progress: showProgress,
    failed: ({ kind, cause }) => fail(kind, cause),
    ready: () => view.then((module) => module.default.render({ model, el: document.getElementById("app") })),
    frame({ text }) {
      model.show(JSON.parse(text));
      if (!cover.isConnected || model.get("_frame").fetch) return;
      cover.remove();
      keepForOffline(); // only now, so that it finds the downloads in the browser's own cache
    },
  };
  view.catch((error) => fail("failed", error));
  worker.onerror = (event) => fail("failed", event.message);
  worker.onmessage = ({ data }) => handlers[data.type](data);
  const files = Object.entries(plan.files).map(([name, { size }]) => [name, { url: addressOf(name), size }]);
  worker.postMessage({ files: Object.fromEntries(files), lock: plan.lock });
}

followColourScheme();
for (const button of document.querySelectorAll("[data-again]")) button.onclick = () => location.reload();
if (location.protocol === "file:") {
  fail("from-file");
} else if (!window.WebAssembly || !CSS.supports("selector(&)")) {
  fail("old-browser");
} else {
  // Not in the HTML, because a page that is opened as a file may not ask for it.
  document.head.insertAdjacentHTML("beforeend", '<link rel="manifest" href="manifest.webmanifest">');
  runApp();
  watchForNewBuild();
}
