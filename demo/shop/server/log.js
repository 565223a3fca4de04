// A region says where a shopper lives. It may be in a URL, an argument, a question or a prompt, so the log takes none of
// those: only words that the server chose itself.

export const log = (event, facts) => console.log(JSON.stringify({ at: new Date(), event, ...facts }));

/** Leaves out the message, as a parser's quotes the request and a model provider's may quote the prompt. */
export function logError(error) {
  const frames = String(error?.stack ?? '').replace(error?.message, '');
  log('error', { name: error?.name, status: error?.statusCode, where: /^ +at (.*)/m.exec(frames)?.[1] });
}

/** Logs the route's pattern, and not the URL. Files have no route. */
export function logRequests(request, response, next) {
  response.on('close', () => {
    if (request.route) log('request', { route: request.route.path, status: response.statusCode });
  });
  next();
}
