// A socket to a Nostr relay, and the cryptography of a seat. `emptyhand check-relays` uses it too.

import { AbstractRelay } from "nostr-tools/abstract-relay";
import { finalizeEvent, generateSecretKey } from "nostr-tools/pure";

export { schnorr } from "@noble/curves/secp256k1.js";
export { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";

// Not a seat's key, so that a relay cannot follow anyone from one visit to the next.
const author = generateSecretKey();
const NO_SUCH_EVENT = [{ ids: ["0".repeat(64)], limit: 1 }];
// The library would take silence for an answer. Our caller gives up on the socket long before.
const PATIENCE_MS = 600_000;

/** `tell` is called with the name of a method of `RelayPool`, and that method's details. */
export class RelaySocket {
  #relay;
  #tell;
  #subscription;

  constructor(url, tell) {
    this.#tell = tell;
    // Who signed an event means nothing here: its content is authenticated.
    this.#relay = new AbstractRelay(url, { verifyEvent: () => true });
    this.#relay.baseEoseTimeout = this.#relay.publishTimeout = PATIENCE_MS;
    this.#relay.onclose = () => this.#tell("closed");
    this.#relay.connect().then(
      () => this.#tell("opened"),
      () => this.#tell("closed"),
    );
  }

  subscribe(kinds, tags) {
    const before = this.#subscription;
    // No stored events, rather than none older than now: this device's clock may be wrong.
    const ours = this.#relay.subscribe([{ kinds, "#x": tags, limit: 0 }], {
      onevent: ({ kind, tags, content }) => {
        const topics = tags.filter(([name]) => name === "x").map(([, value]) => String(value));
        this.#tell("heard", kind, topics, String(content));
      },
      onclose: (reason) => ours === this.#subscription && this.#tell("unsubscribed", `${reason}`),
    });
    this.#subscription = ours;
    before?.close();
  }

  probe() {
    const question = this.#relay.subscribe(NO_SUCH_EVENT, {
      oneose: () => question.closed || question.close(),
      onclose: () => this.#tell("answered"),
    });
  }

  publish(kind, tags, content) {
    const created_at = Math.floor(Date.now() / 1000);
    const event = { kind, tags: tags.map((tag) => ["x", tag]), content, created_at };
    this.#relay.publish(finalizeEvent(event, author)).then(
      () => this.#tell("accepted"),
      (error) => this.#tell("refused", error.message, kind),
    );
  }

  close() {
    this.#tell = () => {};
    for (const subscription of this.#relay.openSubs.values()) subscription.close();
    // The library sends a little later, which a browser logs as an error if the socket has closed.
    setTimeout(() => this.#relay.close());
  }
}
