// On an agent's page: links to its 3D model, if it has one. Finding that out may take a stranger's server a while.

import { ask } from "./api.js";
import { find } from "./dom.js";

const line = find("#model", HTMLElement);
const picture = find("#picture", HTMLImageElement);

// The picture's request fetches the media, so asking after it costs the stranger nothing more.
await picture.decode().catch(() => {
  picture.hidden = true;
});

/** @type {{model: string | null}} */
const { model } = await ask(line.dataset.media ?? "").catch(() => ({ model: null }));
if (model && /^https?:\/\//i.test(model)) {
  find("a", HTMLAnchorElement, line).href = model;
  line.hidden = false;
}
