export const NOW = Date.parse('2026-11-08T10:00:00+08:00');

/** Lets every promise that is already resolved run to its end. */
export const flush = () => new Promise((resolve) => setImmediate(resolve));

/** Such as `known`, or `unknown/timeout`. */
export const stateOf = ({ state, reason }) => [state, reason].filter(Boolean).join('/');
