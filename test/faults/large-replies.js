import { once } from 'node:events';
import { gzipSync } from 'node:zlib';

export const REPLY_LIMIT = 5_000_000;

const stockOf = (bytes) => '{"quantity":3}'.padEnd(bytes);
const SPACES = Buffer.alloc(65_536, ' ');
let packed;

function pour(response, status) {
  const more = () => response.destroyed || response.write(SPACES, more);
  response.writeHead(status);
  more();
}

const REPLIES = {
  'at-limit': (response) => response.end(stockOf(REPLY_LIMIT)),
  'past-limit': (response) => response.end(stockOf(REPLY_LIMIT + 1)),
  /** Says that it is too long, and sends only its start. */
  announced: (response) => response.setHeader('content-length', REPLY_LIMIT + 1).write('{"quantity":'),
  endless: (response) => pour(response, 200),
  'endless-error': (response) => pour(response, 500),
  /** 50 MB that travel as 50 kB. */
  packed: (response) => response.setHeader('content-encoding', 'gzip').end((packed ??= gzipSync(stockOf(5e7)))),
  stalled: (response) => response.write('{"quantity":'),
};

/** Answers `/stock/<kind of reply>`. `closed` is a promise of the bytes sent by the time that the last reply ended. */
export function createLargeReplies() {
  const replies = {
    handle({ url, socket }, response) {
      const reply = REPLIES[url.split('/')[2]];
      if (!reply) return response.writeHead(404).end();
      const before = socket.bytesWritten;
      replies.closed = once(response, 'close').then(() => socket.bytesWritten - before);
      reply(response);
    },
  };
  return replies;
}
