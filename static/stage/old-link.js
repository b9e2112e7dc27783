// The browser's end of ui/stages/bridge.py: one numbered request in flight, then the newest.

const PATIENCE_MS = 3000;

/** @param {Uint8Array} bytes */
export function unpack(bytes) {
  const end = 4 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  const message = JSON.parse(new TextDecoder().decode(bytes.subarray(4, end)));
  const floats = new Float64Array(new Uint8Array(bytes.subarray(end)).buffer);
  return { ...message, x: floats.subarray(0, floats.length / 2), y: floats.subarray(floats.length / 2) };
}

export class Link {
  /** @type {(request: object) => void} */
  send = () => {};
  /** Has the request in flight gone unanswered for too long? */
  stalled = false;
  // Counts on from any earlier stage on this page, whose last number Python may still echo.
  #serial = Math.round(performance.now() * 1000);
  #wanted = "";
  #sent = "";
  #timer = 0;

  /** @param {HTMLElement} root @param {() => void} onStall */
  constructor(root, onStall) {
    this.root = root;
    this.onStall = onStall;
  }

  /** Does the last reply answer the newest request? */
  get upToDate() {
    return !this.#timer && this.#wanted === this.#sent;
  }

  /** @param {object} request */
  want(request) {
    this.#wanted = JSON.stringify(request);
    if (this.#timer || this.#wanted === this.#sent) return;
    this.#sent = this.#wanted;
    this.#serial += 1;
    this.#transmit(0);
  }

  /** @param {number} serial */
  answered(serial) {
    if (serial !== this.#serial) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.stalled = false;
  }

  /** @param {number} attempt */
  #transmit(attempt) {
    this.send({ ...JSON.parse(this.#sent), serial: this.#serial, attempt });
    this.#timer = setTimeout(() => {
      if (!this.root.isConnected) return;
      this.stalled = true;
      this.onStall();
      this.#transmit(attempt + 1);
    }, PATIENCE_MS);
  }
}
