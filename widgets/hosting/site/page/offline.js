// The page's side of service-worker.js. Browsers allow one only over https, or on localhost.

const NEWS_LASTS = 5000; // milliseconds
const news = document.getElementById("news");

function tell(what) {
  for (const each of news.children) each.hidden = each.dataset.news !== what;
}

function keepForOffline() {
  if (!navigator.serviceWorker || navigator.serviceWorker.controller?.scriptURL === workerAddress()) return;
  // It is refused where storage is blocked, and the app then works online only.
  navigator.serviceWorker.register(workerAddress()).catch(() => {});
}

function workerAddress() {
  return new URL("service-worker.js", location.href).href;
}

/** A service worker says its build as it takes over. */
function watchForNewBuild() {
  let inUse = false;
  for (const event of ["pointerdown", "keydown"]) addEventListener(event, () => (inUse = true), true);
  news.querySelector("[data-later]").onclick = () => tell(null);
  if (!navigator.serviceWorker) return;
  // The browser would look only once the app is on show, and never in a tab that stays open.
  const look = async () => document.hidden || (await navigator.serviceWorker.ready).update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  if (navigator.serviceWorker.controller) look();
  navigator.serviceWorker.onmessage = ({ data, source }) => {
    if (source.scriptURL !== workerAddress()) return; // that of a copy in a folder above this one
    if (data.build === document.documentElement.dataset.build) {
      tell("offline-ready");
      setTimeout(() => (news.querySelector("[data-news=offline-ready]").hidden = true), NEWS_LASTS);
    } else if (inUse) {
      tell("updated");
    } else {
      location.reload();
    }
  };
  // A page that was still loading as a new worker took over has missed its word.
  const ask = () => navigator.serviceWorker.controller?.postMessage({ build: document.documentElement.dataset.build });
  navigator.serviceWorker.addEventListener("controllerchange", ask);
  ask();
}
