import { ApiError, ClientError, NoReplyError } from '../../../client/index.js';
import { capitalize, fromNow } from '../ui/format.js';

export const hasCode = (error: unknown, code: string) =>
  error instanceof ClientError && error.code === code;

export function failureInWords(error: Error): string {
  const isInDoubt =
    error instanceof ClientError && error.mayHaveApplied && !error.operation?.includes('/auth/');
  return causeInWords(error) + (isInDoubt ? ' The change may still have been made.' : '');
}

function causeInWords(error: Error): string {
  if (error instanceof NoReplyError) return 'The server did not answer.';
  if (error instanceof ApiError && error.retryAt) {
    const cause = error.status === 429 ? 'Too many requests' : 'The server cannot do this now';
    return `${cause}. Try again ${fromNow(Math.max(error.retryAt.getTime(), Date.now() + 1000))}.`;
  }
  return error.message;
}

/** What the server found wrong with a field, or with the parts of one limit. */
export function problemWith(error: unknown, field: string): string | undefined {
  if (!(error instanceof ApiError)) return undefined;
  const problems = error.details.flatMap((detail) => {
    if (detail.field === field) return capitalize(detail.message);
    if (!detail.field.startsWith(`${field}.`)) return [];
    return `The ${detail.field.split('.').at(-1)} ${detail.message}`;
  });
  return problems.join('. ') || undefined;
}
