import { createElement, forwardRef, useCallback, useImperativeHandle, useRef } from 'react';
import { DeliveryCheck as Element, type DeliveryCheckEventMap } from '../define/delivery-check.js';
import { queryEvents, wrap, type Wrapper } from './wrap.js';

const Wrapped = wrap<Element, DeliveryCheckEventMap>('DeliveryCheck', 'delivery-check', Element, {
  ...queryEvents,
  onRegionChange: 'region-change',
  onCountryChange: 'country-change',
  onMethodChange: 'method-change',
});

/** The element that the component's `ref` holds. */
export type DeliveryCheck = Element;

/** Says whether a product or a cart is expected to reach a region in time. */
export const DeliveryCheck: Wrapper<Element, DeliveryCheckEventMap> = forwardRef(function DeliveryCheck(
  { region, country, method, ...props },
  ref,
) {
  const element = useRef<Element | null>(null);
  const applied = useRef<Partial<Element>>({});
  // Each is set only when it changes. @lit/react sets every prop on each render, which would undo the shopper's choice.
  const attach = useCallback(
    (node: Element | null) => {
      if (!node) return;
      const before = node === element.current ? applied.current : {};
      if (region !== before.region) node.region = region;
      if (country !== before.country) node.country = country;
      if (method !== before.method) node.method = method;
      element.current = node;
      applied.current = { region, country, method };
    },
    [region, country, method],
  );
  useImperativeHandle(ref, () => element.current!, []);
  return createElement(Wrapped, { ...props, ref: attach });
});
