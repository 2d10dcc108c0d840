/** A page's request to the service worker. Progress comes back on the port sent with it. */
export type Order =
  { keep: "everything" } | { keep: "page"; page: string; resources: string[]; python: boolean };

export type Progress = { done: number; total: number } | { failure: string };

/** Present in a cache, under the site's root, once the whole site is saved. */
export const WHOLE = "saved-for-offline";
