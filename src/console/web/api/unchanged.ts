import { hasCode } from './failures.js';

/**
 * A save replaces the whole tier, assignment or rule. From a form that was filled before another
 * admin's change, it would undo that change, or bring back what they deleted.
 */
export async function refuseIfChanged<T>(
  opened: T,
  reading: Promise<T>,
  termsOf: (each: T) => unknown,
) {
  const current = await reading.catch((error: unknown) => {
    throw hasCode(error, 'NOT_FOUND')
      ? new Error('This no longer exists, so nothing was saved.')
      : error;
  });
  if (JSON.stringify(termsOf(current)) !== JSON.stringify(termsOf(opened))) {
    throw new Error('This has changed since it was loaded. Cancel, and open it again to see how.');
  }
}
