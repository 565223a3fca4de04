/** The files that must run before each of the loader's files, but for those that they need in turn. The build fills it in. */
export const IMPORTS: Readonly<Record<string, readonly string[]>> = {};
