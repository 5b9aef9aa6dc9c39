// Workers that reach neither the network nor the page: see frame.html.

/** @typedef {{ port: MessagePort, end: () => void }} Sandboxed A worker. All that comes from its port is untrusted. */

export class Sandbox {
  #frame;
  #count = 0;

  /** @param {Window} frame */
  constructor(frame) {
    this.#frame = frame;
  }

  static async open() {
    const outer = document.createElement("iframe");
    outer.hidden = true;
    outer.src = new URL("frame.html", import.meta.url).href;
    await new Promise((loaded) => {
      outer.onload = loaded;
      document.body.append(outer);
    });
    const inner = outer.contentDocument?.querySelector("iframe")?.contentWindow;
    if (inner) return new Sandbox(inner);
    outer.remove();
    throw new Error("Python's frame did not load. Check the connection. The host must let the site frame its own pages.");
  }

  /**
   * The worker's first message is `parcel`, with the other end of the port.
   * @param {string} script
   * @param {unknown} parcel
   * @returns {Sandboxed}
   */
  spawn(script, parcel) {
    const id = this.#count++;
    const { port1: port, port2 } = new MessageChannel();
    // An origin that is opaque has no name to address it by.
    this.#frame.postMessage({ id, script: `data:text/javascript,${encodeURIComponent(script)}`, parcel }, "*", [port2]);
    const end = () => {
      port.onmessage = null;
      port.close();
      this.#frame.postMessage({ id }, "*");
    };
    return { port, end };
  }
}
