/** What a page and the service worker say to each other. Either may be of an older release. */

export type ToWorker = "opened" | "take over";

export type FromWorker = "load again";
