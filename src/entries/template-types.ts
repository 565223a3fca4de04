import type { LitElement } from 'lit';

type Method = (...args: never[]) => unknown;
type Output = 'snapshot' | 'result';

type Camel<Name> = Name extends `${infer Head}-${infer Tail}` ? `${Head}${Capitalize<Camel<Tail>>}` : Name & string;

/** `onQuerySettled` for `query-settled`, as both React and Vue name a listener. */
export type HandlerName<Name> = `on${Capitalize<Camel<Name>>}`;

export type Handlers<Events> = { [Name in keyof Events as HandlerName<Name>]?: (event: Events[Name]) => void };

/** The properties of an element that a template may set. */
export type Inputs<Element> = {
  [Key in Exclude<keyof Element & string, keyof LitElement | Output> as Element[Key] extends Method ? never : Key]?:
    Element[Key] | undefined;
};
