/** What the service worker has beyond an ordinary worker. TypeScript has no library for that scope alone. */

declare const BUILD: { version: string; files: string[] };

interface WorkerGlobalScope extends Pick<ServiceWorkerGlobalScope, "clients" | "registration" | "skipWaiting"> {}

interface WorkerGlobalScopeEventMap {
  activate: ExtendableEvent;
  fetch: FetchEvent;
  install: ExtendableEvent;
}
