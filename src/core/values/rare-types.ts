import { booleanType } from './boolean.js';
import { choiceType } from './choice.js';
import { datetimeType, dateType } from './dates.js';
import { addTypes } from './field-types.js';
import { listType } from './list.js';
import { ratingType } from './rating.js';

// A table loads these types only where a field has one. Any other code that may meet one imports this file.
addTypes({
  boolean: booleanType,
  date: dateType,
  datetime: datetimeType,
  rating: ratingType,
  list: listType,
  choice: choiceType,
});
