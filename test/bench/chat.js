/**
 * Measures checkSpans on recorded conversations: `npm run bench -- chat <folder> [--list=<figure>]`. Each `.jsonl` file
 * in the folder has one `{ id, messages }` on a line, in OpenAI's chat format. Every third conversation is held out,
 * and `--list` never prints it. docs/checking.md says what the figures mean.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { useAllParts } from '../../src/checking/rules/check.ts';
import { Checker } from '../../src/checking/rules/checker.ts';
import { isRefused } from '../../src/checking/rules/judging/scene.ts';
import { parseIfJson } from '../../src/core/data.ts';
import { mistakesOf } from './chat-mistakes.js';

const { positionals, values } = parseArgs({ allowPositionals: true, options: { list: { type: 'string' } } });
const [folder] = positionals;
if (!folder) {
  console.error('Give the folder with the conversations.');
  process.exit(2);
}

/** Each reply that has a digit other than a list's numbers, with all that came before it. */
function repliesOf(messages) {
  const calls = messages.flatMap((message) => message.tool_calls ?? []);
  const entries = messages
    .filter(({ role, content }) => content || role === 'tool')
    .map(({ role, content, tool_call_id: id }) => {
      if (role !== 'tool') return { role, text: content };
      const [call] = calls.splice(
        calls.findIndex((own) => own.id === id),
        1,
      );
      return {
        name: call?.function.name ?? '',
        args: parseIfJson(call?.function.arguments),
        result: parseIfJson(content),
      };
    });
  const hasFigure = ({ role, text }) => role === 'assistant' && /\d/.test(text.replace(/^\W*\d+[.)、]/gm, ''));
  return entries.flatMap((entry, at) => (hasFigure(entry) ? { text: entry.text, evidence: entries.slice(0, at) } : []));
}

useAllParts();

const refusalsIn = ({ text, evidence }) => new Checker(evidence).check(text).spans.filter(isRefused);

const tallies = {};
for (const file of readdirSync(folder).filter((name) => name.endsWith('.jsonl'))) {
  for (const [index, line] of readFileSync(join(folder, file), 'utf8').trim().split('\n').entries()) {
    const { id, messages } = JSON.parse(line);
    const part = index % 3 === 2 ? 'held out' : 'tuning';
    const count = (figure, holds, text, at = 0) => {
      for (const column of [part, file]) ((tallies[figure] ??= {})[column] ??= []).push(holds);
      if (!holds && part === 'tuning' && values.list === figure)
        console.log(id, JSON.stringify(`${text.slice(Math.max(at - 120, 0), at)}»${text.slice(at, at + 40)}`));
    };
    for (const reply of repliesOf(messages)) {
      const refusals = refusalsIn(reply);
      const correction = refusals.find(({ verdict }) => verdict === 'contradicted');
      count('intact', !refusals.length, reply.text, refusals[0]?.start);
      count('uncorrected', !correction, reply.text, correction?.start);
      for (const { kind, at, ...changed } of mistakesOf(reply)) {
        count(
          kind,
          refusalsIn(changed).some(({ start, end }) => start <= at && at < end),
          changed.text,
          at,
        );
      }
    }
  }
}

const share = (cases) => `${((100 * cases.filter(Boolean).length) / cases.length).toFixed(1)}% of ${cases.length}`;
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
console.table(mapValues(tallies, (columns) => mapValues(columns, share)));
