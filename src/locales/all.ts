import { sessionMessages } from './agent-session.js';
import { answerMessages } from './checked-answer.js';
import { textMessages } from './checked-text.js';
import { commonMessages } from './common.js';
import { listMessages } from './compare-list.js';
import { compareMessages } from './compare-table.js';
import { deliveryMessages } from './delivery-check.js';
import { recordsMessages } from './record-lookup.js';
import { activityMessages } from './tool-activity.js';
import { providerMessages } from './tool-provider.js';

/** Every text of the kit, in one of the two languages that come with the elements. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the type of the keys is inferred from it
export const allTexts = (language: 'en' | 'zh') => ({
  ...commonMessages[language],
  ...providerMessages[language],
  ...activityMessages[language],
  ...compareMessages[language],
  ...listMessages[language],
  ...deliveryMessages[language],
  ...recordsMessages[language],
  ...answerMessages()[language],
  ...textMessages()[language],
  ...sessionMessages[language],
});
