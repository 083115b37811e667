// Long work, with its progress and a button to stop it.
import { button, fill, make } from './dom.js';
import { messageOf, wasStopped, work } from './server.js';

export class Working {
  #bar = make('progress', { ariaLabel: 'Progress' });
  #task = make('small');
  #stop = button('Stop', () => this.stop());
  #running = make('div', { className: 'working', hidden: true }, this.#bar, this.#stop, this.#task);
  #outcome = make('p', { className: 'outcome', role: 'status' });
  #current = new AbortController();
  element = make('div', {}, this.#running, this.#outcome);

  stop() {
    this.#current.abort();
  }

  /**
   * Stops any earlier work. It gives undefined where this is stopped or fails, and then says so itself.
   * @template T
   * @param {string} route
   * @param {object} order
   * @returns {Promise<T | undefined>}
   */
  async run(route, order) {
    this.stop();
    const own = new AbortController();
    this.#current = own;
    this.#running.hidden = false;
    this.#progressed({ task: 'Starting', done: 0, total: 0 });
    fill(this.#outcome);
    try {
      return await work(route, order, progress => this.#progressed(progress), own.signal);
    } catch (error) {
      if (own !== this.#current) return undefined;
      this.#outcome.classList.toggle('error', !wasStopped(error));
      fill(this.#outcome, wasStopped(error) ? 'Stopped.' : messageOf(error));
      return undefined;
    } finally {
      if (own === this.#current) this.#running.hidden = true;
    }
  }

  /** @param {import('./server.js').Progress} progress */
  #progressed({ task, done, total }) {
    if (total > 0) this.#bar.value = done / total;
    else this.#bar.removeAttribute('value');
    fill(this.#task, total > 0 ? `${task}: ${done.toLocaleString('en')} of ${total.toLocaleString('en')}` : `${task}…`);
  }
}
