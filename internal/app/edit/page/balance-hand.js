// A test hand, dealt from a shuffled deck with all its copies.
import { arrange, button, fill, make, offer } from './dom.js';
import { look } from './outbox.js';
import { fitted, Picture } from './picture.js';
import { coalesced, messageOf } from './server.js';

/** @typedef {{components: import('./cards.js').Component[], hand: number}} Choices */

const mostCards = 200;
const newSeed = () => Math.floor(Math.random() * 2 ** 48);

export class Hand {
  #seed = newSeed();
  #drawn = 0; // after the deal
  /** @type {import('./cards.js').Component[]} */
  #decks = [];
  /** @type {Picture[]} */
  #pictures = [];
  #deck = make('select', { ariaLabel: 'Deck', onchange: () => this.#shuffle() });
  #size = make('input', { type: 'number', min: '1', max: String(mostCards), onchange: () => this.#shuffle() });
  #draw = button('Draw one more', () => this.#drawOne());
  #left = make('small', { role: 'status' });
  controls = make('span', { className: 'row' },
    this.#deck, make('label', { className: 'row' }, 'Cards', this.#size),
    button('Shuffle and deal', () => this.#shuffle(), { className: 'main' }), this.#draw, this.#left);

  element = make('div', { className: 'pane table hand', tabIndex: 0, ariaLabel: 'The hand' });

  /** @param {boolean} isShown */
  setShown(isShown) {
    this.controls.hidden = !isShown;
    this.element.hidden = !isShown;
    void this.#deal();
  }

  /** @param {Choices} choices */
  async refresh({ components, hand }) {
    this.#decks = components.filter(({ total }) => total > 1).sort((a, b) => Number(b.piece === 'card') - Number(a.piece === 'card'));
    const chosen = this.#decks.find(({ id }) => id === this.#deck.value) ?? this.#decks[0];
    offer(this.#deck, this.#decks.map(({ id, title }) => ({ value: id, title })), chosen?.id);
    this.#size.value ||= String(hand);
    await this.#deal();
  }

  #shuffle() {
    this.#seed = newSeed();
    this.#drawn = 0;
    void this.#deal();
  }

  #drawOne() {
    this.#drawn++;
    void this.#deal();
  }

  #deal = coalesced(async () => {
    const deck = this.#decks.find(({ id }) => id === this.#deck.value);
    if (this.element.hidden) return;
    if (!deck) {
      fill(this.element, make('p', { className: 'empty' }, 'This game has no deck to deal from.'));
      return;
    }
    const most = Math.min(deck.total, mostCards);
    const count = Math.min(Math.max(Math.floor(Number(this.#size.value)), 1) + this.#drawn, most);
    try {
      /** @type {import('./server.js').Answer<import('./cards-pictures.js').Card[]>} */
      const { result: cards } = await look('balance/deal', { component: deck.id, seed: this.#seed, count });
      this.#show(cards.filter(card => card.faces.length > 0));
      this.#draw.disabled = count === most;
      fill(this.#left, `${deck.total - cards.length} left in the deck`);
    } catch (error) {
      fill(this.#left, messageOf(error));
    }
  });

  /** @param {import('./cards-pictures.js').Card[]} cards */
  #show(cards) {
    this.#pictures = cards.map(({ title, faces: [front] }, i) => {
      const picture = this.#pictures[i] ?? new Picture({ lazy: true });
      picture.show(front, fitted(front, 300, 300), title);
      return picture;
    });
    arrange(this.element, this.#pictures.map(picture => picture.element));
  }
}
