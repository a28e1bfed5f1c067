// Pans and zooms a map, and follows what happens on it. A view is `x`, `y` and `scale`.

const FARTHEST = 0.1;
const NEAREST = 3;
const USUAL = { least: 0.9, most: 1.55, across: 480 }; // what the camera picks by itself
const TOO_SMALL = 0.6; // to make out a square
const FINGER = 1.27; // the scale at which a lit square is 44 pixels wide
const ZOOM_STEP = 1.4;
const KEY_STEP = 90;
const DRAG_STARTS = 6; // pixels; anything less is a touch
const ZOOM_KEYS = { "+": "in", "=": "in", "-": "out", 0: "fit" };
const PAN_KEYS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

const hasFingers = matchMedia("(any-pointer: coarse)");
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
const readBox = (text) => text?.split(" ").map(Number);
const union = (one, other) => one.map((edge, n) => (n < 2 ? Math.min : Math.max)(edge, other[n]));
const scaleToFit = (box, room) =>
  Math.min((room[2] - room[0]) / (box[2] - box[0]), (room[3] - room[1]) / (box[3] - box[1]));

function boxOf(piece, margin) {
  const { x, y, width, height } = piece.getBBox();
  return [x - margin, y - margin, x + width + margin, y + height + margin];
}

class Camera {
  x = 0;
  y = 0;
  scale = 1;
  chosen = null; // the scale that the person picked, or "fit"
  pointers = new Map();

  constructor(root) {
    this.root = root;
    this.resizes = new ResizeObserver(([{ contentRect }]) => {
      if (!this.x && !this.y) [this.x, this.y] = [contentRect.width / 2, contentRect.height / 2];
      this.window = [0, 0, contentRect.width, contentRect.height];
      this.follow(false);
    });
    const onMap = (type, act, options) =>
      root.addEventListener(type, (event) => this.map?.contains(event.target) && act(event), options);
    root.addEventListener("pointerdown", ({ target }) => (this.wasTouched = this.map?.contains(target)));
    onMap("pointerdown", (event) => this.grab(event));
    onMap("pointermove", (event) => this.drag(event));
    onMap("pointerup", (event) => this.pointers.delete(event.pointerId));
    onMap("pointercancel", (event) => this.pointers.delete(event.pointerId));
    onMap("mousedown", (event) => this.leaveKeysToTheStepper(event));
    onMap("wheel", (event) => this.wheel(event), { passive: false });
    onMap("click", (event) => this.click(event), { capture: true });
    onMap("focusin", ({ target }) => target.matches(".world *") && this.bringIntoView(target));
  }

  /** After each frame. */
  update() {
    const map = this.root.querySelector(".map");
    if (map !== this.map) {
      this.resizes.disconnect();
      if (map) this.resizes.observe(map);
      [this.map, this.window, this.moment] = [map, null, null];
    }
    if (!map) return;
    const { bounds, focus, detail, moment } = map.querySelector("[data-bounds]").dataset;
    [this.bounds, this.focus] = [readBox(bounds), readBox(focus)];
    this.least = hasFingers.matches && map.querySelector(".lit.square") ? FINGER : USUAL.least;
    if (detail && this.window) this.closeIn(readBox(detail));
    if (this.moment !== moment + this.focus) this.follow(true);
    else if (!this.world.style.transform) this.show(false); // redrawing the window wipes it
    this.moment = moment + this.focus;
  }

  /** From a focus that comes out too small to its detail and, under a finger, to the picked square. */
  closeIn(detail) {
    const isUnder = (scale) => scaleToFit(this.focus, this.roomFor(this.focus)) < scale;
    const picked = this.wasTouched && this.least === FINGER && this.map.querySelector(".lit.square[aria-pressed]");
    if (isUnder(picked ? FINGER : TOO_SMALL)) this.focus = detail;
    if (picked && isUnder(FINGER)) this.focus = boxOf(picked, 45);
  }

  get world() {
    return this.map.querySelector(".world");
  }

  /** Show the focus, and as much of the town as there is room for, moving no more than it takes. */
  follow(smoothly) {
    if (!this.window?.[2]) return;
    const { bounds, focus, chosen } = this;
    const everything = chosen === "fit";
    const town = everything && focus ? union(bounds, focus) : bounds;
    const whole = Math.min(scaleToFit(town, this.window), USUAL.most);
    const close = clamp(Math.min(...this.window.slice(2)) / USUAL.across, this.least, USUAL.most);
    const room = !everything && focus && this.roomFor(focus);
    let scale = everything ? whole : (chosen ?? Math.max(whole, close));
    if (room) scale = Math.min(scale, scaleToFit(focus, room));
    else if (smoothly) scale = Math.min(scale, Math.max(whole, this.scale)); // nothing to close in on
    this.zoomTo(scale, this.window[2] / 2, this.window[3] / 2);
    this.fill(town);
    if (room) this.include(focus, room);
    this.show(smoothly);
  }

  /** The part of the window, beside or under what covers it, that shows a box largest. */
  roomFor(box) {
    const [, , width, height] = this.window;
    const right = width - this.map.querySelector(".zoom").offsetWidth - 8;
    const cover = this.map.querySelector("[data-covers]");
    if (!cover?.offsetWidth) return [0, 0, right, height];
    const beside = [cover.offsetLeft + cover.offsetWidth, 0, right, height];
    const under = [0, cover.offsetTop + cover.offsetHeight, right, height];
    return scaleToFit(box, beside) > scaleToFit(box, under) ? beside : under;
  }

  /** Centre a box that fits the window, and leave no empty margin beside one that does not. */
  fill(box) {
    ["x", "y"].forEach((axis, n) => {
      const [atStart, atEnd] = [-box[n] * this.scale, this.window[n + 2] - box[n + 2] * this.scale];
      this[axis] = atStart < atEnd ? (atStart + atEnd) / 2 : clamp(this[axis], atEnd, atStart);
    });
  }

  include(box, room) {
    ["x", "y"].forEach((axis, n) => {
      const [least, most] = [room[n] - box[n] * this.scale, room[n + 2] - box[n + 2] * this.scale];
      const margin = Math.min(60, (most - least) / 2); // so that the next step is in view too
      if (this[axis] < least || this[axis] > most) this[axis] = clamp(this[axis], least + margin, most - margin);
    });
  }

  bringIntoView(piece) {
    const box = boxOf(piece, 0);
    this.include(box, this.roomFor(box));
    this.show(true);
  }

  zoomTo(scale, aboutX, aboutY) {
    const factor = clamp(scale, FARTHEST, NEAREST) / this.scale;
    this.x = aboutX + (this.x - aboutX) * factor;
    this.y = aboutY + (this.y - aboutY) * factor;
    this.scale *= factor;
  }

  show(smoothly) {
    this.world.classList.toggle("glides", smoothly);
    this.world.style.transform = `translate(${this.x}px, ${this.y}px) scale(${this.scale})`;
  }

  // What a person does

  steer(across, down, factor, about, smoothly) {
    const [, , width, height] = this.window;
    this.zoomTo(this.scale * factor, ...(about ?? [width / 2, height / 2]));
    if (factor !== 1) this.chosen = this.scale;
    const [left, top, right, bottom] = this.bounds.map((edge) => edge * this.scale);
    this.x = clamp(this.x + across, 60 - right, width - 60 - left); // the town is never lost
    this.y = clamp(this.y + down, 60 - bottom, height - 60 - top);
    this.show(smoothly);
  }

  zoom(way) {
    if (way !== "fit") return this.steer(0, 0, way === "in" ? ZOOM_STEP : 1 / ZOOM_STEP, null, true);
    this.chosen = "fit";
    this.follow(true);
  }

  where({ clientX, clientY }) {
    const { left, top } = this.map.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  grab(event) {
    if (event.isPrimary) this.pointers.clear();
    if (event.isPrimary) this.dragged = false;
    if (!event.button && !event.target.closest("button")) this.pointers.set(event.pointerId, this.where(event));
  }

  drag(event) {
    const from = event.buttons && this.pointers.get(event.pointerId);
    if (!from) return;
    const to = this.where(event);
    const apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
    if (!this.dragged && apart(from, to) < DRAG_STARTS) return;
    this.dragged = true;
    this.map.setPointerCapture(event.pointerId);
    const [, pivot] = [...this.pointers].find(([id]) => id !== event.pointerId) ?? [];
    const share = pivot ? 0.5 : 1; // two fingers each move the map by half
    const middle = pivot && from.map((value, n) => (value + pivot[n]) / 2);
    const factor = pivot ? apart(to, pivot) / Math.max(1, apart(from, pivot)) : 1;
    this.steer((to[0] - from[0]) * share, (to[1] - from[1]) * share, factor, middle, false);
    this.pointers.set(event.pointerId, to);
  }

  click(event) {
    if (this.dragged && event.detail) event.stopPropagation(); // the end of a drag is no touch
    else if (event.target.closest("[data-zoom]")) this.zoom(event.target.closest("[data-zoom]").dataset.zoom);
    else if (this.mayBeASlip(event)) this.magnify(event);
  }

  mayBeASlip({ pointerType, target }) {
    const final = target.closest(".world") && this.map.querySelector("[data-final]");
    return final && pointerType === "touch" && this.scale < FINGER - 0.01;
  }

  magnify(event) {
    event.stopPropagation();
    this.zoomTo(FINGER, ...this.where(event));
    this.show(true);
  }

  /** The arrow keys pan only once the map has been reached with Tab. */
  leaveKeysToTheStepper(event) {
    event.preventDefault();
    this.root.focus({ preventScroll: true });
  }

  /** A notebook goes on scrolling under the pointer, until the widget is the thing in use. */
  wheel(event) {
    if (!event.ctrlKey && !this.root.contains(document.activeElement)) return;
    event.preventDefault();
    const pixels = clamp(event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 4 : 1), -150, 150);
    this.steer(0, 0, Math.exp(-pixels / 450), this.where(event), false);
  }

  /** Whether the key was the camera's. */
  key({ key, target }) {
    if (!this.window?.[2] || this.map.closest("[inert]")) return false;
    const pan = this.map.contains(target) && !target.matches(".world *") && PAN_KEYS[key];
    if (pan) this.steer(pan[0] * KEY_STEP, pan[1] * KEY_STEP, 1, null, true);
    else if (ZOOM_KEYS[key]) this.zoom(ZOOM_KEYS[key]);
    return Boolean(pan || ZOOM_KEYS[key]);
  }
}
