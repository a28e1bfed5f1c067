// Once Binder has stopped a visitor's server, reloading would only give its error page.

/**
 * @param {{ root: Element, trouble?: string | null, say(trouble: string): void }} view
 */
export async function noticeBinderHasGone(view) {
  const base = (document.body.dataset.baseUrl ?? "").replace(/voila\/$/, "");
  const answer = await fetch(`${base}api/status`, { redirect: "error" }).catch(() => null);
  if (answer?.ok || !view.trouble) return;
  view.say("binder-ended");
  const link = /** @type {HTMLAnchorElement} */ (view.root.querySelector("[data-launch]"));
  link.search = String(new URLSearchParams({ urlpath: location.pathname.slice(base.length) }));
}
