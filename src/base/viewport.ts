/** How far outside the viewport, or a box that scrolls, still counts as near. */
const MARGIN = '300px';

const listeners = new Map<Element, (isNear: boolean) => void>();

/** One for the page, so that elements which come near together ask together, and a batched tool hears them as one. */
let observer: IntersectionObserver | undefined;

/** Tells `listener` whether the element is in or near the viewport: soon, and after each change. */
export function watchViewport(element: Element, listener: (isNear: boolean) => void): () => void {
  observer ??= new IntersectionObserver(
    (entries) => entries.forEach(({ target, isIntersecting }) => listeners.get(target)?.(isIntersecting)),
    { rootMargin: MARGIN, scrollMargin: MARGIN } as IntersectionObserverInit,
  );
  listeners.set(element, listener);
  observer.observe(element);
  return () => {
    listeners.delete(element);
    observer!.unobserve(element);
  };
}
