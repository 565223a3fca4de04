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

/** Decides whose id a query gets: the host's, for the inputs that it was set for, and otherwise a new one. */
export class QueryIds {
  #hostId?: string;
  /** The inputs that the host's id was first used for. Once they change, the id is spent and `key` is gone. */
  #hostUse?: { id: string; key?: string };
  readonly #made = new Set<string | undefined>();

  get hostId(): string | undefined {
    return this.#hostId;
  }

  /** An id that was made here belongs to its own query, also when a host binds it back. */
  set hostId(id: string | undefined) {
    this.#hostId = this.#made.has(id) ? undefined : id;
  }

  make(): string {
    const id = createQueryId();
    this.#made.add(id);
    return id;
  }

  /** Notes the current inputs. Those that ask nothing do not use the host's id up. */
  noteInputs({ key, idle }: { readonly key: string; readonly idle: boolean }): void {
    const id = this.#hostId;
    if (id && id !== this.#hostUse?.id && !idle) this.#hostUse = { id, key };
    if (this.#hostUse && this.#hostUse.key !== key) this.#hostUse.key = undefined;
  }

  /** The id for a query with these inputs. */
  next(key: string): string {
    return (this.#hostUse?.key === key && this.#hostId) || this.make();
  }
}
