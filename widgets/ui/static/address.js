// The address bar, Back and Forward, for an app that has the page to itself.

export class Address {
  /** @param {(query: string) => void} navigate Called after Back or Forward. */
  constructor(navigate) {
    this.listener = () => navigate(location.search.slice(1));
    addEventListener("popstate", this.listener);
  }

  /** @param {{ query: string, isNew: boolean }} address A new screen gets an entry of its own. */
  show({ query, isNew }) {
    if (location.search === `?${query}`) return;
    try {
      history[isNew ? "pushState" : "replaceState"](null, "", `?${query}`);
    } catch {} // Safari allows only so many a second, and the next frame tries again
  }

  close() {
    removeEventListener("popstate", this.listener);
  }
}
