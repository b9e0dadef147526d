// Asks this site, and waits out its limits.

const TRIES = 8;
/** In seconds. A longer wait, as for a daily limit, is for the visitor to hear of. */
const LONGEST_WAIT = 10;

/**
 * Fetches, and asks again after a 429 that names a short wait. Nothing was done for a request so refused.
 * @param {string | URL} url
 * @param {number} timeout For each try, in milliseconds.
 * @param {RequestInit} [request]
 */
export async function fetchPatiently(url, timeout, request) {
  for (let tries = 1; ; tries++) {
    const response = await fetch(url, { ...request, signal: AbortSignal.timeout(timeout) });
    const wait = Number(response.headers.get("Retry-After"));
    if (response.status !== 429 || tries === TRIES || !(wait > 0 && wait <= LONGEST_WAIT)) return response;
    await new Promise((resolve) => setTimeout(resolve, (wait + Math.random()) * 1000));
  }
}
