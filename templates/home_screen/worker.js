// Every request goes to the server. Only a page that cannot be reached gets another in its place.
const PAGE = {{ page|tojson }};
const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" };

addEventListener("install", () => skipWaiting());
// With the preload, a page's request does not wait for this script to start.
addEventListener("activate", (event) => event.waitUntil(Promise.all([registration.navigationPreload?.enable(), clients.claim()])));

addEventListener("fetch", (event) => {
  if (event.request.destination !== "document" || event.request.method !== "GET") return;
  const reply = Promise.resolve(event.preloadResponse).then((loaded) => loaded ?? fetch(event.request));
  event.respondWith(reply.catch(() => new Response(PAGE, { status: 503, headers })));
});
