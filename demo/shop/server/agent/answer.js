import { generateText, jsonSchema, NoObjectGeneratedError, Output } from 'ai';
import { checkAnswer } from 'grounded-elements/core';
import { comparisonAnswerSchema, deliveryAnswerSchema, snapshotForPrompt } from 'grounded-elements/model';
import { log } from '../log.js';

const TRIES = 2;
const SCHEMAS = { comparison: comparisonAnswerSchema, delivery: deliveryAnswerSchema };

const SYSTEM = `Answer the shopper's question from the evidence alone, as JSON. Write any text in the given language.
If there is a lastFault, your last answer was rejected for that reason.`;

/** The model's reply as it wrote it. Text that is no JSON is for `checkAnswer` to reject, like any other fault. */
async function draft(snapshot, lastFault, { model, question, caller, signal }) {
  const evidence = JSON.parse(snapshotForPrompt(snapshot));
  try {
    const { text } = await generateText({
      model,
      system: SYSTEM,
      prompt: JSON.stringify({ question, language: caller.language, evidence, lastFault }),
      output: Output.object({ schema: jsonSchema(SCHEMAS[snapshot.kind]) }),
      abortSignal: signal,
    });
    return text;
  } catch (error) {
    if (NoObjectGeneratedError.isInstance(error)) return error.text;
    throw error;
  }
}

/** An answer that the snapshot bears out, without its unsupported sentences, or `undefined` if the model gives none. */
export async function checkedAnswer(snapshot, turn) {
  let lastFault;
  for (let tries = 0; tries < TRIES; tries++) {
    const { verdict, reason, message, claims, text } = checkAnswer(await draft(snapshot, lastFault, turn), snapshot, {
      locale: turn.caller.language,
    });
    log('answer', { kind: snapshot.kind, outcome: reason ?? verdict });
    lastFault = message;
    if (verdict === 'rejected') continue;

    // Built from what was checked, so that nothing else in the reply is sent.
    const checked =
      snapshot.kind === 'delivery'
        ? { verdict: snapshot.verdict, evidence: snapshot.calls.map(({ sourceId }) => sourceId) }
        : { claims };
    return { version: 1, queryId: snapshot.queryId, ...checked, text };
  }
}
