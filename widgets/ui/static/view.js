// Shows the frames that Python draws, and sends back what is pressed. It knows no rule.

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const PATIENCE = 4000; // milliseconds with no answer, after which the page says so

/** Under Voilà or in the static edition, and not in a notebook. */
const hasPageToItself = () => document.body.matches("[data-voila], [data-static-edition]");

class View {
  parts = new Map();
  slots = new WeakMap(); // the HTML that each slot shows, and the slots inside it
  followed = new WeakMap();
  number = 0;

  constructor(model, root) {
    this.model = model;
    this.root = root;
    this.camera = typeof Camera === "function" ? new Camera(root) : null; // only a board is sent one
    this.isApp = model.get("_reads_link");
    this.store = model.get("_keeps_progress")
      ? new Store({
          found: async (facts, blob) => this.post({ action: "kept", ...facts, ...(blob && (await upload(blob, (part) => this.post(part)))) }),
          behind: (id) => this.send("keep-again", id),
          failed: () => this.warnOfStorage(),
        })
      : null;
    this.address = this.isApp && hasPageToItself() ? new Address((query) => this.send("navigate", query)) : null;
  }

  /** The app first hands over what it kept, since its first screen may be a game from there. */
  async begin() {
    this.kernel = await Kernel.of(this.model);
    this.isStill = !this.kernel.isThere;
    this.root.classList.toggle("still", this.isStill);
    if (this.isStill) return this.receive(this.model.get("_frame"));
    const reloaded = this.isApp && (await this.store.open(hasPageToItself()));
    this.greet(reloaded, { complete: this.number > 0 });
    this.kernel.expectAnswer(() => this.greet(reloaded));
  }

  post(message) {
    try {
      this.model.send(message);
    } catch {} // the kernel is gone, and the wait for its answer will say so
  }

  send(action, value = "", more = {}) {
    if (this.isStill) return;
    this.wantsFile ||= ["download", "export"].includes(action);
    // A notebook's kernel is often busy with other cells as a view appears.
    if (this.address || action !== "hello") this.waiting ??= setTimeout(() => this.reportSilence(), PATIENCE);
    this.store?.tellProgress();
    this.post({ action, value, frame: this.number, ...more });
  }

  /** Ask for a whole frame, unless it is `complete`, and say what only the browser knows. */
  greet(reloaded, more) {
    const languages = navigator.languages.slice(0, 10).join(",");
    this.send(reloaded ? "reloaded" : "hello", languages + (this.isApp ? location.search : ""), { book: document.documentElement.dataset.book, ...more });
  }

  /** Show one of the notices that Python drew in case it could not be asked, or none. */
  say(trouble) {
    this.trouble = trouble;
    this.parts.set("trouble", this.parts.get(trouble) ?? "");
    this.fill(this.root, "root");
  }

  reportSilence() {
    this.say(hasPageToItself() ? "silent-app" : "silent-notebook");
    if (hasPageToItself() && this.parts.has("binder-ended")) noticeBinderHasGone(this);
  }

  warnOfStorage() {
    if (!this.warned) this.say("unkept");
    this.warned = true;
  }

  receive(frame) {
    if (frame.fetch) return this.store.fetch(frame.slot, frame.fetch);
    if (!frame.whole && frame.number !== this.number + 1) {
      if (this.number) this.greet(); // a frame went missing, perhaps with a record to keep
      if (this.number && this.isApp) this.send("keep-again");
      return;
    }
    this.waiting = clearTimeout(this.waiting);
    this.kernel?.answered();
    for (const [name, html] of Object.entries(frame.regions)) this.parts.set(name, html);
    // So that a new view, or the state that is saved with a notebook, has all of it.
    if (!this.address) Object.assign(frame, { whole: true, regions: Object.fromEntries(this.parts) });
    const focused = this.root.contains(document.activeElement) ? document.activeElement : null;
    const purpose = focused?.dataset.action;
    this.say(this.trouble === "unkept" ? "unkept" : null);
    const first = this.number === 0;
    this.number = frame.number;
    if (this.root.lang !== frame.lang) this.root.lang = frame.lang; // setting it restyles everything
    if (this.address && document.documentElement.lang !== frame.lang) document.documentElement.lang = frame.lang;
    this.root.classList.toggle("bilingual", frame.both);
    this.root.dataset.frame = frame.number;
    if (first && this.model.get("_comes_into_view")) requestAnimationFrame(() => this.root.scrollIntoView({ block: "nearest" }));
    if (focused) this.keepFocus(focused, purpose);
    else if (first && this.isApp && !this.isStill) this.root.focus({ preventScroll: true });
    if (frame.fault) console.error("Paso a paso: a screen failed; the kernel logged why.");
    if (frame.address) this.address?.show(frame.address);
    if (this.isApp ? !this.isStill : !first) for (const record of frame.keep) this.store.keep(record); // a new view is shown an old frame
    if (frame.download && this.wantsFile) download(frame.download); // only in the view that asked
    if (frame.download) this.wantsFile = false;
    clearTimeout(this.alarm);
    if (frame.wake) this.alarm = setTimeout(() => this.send("wake"), frame.wake);
    this.track();
  }

  /** Keep what matters in view, after a frame or when a phone is turned. */
  track() {
    cancelAnimationFrame(this.scrolling);
    if (this.isOutOfView) return;
    this.scrolling = requestAnimationFrame(() => {
      follow(this.root, this.followed);
      this.camera?.update();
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

  /** Focus enters a dialog and returns from it. If its button goes, or becomes another, it goes onward. */
  keepFocus(focused, purpose) {
    const entry = this.root.querySelector("[data-autofocus]");
    const usable = (element) => element?.isConnected && element.matches("button, input, [tabindex]");
    let target = null;
    if (entry && !entry.closest("[role=dialog]").contains(focused)) {
      [this.opener, target] = [focused, entry];
    } else if (!usable(focused) || focused.dataset.action !== purpose) {
      const heir = focused.dataset.heir && this.root.querySelector(focused.dataset.heir);
      const onward = this.root.querySelector(".controls .primary:not([aria-disabled=true])");
      target = [heir, this.opener, onward].find(usable) ?? this.root;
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
    if (event.target.closest("[data-reload]")) location.reload();
    if (event.target.closest("[data-rescue]")) this.store.latestSave().then(download);
    if (event.target.closest("[data-calm]")) this.say(null);
    const control = event.target.closest("[data-action], [data-scroll-to]");
    const veil = event.target.matches(".veil") && event.target.querySelector("[data-autofocus]");
    // The second half of a double click must not answer the next player's question.
    const answers = control?.matches("[data-answers], [data-action=touch], [data-action=choose], [data-action=answer], [data-action=enter]") && !("repeats" in control.dataset);
    const repeat = event.detail > 1 && (answers || this.ledOn);
    if (!repeat) this.ledOn = control && "once" in control.dataset;
    if (veil || (control && !repeat)) this.press(veil || control);
  }

  async type({ target }) {
    if (target.files?.length) {
      const file = await upload(target.files[0], (part) => this.post(part), target.dataset.largest);
      this.send(target.dataset.upload, "", file);
      target.value = ""; // so that the same file can be picked again
    }
    if (target.dataset.field) this.send(target.dataset.field, `${target.dataset.value}=${target.value}`);
  }

  key(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    // JupyterLab's shortcuts match any focused element before they reach the root's attribute.
    event.stopPropagation();
    if (event.target.matches("input")) return;
    if (this.camera && (this.camera.key(event) || hop(this.root, event))) return event.preventDefault();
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
    const { jpThemeLight } = document.body.dataset;
    const inLab = jpThemeLight !== undefined && !hasPageToItself();
    const dark = jpThemeLight === "false" || (!inLab && prefersDark.matches);
    this.root.classList.toggle("dark", dark);
  }
}

function render({ model, el }) {
  const root = el.appendChild(document.createElement("div"));
  el.classList.add("paso-host");
  root.className = "paso";
  root.tabIndex = -1;
  root.dataset.pasoapaso = "";
  root.dataset.lmSuppressShortcuts = "true"; // or JupyterLab takes the arrow keys

  const view = new View(model, root);
  const paint = () => view.paint();
  const receive = () => view.receive(model.get("_frame"));
  const track = () => view.track();
  const style = () => addSheets(el, model.get("_sheets") ?? []);
  const greet = () => view.greet();
  const themeWatcher = new MutationObserver(paint);
  const sightWatcher = new IntersectionObserver((changes) => {
    view.isOutOfView = !changes.at(-1).isIntersecting;
    track();
  });
  view.isOutOfView = !hasPageToItself();
  sightWatcher.observe(root);
  root.addEventListener("click", (event) => view.click(event));
  root.addEventListener("input", (event) => view.type(event));
  root.addEventListener("keydown", (event) => view.key(event));
  model.on("change:_frame", receive);
  model.on("change:_sheets", style);
  model.on("msg:custom", greet); // another view has gone, and Python asks if any is left
  prefersDark.addEventListener("change", paint);
  addEventListener("resize", track);
  themeWatcher.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });

  root.style.setProperty("--paso-width", `${model.get("_width") ?? 0}px`);
  style();
  paint();
  if (!model.get("_reads_link")) receive(); // the app has nothing to show until its link is read
  view.begin();

  return () => {
    clearTimeout(view.alarm);
    clearTimeout(view.waiting);
    view.store?.close();
    view.address?.close();
    view.kernel?.answered();
    view.post({ action: "gone" });
    model.off("change:_frame", receive);
    model.off("change:_sheets", style);
    model.off("msg:custom", greet);
    prefersDark.removeEventListener("change", paint);
    removeEventListener("resize", track);
    themeWatcher.disconnect();
    sightWatcher.disconnect();
    view.camera?.resizes.disconnect();
  };
}

export default { render };
