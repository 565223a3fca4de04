import type { TemplateResult } from 'lit';
import type { Problem } from '../core/query/types.js';
import type { Wording } from './wording/wording.js';
import { stateView } from './state-view.js';

/** Says that an element's inputs could not be used: what it means for the reader, why, and the raw cause. */
export const problemView = (title: string, problem: Problem, wording: Wording): TemplateResult =>
  stateView({ problem }, wording, { title });
