/** What the server says in the conversation, whatever the model. */
export const NOTES = {
  en: { failed: 'The model gave no answer.' },
  zh: { failed: '模型没有给出回答。' },
};
