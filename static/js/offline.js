// Browsers offer service workers only over HTTPS and on localhost.
addEventListener("load", () => navigator.serviceWorker?.register("/service-worker.js"));
