// Whether there is a kernel behind a widget, and whether its messages get through.

const LONGEST_START = 2500; // milliseconds; anywidget gives up after 2,000

/**
 * @typedef {{ method: string, content?: unknown, state: Record<string, any> }} Update
 * @typedef {{ get_model(id: string): Promise<WidgetModel> }} Manager
 * @typedef {object} WidgetModel The one of ipywidgets, which anywidget wraps.
 * @property {boolean} comm_live
 * @property {{ on_msg(hear: (message: { content: { data: Update } }) => void): void }} [comm]
 * @property {Manager} widget_manager
 * @property {(state: object) => void} set_state
 * @property {(event: string, content: unknown) => void} trigger
 */

export class Kernel {
  timer = 0;

  /** @param {WidgetModel} [model] */
  constructor(model) {
    this.model = model;
  }

  /** @param {{ get(name: string): any, widget_manager?: Manager }} wrapped */
  static async of(wrapped) {
    try {
      return new Kernel(await wrapped.widget_manager?.get_model(wrapped.get("_id")));
    } catch {
      return new Kernel(); // a front end that is not built on ipywidgets
    }
  }

  /** Not in an exported page. */
  get isThere() {
    return this.model?.comm_live !== false;
  }

  /**
   * anywidget drops every message to a widget whose script took too long to load, as happens on a
   * busy machine. So if no answer comes, take the messages straight from the comm, and ask again.
   * @param {() => void} askAgain
   */
  expectAnswer(askAgain) {
    const { model } = this;
    if (!model?.comm) return;
    this.timer = setTimeout(() => {
      model.comm?.on_msg(({ content }) => apply(model, content.data));
      askAgain();
    }, LONGEST_START);
  }

  answered() {
    clearTimeout(this.timer);
  }
}

/**
 * @param {WidgetModel} model
 * @param {Update} update
 */
async function apply(model, { method, content, state }) {
  if (method === "custom") model.trigger("msg:custom", content);
  if (method !== "update") return;
  const { layout, ...plain } = state;
  model.set_state(plain);
  const id = layout?.replace("IPY_MODEL_", "");
  if (id) model.set_state({ layout: await model.widget_manager.get_model(id) });
}
