import type { Reason } from '../states.js';

/** Throw this from a tool to choose the reason that the page shows. */
export class ToolError extends Error {
  readonly reason: Reason;

  constructor(reason: Reason, message: string = reason) {
    super(message);
    this.name = 'ToolError';
    this.reason = reason;
  }
}
