// On every page: shows that the next page is on its way.

const page = document.documentElement;

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  const staysHere = link.target || link.hasAttribute("download") || link.pathname.startsWith("/api/");
  const samePage = link.hash && link.pathname === location.pathname && link.search === location.search;
  if (!staysHere && !samePage) page.classList.add("leaving");
});

addEventListener("submit", (event) => {
  if (!event.defaultPrevented) page.classList.add("leaving");
});

// The back button brings a page back as it was left.
addEventListener("pageshow", () => page.classList.remove("leaving"));
