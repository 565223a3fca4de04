let round = 0;

/** Calls may share a request only if they were made in the same round. */
export const sharingRound = (): number => round;

/** No later call joins one that is under way now. The account is often in a cookie, so this holds for all clients. */
export const stopSharingCalls = (): void => void round++;
