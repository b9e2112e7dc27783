// The one script that Streamlit runs itself. It brings in a stage's modules and hands them each reply.

/** @typedef {{name: string, data: Uint8Array, parentElement: HTMLElement, setStateValue: Function, setTriggerValue: Function}} Call */

// Each stage runs its own copy of this script.
const shared = /** @type {{stageFiles: Record<string, Promise<string>>}} */ (/** @type {unknown} */ (globalThis));
shared.stageFiles ??= {};

/** @param {string[]} modules @param {string} home */
export function loader(modules, home) {
  /** @param {string} path */
  const address = (path) => new URL(home + path, document.baseURI).href;
  // Streamlit sends no cache headers. Fetching afresh, once a visit, keeps old modules from outliving an upgrade.
  /** @param {string} path */
  const fresh = (path) => {
    shared.stageFiles[path] ??= fetch(address(path)).then((response) => response.text());
    return shared.stageFiles[path];
  };

  /** @param {string} name */
  async function load(name) {
    const wanted = [`${name}/layout.html`, `${name}/style.css`, ...modules];
    const [layout, style] = await Promise.all(wanted.map(fresh));
    const { mount } = await import(address(`${name}/index.js`));
    return { mount, markup: `<style>${style}</style>${layout}` };
  }

  /** @type {ReturnType<typeof load> | undefined} */
  let loading;
  const stages = new WeakMap();

  return async (/** @type {Call} */ { name, data, parentElement, setStateValue, setTriggerValue }) => {
    loading ??= load(name);
    const { mount, markup } = await loading;
    if (!stages.has(parentElement)) {
      const root = parentElement.appendChild(document.createElement("div"));
      root.className = `stage ${name}`;
      root.innerHTML = markup;
      stages.set(parentElement, mount(root));
    }
    const send = (/** @type {object} */ request) => setStateValue("request", request);
    stages.get(parentElement).receive(data, send, setTriggerValue);
  };
}
