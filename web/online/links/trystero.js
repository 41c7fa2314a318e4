// Trystero's Nostr strategy, bundled on its own so that `fresh.js` can load it more than once.

import { pauseRelayReconnection, resumeRelayReconnection } from "@trystero-p2p/nostr";

export { getRelaySockets, joinRoom } from "@trystero-p2p/nostr";

/** Reopen the relays that have closed. None reopens at any other time. */
export function reopenRelays() {
  resumeRelayReconnection();
  queueMicrotask(pauseRelayReconnection);
}

/** Send, and let a connection that has just closed be no error: its close is reported anyway. */
export function post(action, target, text) {
  action.send(text, { target }).catch(() => {});
}

/** Chromium fails a channel that closes with a message on its way, and Trystero would log that. */
function closingQuietly(channel) {
  channel.addEventListener("error", (event) => {
    if (["closing", "closed"].includes(channel.readyState)) event.stopImmediatePropagation();
  });
  return channel;
}

/** A class of peer connections, each of which is added to `made`. */
export const watchedConnection = (made) =>
  class extends RTCPeerConnection {
    constructor(configuration) {
      super(configuration);
      made.push(this);
      this.addEventListener("datachannel", ({ channel }) => closingQuietly(channel));
    }

    createDataChannel(...settings) {
      return closingQuietly(super.createDataChannel(...settings));
    }
  };
