/** The shared files that each of the loader's files imports. The build fills it in, as their names hold a hash. */
export const IMPORTS: Readonly<Record<string, readonly string[]>> = {};
