import { createElement, forwardRef, useCallback, useImperativeHandle, useRef } from 'react';
import { DeliveryCheck as Element, type DeliveryCheckEventMap } from '../define/delivery-check.js';
import { queryEvents, wrap, type Wrapper } from './wrap.js';

const Wrapped = wrap<Element, DeliveryCheckEventMap>('DeliveryCheck', 'delivery-check', Element, {
  ...queryEvents,
  onRegionChange: 'region-change',
});

/** The element that the component's `ref` holds. */
export type DeliveryCheck = Element;

/** Says whether a product is expected to reach a region in time. */
export const DeliveryCheck: Wrapper<Element, DeliveryCheckEventMap> = forwardRef(function DeliveryCheck(
  { region, ...props },
  ref,
) {
  const element = useRef<Element | null>(null);
  // Set only when it changes. @lit/react sets every prop on each render, which would undo the shopper's choice.
  const attach = useCallback(
    (node: Element | null) => {
      element.current = node;
      if (node) node.region = region;
    },
    [region],
  );
  useImperativeHandle(ref, () => element.current!, []);
  return createElement(Wrapped, { ...props, ref: attach });
});
