/** What the server says in the conversation, whatever the model. */
export const NOTES = {
  en: {
    withheld: 'Something I wrote did not pass the check against the shop’s data, so it was left out.',
    failed: 'The model gave no answer.',
  },
  zh: {
    withheld: '我写的部分内容未通过店铺数据的核验，已略去。',
    failed: '模型没有给出回答。',
  },
};
