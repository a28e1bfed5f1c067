// The loading screen. Voilà's own goes once the cells have run, seconds before anything is drawn,
// and never says that a kernel has gone.
{
  const SLOW = 60000; // milliseconds
  const BETWEEN_CHECKS = 3000;
  const splash = /** @type {HTMLElement} */ (document.getElementById("splash"));

  /** @param {string} selector */
  const has = (selector) => document.querySelector(selector) !== null;

  /** @param {"slow" | "failed" | "old-browser"} kind */
  const say = (kind) => {
    if (!splash.matches('[data-said="old-browser"], [data-said="failed"]')) {
      splash.dataset.said = kind;
    }
  };

  const isDrawn = () =>
    has(".paso-app-page")
      ? has('[data-pasoapaso][data-frame], [data-mime-type="application/vnd.jupyter.stderr"]')
      : has('#rendered_cells:not([style*="none"])') &&
        !has('script[type="application/vnd.voila.cell-output+json"]');

  const checkKernel = async () => {
    const config = document.getElementById("jupyter-config-data");
    if (!splash.isConnected) return;
    if (!config || !has("#paso-written") || has("#paso-failed")) return say("failed");
    setTimeout(async () => {
      const { baseUrl, kernelId } = JSON.parse(String(config.textContent));
      if (!splash.isConnected) return;
      const answer = await fetch(`${baseUrl}api/kernels/${kernelId}`).catch(() => null);
      if (answer && answer.status === 404) say("failed");
      else checkKernel();
    }, BETWEEN_CHECKS);
  };

  if (!CSS.supports("selector(&)")) {
    say("old-browser");
  } else {
    setTimeout(() => say("slow"), SLOW);
    const watcher = new MutationObserver(() => look());
    const look = () => {
      if (has("#paso-failed")) say("failed");
      // Only the end of the page tells a cell's error from a kernel that has died.
      else if (document.readyState !== "loading" && isDrawn()) {
        watcher.disconnect();
        splash.remove();
      }
    };
    for (const check of [look, checkKernel]) {
      document.addEventListener("readystatechange", check, { once: true });
    }
    watcher.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ["data-frame", "style"],
    });
  }
}
