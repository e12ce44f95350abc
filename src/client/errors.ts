import type { Schemas } from './typed-calls.js';

/** Errors hold no request, response or cause, since each of those may hold a credential. */
export class ClientError extends Error {
  override name = 'ClientError';
  /** Such as `POST /api/v1/hives`. */
  operation?: string;
  /** True when a write may have taken effect although the call failed. */
  mayHaveApplied = false;
  /** With `mayHaveApplied`: repeat the call with this key, and it still happens only once. */
  idempotencyKey?: string;

  constructor(
    /** The server's `errorCode`, or one of the client's own. */
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export const loggedOut = () =>
  new ClientError('LOGGED_OUT', 'The user logged out during the call.');

/** The connection failed, or time ran out, before the whole reply had come. */
export class NoReplyError extends ClientError {
  override name = 'NoReplyError';
  declare readonly code: 'NOT_CONNECTED' | 'CONNECTION_LOST' | 'TIMEOUT';
}

interface Failure {
  status: number;
  code: string;
  message: string;
  details?: Schemas['ErrorBody']['details'];
  requestId?: string;
  waitMs?: number;
}

/** The server, or a proxy before it, answered with a failure. */
export class ApiError extends ClientError {
  override name = 'ApiError';
  readonly status: number;
  readonly details: NonNullable<Failure['details']>;
  readonly requestId: string | undefined;
  /** What `Retry-After` asked for. */
  readonly waitMs: number | undefined;
  /** When that wait is over, on this machine's clock. */
  readonly retryAt: Date | undefined;

  constructor({ status, code, message, details = [], requestId, waitMs }: Failure) {
    super(code, message);
    this.status = status;
    this.details = details;
    this.requestId = requestId;
    this.waitMs = waitMs;
    this.retryAt = waitMs === undefined ? undefined : new Date(Date.now() + waitMs);
  }
}

/** The call could pass only after more than `maxWaitMs`. */
export class WaitTooLongError extends ApiError {
  override name = 'WaitTooLongError';
  declare readonly waitMs: number;
  declare readonly retryAt: Date;

  constructor({ status, code, requestId }: Omit<Failure, 'message'>, waitMs: number) {
    const seconds = Math.ceil(waitMs / 1000);
    const message = `${code}: the call can be made in ${seconds} s, which is more than maxWaitMs.`;
    super({ status, code, message, requestId, waitMs });
  }
}
