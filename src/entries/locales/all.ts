import { commonMessages } from '../../base/texts/common.js';
import { activityMessages } from '../../base/texts/tool-activity.js';
import { providerMessages } from '../../base/texts/tool-provider.js';
import { sessionMessages } from '../../chat/texts/agent-session.js';
import { answerMessages } from '../../checking/texts/checked-answer.js';
import { textMessages } from '../../checking/texts/checked-text.js';
import { codeMessages } from '../../checking/texts/codes.js';
import { controlMessages } from '../../comparison/texts/compare-controls.js';
import { listMessages } from '../../comparison/texts/compare-list.js';
import { compareMessages } from '../../comparison/texts/compare-table.js';
import { deliveryMessages } from '../../delivery/texts/delivery-check.js';
import { recordsMessages } from '../../records/texts/record-lookup.js';

/** Every text of the kit, in one of the two languages that come with the elements. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the type of the keys is inferred from it
export const allTexts = <Language extends 'en' | 'zh'>(language: Language) => ({
  ...commonMessages[language],
  ...providerMessages[language],
  ...activityMessages[language],
  ...compareMessages[language],
  ...controlMessages[language],
  ...listMessages[language],
  ...deliveryMessages[language],
  ...recordsMessages[language],
  ...answerMessages()[language],
  ...textMessages[language],
  ...codeMessages[language],
  ...sessionMessages[language],
});
