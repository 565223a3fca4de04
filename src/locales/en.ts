import type { Message } from '../core/registry.js';
import { sessionMessages } from './agent-session.js';
import { answerMessages } from './checked-answer.js';
import { commonMessages } from './common.js';
import { listMessages } from './compare-list.js';
import { compareMessages } from './compare-table.js';
import { deliveryMessages } from './delivery-check.js';
import { recordsMessages } from './record-lookup.js';
import { activityMessages } from './tool-activity.js';
import { providerMessages } from './tool-provider.js';

/** Every text of the kit in English, by key: what a translator starts from. */
export const en = {
  ...commonMessages.en,
  ...providerMessages.en,
  ...activityMessages.en,
  ...compareMessages.en,
  ...listMessages.en,
  ...deliveryMessages.en,
  ...recordsMessages.en,
  ...answerMessages().en,
  ...sessionMessages.en,
};

export type TextKey = keyof typeof en;

/** A whole language. */
export type Translation = Readonly<Record<TextKey, Message>>;
