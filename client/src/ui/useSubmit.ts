import { useSignal } from "@preact/signals";
import { ApiError } from "../platform/net/api";
import { notify, refusalText } from "./Toast";
import { useLasting } from "./useLasting";

/** Submits a form through `action`: once at a time, and with a toast if the server refuses. */
export function useSubmit(action: () => Promise<void>) {
  const waiting = useSignal(false);
  const submit = async (event: Event) => {
    event.preventDefault();
    if (waiting.value) return;
    waiting.value = true;
    try {
      await action();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      notify(refusalText(error.code));
    } finally {
      waiting.value = false;
    }
  };
  return { waiting: waiting.value, slow: useLasting(waiting.value), submit };
}
