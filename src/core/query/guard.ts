let count = 0;

/** `crypto.randomUUID` does not exist on plain http pages. An id only has to differ from others; it is no secret. */
export const createQueryId = (): string => `q-${Math.random().toString(36).slice(2, 10)}-${++count}`;

export interface QueryGuard {
  /** Starts a query and returns its id. Every earlier id stops being current. */
  begin(): string;
  isCurrent(id: unknown): boolean;
}

/** Keeps late replies out of a grid that the host renders itself. */
export function createQueryGuard(): QueryGuard {
  let current: string | undefined;
  return Object.freeze({
    begin: () => (current = createQueryId()),
    isCurrent: (id: unknown) => current !== undefined && id === current,
  });
}
