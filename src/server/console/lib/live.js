// Keeps a part of the page in step with what is being typed.

import { messageOf } from "./api.js";
import { fill, notice } from "./dom.js";

/** The pause in typing after which the server is asked, in milliseconds. */
const PAUSE = 150;

/**
 * Gives a function that asks again and shows the answer in `region`. An answer that a later
 * question has overtaken is dropped.
 * @template T
 * @param {HTMLElement} region
 * @param {() => Promise<T>} ask
 * @param {(answer: T) => import("./dom.js").Child} show
 */
export function live(region, ask, show) {
  let latest = 0;
  return async (pause = PAUSE) => {
    const ours = ++latest;
    region.ariaBusy = "true";
    await new Promise((done) => setTimeout(done, pause));
    if (ours !== latest) return;
    const render = await ask().then(
      (answer) => () => show(answer),
      (error) => () => notice("bad", messageOf(error)),
    );
    if (ours !== latest) return;
    fill(region, render());
    region.ariaBusy = null;
  };
}
