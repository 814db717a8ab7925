// Calls to /api/v1. A failure has the HTTP status, or 0 if no whole answer came.

import { credentials, renew } from "./identity.js";

export class Failure extends Error {
  constructor(status, detail = "") {
    super(detail);
    this.status = status;
  }

  /** The server is restarting or out of reach. */
  get passing() {
    return [0, 502, 503, 504].includes(this.status);
  }
}

/** path`/facts/${id}` encodes what is filled in. */
export const path = (parts, ...ids) => String.raw(parts, ...ids.map(encodeURIComponent));

const dropped = () => Promise.reject(new Failure(0));

async function request(method, route, body, accept, renewed = false) {
  const headers = { Accept: accept, ...(body && { "Content-Type": "application/json" }), ...credentials() };
  const response = await fetch(`api/v1${route}`, { method, headers, body: JSON.stringify(body) }).catch(
    dropped,
  );
  if (response.ok) return response;
  if (response.status === 401 && !renewed && (await renew()))
    return request(method, route, body, accept, true);
  throw new Failure(response.status, (await response.json().catch(() => ({}))).detail);
}

export async function call(method, route, body) {
  const response = await request(method, route, body, "application/json");
  return response.status === 204 ? null : response.json().catch(dropped);
}

export const get = (route) => call("GET", route);

/** Runs a turn. `hear` gets each {node} and {token} on the way. */
export async function stream(route, body, hear) {
  const response = await request("POST", route, body, "text/event-stream");
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ;) {
    const { value, done } = await reader.read().catch(dropped);
    if (done) return dropped();
    const frames = (rest + value).split("\n\n");
    rest = frames.pop();
    for (const frame of frames) {
      const [, name, json] = frame.match(/^event: (\w+)\ndata: (.*)$/s) ?? [];
      const data = json && JSON.parse(json);
      if (name === "turn") return data;
      if (name === "error") throw new Failure(data.status, data.detail);
      if (name) hear(data);
    }
  }
}
