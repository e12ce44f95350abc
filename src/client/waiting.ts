/** A longer delay makes `setTimeout` fire at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

export const startTimer = (action: () => void, delayMs: number) =>
  setTimeout(action, Math.min(Math.ceil(delayMs), MAX_TIMER_MS));

/** `setTimeout` would take a millisecond, and in a hidden tab up to a second. */
export async function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.addEventListener('message', resolve);
    port1.start();
    port2.postMessage(null);
  });
  port1.close();
}

const actionsBySignal = new WeakMap<AbortSignal, Set<() => void>>();

/**
 * Gives a function that stops listening. A job's calls often share one signal, and Node warns at
 * its eleventh listener, so each signal gets just one.
 */
export function onAbort(signal: AbortSignal | undefined, action: () => void): () => void {
  if (!signal) return () => {};
  const actions = actionsBySignal.get(signal) ?? new Set();
  if (!actionsBySignal.has(signal)) {
    actionsBySignal.set(signal, actions);
    signal.addEventListener('abort', () => actions.forEach((each) => each()));
  }
  if (signal.aborted) action();
  else actions.add(action);
  return () => actions.delete(action);
}

/** Stops waiting when the signal aborts. The work itself goes on, as others may share it. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const stopListening = onAbort(signal, () => reject(signal.reason));
    void work.then(resolve, reject).finally(stopListening);
  });
}

/** Ends early, without throwing, when any of the signals aborts. */
export async function sleep(delayMs: number, signals: (AbortSignal | undefined)[]): Promise<void> {
  const cleanUps: (() => void)[] = [];
  await new Promise<void>((wake) => {
    const timer = startTimer(wake, delayMs);
    cleanUps.push(() => clearTimeout(timer), ...signals.map((signal) => onAbort(signal, wake)));
  });
  for (const cleanUp of cleanUps) cleanUp();
}

/** Apart from the call, so that a listener that throws cannot fail a write that succeeded. */
export function notify<T>(listener: ((event: T) => void) | undefined, event: T): void {
  if (listener) queueMicrotask(() => listener(event));
}
