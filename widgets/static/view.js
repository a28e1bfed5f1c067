// Shows the frames that Python draws, and sends back what is pressed. It knows no rule.

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

class View {
  parts = new Map();
  slots = new WeakMap(); // the HTML that each slot shows, and the slots inside it
  followed = new WeakMap();
  number = 0;

  constructor(model, root) {
    this.model = model;
    this.root = root;
    this.camera = new Camera(root);
    this.shelf = model.get("_keeps_progress") ? new Shelf() : null;
  }

  send(action, value = "", more = {}) {
    this.lastAction = action;
    this.model.send({ action, value, frame: this.number, ...this.shelf?.news(), ...more });
  }

  /** Ask for a whole frame, and say what only the browser knows. */
  greet() {
    const link = this.model.get("_reads_link") ? location.search : "";
    this.send("hello", navigator.languages.slice(0, 10).join(",") + link);
  }

  receive(frame) {
    if (!frame.whole && frame.number !== this.number + 1) {
      if (this.number) this.greet(); // a frame went missing
      return;
    }
    for (const [name, html] of Object.entries(frame.parts)) this.parts.set(name, html);
    const focused = this.root.contains(document.activeElement) ? document.activeElement : null;
    this.fill(this.root, "root");
    const first = this.number === 0;
    this.number = frame.number;
    if (this.root.lang !== frame.lang) this.root.lang = frame.lang; // setting it restyles everything
    this.root.classList.toggle("bilingual", frame.both);
    this.root.dataset.frame = frame.number;
    if (focused) this.keepFocus(focused);
    else if (first && this.model.get("_reads_link")) this.root.focus({ preventScroll: true });
    if (frame.fault) console.error("Paso a paso: a screen failed; the kernel logged why.");
    if (frame.store && !first) this.shelf.store(frame.store); // a new view is shown an old frame
    if (frame.download && this.lastAction === "export") download(frame.download);
    clearTimeout(this.alarm);
    if (frame.wake) this.alarm = setTimeout(() => this.send("wake"), frame.wake);
    cancelAnimationFrame(this.scrolling);
    this.scrolling = requestAnimationFrame(() => {
      follow(this.root, this.followed);
      this.camera.update();
    });
  }

  fill(slot, name) {
    const html = this.parts.get(name) ?? "";
    let { shown, inner } = this.slots.get(slot) ?? {};
    if (shown !== html) {
      morph(slot, html);
      const isChild = (each) => each.parentElement.closest("[data-part], [data-pasoapaso]") === slot;
      inner = [...slot.querySelectorAll("[data-part]")].filter(isChild);
      this.slots.set(slot, { shown: html, inner });
    }
    for (const each of inner) this.fill(each, each.dataset.part);
  }

  /** Focus enters a dialog, returns from it, and never falls out of the widget. */
  keepFocus(focused) {
    const entry = this.root.querySelector("[data-autofocus]");
    const usable = (element) => element?.isConnected && element.matches("button, input, [tabindex]");
    let target = null;
    if (entry && !entry.closest("[role=dialog]").contains(focused)) {
      [this.opener, target] = [focused, entry];
    } else if (!usable(focused)) {
      target = usable(this.opener) ? this.opener : this.root;
      this.opener = null;
    }
    target?.focus({ preventScroll: true });
  }

  press(control) {
    const { action, value, scrollTo } = control.dataset;
    if (action) this.send(action, value);
    const section = scrollTo && this.root.querySelector(`[data-section="${scrollTo}"]`);
    if (section) reveal(section.closest(".scroll"), section, true);
  }

  click(event) {
    const control = event.target.closest("[data-action], [data-scroll-to]");
    const veil = event.target.matches(".veil") && event.target.querySelector("[data-autofocus]");
    // The second half of a double click must not answer the next player's question.
    const answers = ["touch", "choose", "answer"].includes(control?.dataset.action) && !("repeats" in control.dataset);
    const repeat = event.detail > 1 && (answers || this.ledOn);
    if (!repeat) this.ledOn = control && "once" in control.dataset;
    if (veil || (control && !repeat)) this.press(veil || control);
  }

  async type({ target }) {
    if (target.files?.length) {
      this.send(target.dataset.upload, "", { file: await readFile(target.files[0]) });
      target.value = ""; // so that the same file can be picked again
    }
    if (target.dataset.field) this.send(target.dataset.field, `${target.dataset.value}=${target.value}`);
  }

  key(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    // JupyterLab's shortcuts match any focused element before they reach the root's attribute.
    event.stopPropagation();
    if (event.target.matches("input")) return;
    if (this.camera.key(event) || hop(this.root, event)) return event.preventDefault();
    const keys = (event.shiftKey ? "Shift+" : "") + event.key.replace(/^.$/, (letter) => letter.toUpperCase());
    const pressesPiece = ["Enter", " "].includes(keys) && event.target.matches("[role=button]");
    const control = pressesPiece
      ? event.target
      : [...this.root.querySelectorAll("[aria-keyshortcuts]")].find(
          (each) => each.getAttribute("aria-keyshortcuts") === keys && !each.closest("[inert]"),
        );
    if (!control) return;
    event.preventDefault();
    if (!(pressesPiece && event.repeat)) this.press(control);
  }

  /** JupyterLab's theme decides there. Voilà's is light by default, so the device decides. */
  paint() {
    const { jpThemeLight, voila } = document.body.dataset;
    const inLab = jpThemeLight !== undefined && voila === undefined;
    const dark = jpThemeLight === "false" || (!inLab && prefersDark.matches);
    this.root.classList.toggle("dark", dark);
  }
}

function render({ model, el }) {
  const root = el.appendChild(document.createElement("div"));
  root.className = "paso";
  root.tabIndex = -1;
  root.dataset.pasoapaso = "";
  root.dataset.lmSuppressShortcuts = "true"; // or JupyterLab takes the arrow keys

  const view = new View(model, root);
  const paint = () => view.paint();
  const receive = () => view.receive(model.get("_frame"));
  const themeWatcher = new MutationObserver(paint);
  root.addEventListener("click", (event) => view.click(event));
  root.addEventListener("input", (event) => view.type(event));
  root.addEventListener("keydown", (event) => view.key(event));
  model.on("change:_frame", receive);
  prefersDark.addEventListener("change", paint);
  themeWatcher.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });

  paint();
  if (!model.get("_reads_link")) receive(); // the app has nothing to show until its link is read
  view.greet();

  return () => {
    clearTimeout(view.alarm);
    model.off("change:_frame", receive);
    prefersDark.removeEventListener("change", paint);
    themeWatcher.disconnect();
    view.camera.resizes.disconnect();
  };
}

export default { render };
