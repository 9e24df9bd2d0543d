/** Keeps the browser's one subscription, and its rooms with friends, in step with the player's wish. */

import { signal } from "@preact/signals";
import type { Subscribe } from "../../generated/protocol";
import { isWithFriend, loadGame } from "../../platform/device/games";
import { noteTold, notifications, wantNotifications } from "../../platform/device/notifications";
import { heldSeats, seatIn } from "../../platform/device/seats";
import { refusalOf, setPush } from "../../platform/net/api";
import { language, t } from "../../text";
import { notify } from "../../ui/Toast";
import { lookAgain, obstacle, permission, serverKey } from "./obstacle";

/** In the rooms that were used last, a finished game may yet have a rematch. */
const LATEST_ROOMS = 10;
/** Without a way to its push service, a browser may never answer. */
const PATIENCE_MS = 20_000;

type Failure = "browser" | "service" | "unreachable";

const turningOn = signal(false);
/** They are wanted, but could not be renewed. Safari may need a tap for that. */
const hasLapsed = signal(false);

export function isOn(): boolean {
  const isAllowed = notifications().wanted === true && permission.value === "granted";
  return turningOn.value || (isAllowed && !hasLapsed.value);
}

/** Must be called from a tap. Says whether notifications are now on. */
export async function turnOn(): Promise<boolean> {
  turningOn.value = true;
  hasLapsed.value = false;
  permission.value = await Notification.requestPermission();
  const wanted = permission.value === "granted" && turningOn.value;
  wantNotifications(wanted);
  turningOn.value = false;
  if (permission.value === "denied") notify(t("push.obstacles.blocked"));
  const failure = wanted && (await keepInStep());
  if (failure) {
    notify(t(`push.failures.${failure}`));
    turnOff();
  }
  return isOn();
}

export function turnOff(): void {
  turningOn.value = false;
  wantNotifications(false);
  keepInStep();
}

/** `inView` is told again in any case: its database may have been put back to a backup. */
export async function keepInStep(inView?: string): Promise<Failure | undefined> {
  // The tabs share the subscription, so they take turns.
  const outcome = navigator.locks.request("mancala.push", () =>
    notifications().wanted ? subscribeAll(inView) : unsubscribeAll(),
  );
  const failure = await outcome.catch(() => "browser" as const);
  hasLapsed.value = failure === "browser" || failure === "service";
  return failure;
}

async function subscribeAll(inView?: string): Promise<Failure | undefined> {
  if (!(await lookAgain())) return "unreachable";
  if (permission.value !== "granted") {
    wantNotifications(false);
    return unsubscribeAll();
  }
  if (obstacle() || !serverKey.value) return "service";
  const subscription = await inTime(subscribe(serverKey.value));
  const now = { endpoint: subscription.endpoint, language: language.value.code };
  for (const room of roomsWithFriends()) {
    const told = notifications().rooms[room];
    if (room !== inView && told?.endpoint === now.endpoint && told.language === now.language) {
      continue;
    }
    if (told && told.endpoint !== now.endpoint) await withdraw(room, told.endpoint);
    const refusal = await tell(room, {
      subscription: subscription.toJSON(),
      language: now.language,
    });
    if (refusal === "bad_message") return "service";
    if (refusal === "unreachable") return refusal;
    if (!refusal) noteTold(room, now);
  }
  for (const room of Object.keys(notifications().rooms)) if (!seatIn(room)) noteTold(room, null);
  return undefined;
}

/** The browser's part comes first: it stops them all, even with the server out of reach. */
async function unsubscribeAll(): Promise<undefined> {
  const registration = await navigator.serviceWorker.getRegistration();
  const subscription = await registration?.pushManager.getSubscription();
  if (subscription) await inTime(subscription.unsubscribe()).catch(() => {});
  for (const [room, { endpoint }] of Object.entries(notifications().rooms)) {
    if (!(await withdraw(room, endpoint))) return;
  }
}

async function subscribe(key: string): Promise<PushSubscription> {
  const { pushManager } = await navigator.serviceWorker.ready;
  const held = await pushManager.getSubscription();
  if (held && keyOf(held) === key) return held;
  // A server with a new database has a new key.
  await held?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

function keyOf({ options }: PushSubscription): string {
  const bytes = new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0));
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function roomsWithFriends(): string[] {
  const games = heldSeats().flatMap(({ room }) => loadGame(room) ?? []);
  return games
    .filter((game) => game.place === "room" && isWithFriend(game) && game.match.you)
    .filter(({ match }) => !match.tournament)
    .filter(({ match }, index) => !match.result || index < LATEST_ROOMS)
    .map(({ id }) => id);
}

/** The seat's other devices keep theirs. Says whether the server was reached. */
async function withdraw(room: string, endpoint: string): Promise<boolean> {
  const refusal = await tell(room, { subscription: null, endpoint });
  const isForLater = refusal === "unreachable" || refusal === "unavailable";
  if (!isForLater) noteTold(room, null);
  return !isForLater;
}

async function tell(room: string, wish: Omit<Subscribe, "key">) {
  const key = seatIn(room)?.key;
  return key ? refusalOf(setPush(room, { key, ...wish })) : null;
}

function inTime<T>(answer: Promise<T>): Promise<T> {
  return Promise.race([answer, new Promise<T>((_, reject) => setTimeout(reject, PATIENCE_MS))]);
}
