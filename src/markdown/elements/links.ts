/** Reads origins from a list, or from a text that parts them by spaces or commas. */
export const toOrigins = (value: unknown): string | undefined =>
  value == null ? undefined : [value].flat().join(' ').replaceAll(',', ' ').trim();

function urlOf(address: string, base?: string): URL | undefined {
  try {
    return new URL(address, base);
  } catch {
    return undefined;
  }
}

/** The address to link to, if it is a web page of this origin or of one in `origins`. */
export function liveHref(href: string | undefined, origins = ''): string | undefined {
  const url = href ? urlOf(href, document.baseURI) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return;
  const allowed = [location.origin, ...origins.split(/\s+/).map((origin) => urlOf(origin)?.origin)];
  return allowed.includes(url.origin) ? url.href : undefined;
}
