/** Shows what the server has pushed, and opens the game that it is about. */

declare const self: ServiceWorkerGlobalScope;

interface Words {
  titles: Record<string, string>;
  appName: string;
  gameWith(name: string): string;
}

/** The server may be of a newer release, so nothing in it is counted on. */
interface Message {
  room?: string;
  about?: string;
  rival?: string | null;
  language?: string | null;
}

const files = import.meta.glob<Words>("../../../text/languages/*/notices.ts", {
  eager: true,
  import: "default",
});
const wordsIn = (code: string) => files[`../../../text/languages/${code}/notices.ts`];

/** It shows something whatever has come: Safari withdraws the permission after a silent push. */
export function showNotice(data: PushMessageData | null): Promise<void> {
  const { room = "", about = "", rival, language } = read(data);
  const lang = language && wordsIn(language) ? language : "en";
  const { titles, appName, gameWith } = wordsIn(lang) as Words;
  const options = {
    // The marks keep a name that runs the other way from turning the sentence round.
    body: rival ? gameWith(`\u2068${rival}\u2069`) : appName,
    icon: "icon-192.png",
    lang,
    // It takes the place of the room's last notification, and still rings.
    tag: room,
    renotify: room !== "",
  };
  return self.registration.showNotification(titles[about] ?? appName, options);
}

function read(data: PushMessageData | null): Message {
  try {
    return data?.json() ?? {};
  } catch {
    return {};
  }
}

export async function openGameOf(notification: Notification): Promise<void> {
  notification.close();
  const address = self.registration.scope + (notification.tag && `r/${notification.tag}`);
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => url === address);
  const focused = await tab?.focus().catch(() => null);
  if (!focused) await self.clients.openWindow(address);
}
