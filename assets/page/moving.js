// From picks to moves, among the choices that the host has listed.

/** @import { Choice, Color, IllegalMoveReply } from "./host.js" */
/** @import { Receipt, Snapshot, Words } from "./types.js" */
import { cells, draw, offerPromotion, setPieces, showBadges, turn } from "./board.js";
import { askWhy, sleep } from "./connection.js";
import { showPockets } from "./pockets.js";
import { focus, listenToBoard } from "./pointer.js";

/** @import { History } from "./history.js" */

/** In milliseconds. A move that the host has not shown by then is sent again. */
const SENT_AGAIN_AFTER = 1000;

/**
 * @param {string} headline
 * @param {IllegalMoveReply | null} reason
 * @returns {IllegalMoveReply}
 */
function warning(headline, reason) {
  const status = { headline, detail: reason?.status.detail ?? "", mood: "warning", answers: [] };
  return { status, figures: reason?.figures ?? [] };
}

export class Moving {
  /** @type {Snapshot | null} */ snapshot = null;
  /** @type {string | null} */ selected = null;
  /** @type {Choice | null} */ premove = null;
  /** @type {Choice | null} Sent, and shown ahead of the host's answer. */ sent = null;
  /** @type {Choice[]} */ promotions = [];
  /** @type {IllegalMoveReply | null} */ explanation = null;
  isFlipped = false;
  /** Counts picks, so that an explanation that comes late is not shown. */
  picks = 0;

  /**
   * @param {Words} words
   * @param {(uci: string, isWanted: () => boolean) => Promise<Receipt>} send
   * @param {History} history
   * @param {() => void} onChange
   */
  constructor(words, send, history, onChange) {
    this.history = history;
    this.words = words;
    this.send = send;
    this.onChange = onChange;
    listenToBoard({
      selected: () => this.selected,
      press: (square) => this.act(() => this.press(square)),
      drop: (from, to) => this.act(() => this.drop(from, to)),
      cancel: () => this.act(() => this.cancel()),
    });
  }

  /** @param {() => void} change */
  act(change) {
    change();
    this.show();
    this.onChange();
  }

  /** @param {Snapshot} snapshot */
  receive(snapshot) {
    const [before, premove] = [this.snapshot, this.premove];
    this.snapshot = snapshot;
    const isSameBoard =
      before?.revision.table === snapshot.revision.table && before.exercise === snapshot.exercise;
    this.isFlipped &&= isSameBoard || !snapshot.lobby.evening;
    if (before?.position !== snapshot.position || before.revision.run !== snapshot.revision.run) {
      const held = this.selected;
      this.cancel();
      // A host that has been restarted numbers the same position afresh.
      const isSame =
        before?.revision.run !== snapshot.revision.run &&
        before?.side === snapshot.side &&
        before.moves.join() === snapshot.moves.join();
      if (!isSame) this.sent = null;
      // A selection and a premove outlast the other side's move, and nothing else.
      const isLater = isSameBoard && snapshot.moves.length > before.moves.length;
      if (isLater && snapshot.side === before.side && snapshot.choices.length > 0) {
        this.selected = held && this.isOwn(held) ? held : null;
        this.premove = premove;
      }
    }
    if (this.premove && snapshot.may_move) {
      const wanted = this.premove;
      const legal = snapshot.choices.find(({ uci }) => uci === wanted.uci);
      this.premove = null;
      if (legal) this.play(legal);
      else this.explain(wanted.from, wanted.to, this.words.premove_dropped);
    }
    this.show();
  }

  /** @param {string} square */
  isOwn(square) {
    const { squares, side, choices } = this.snapshot ?? {};
    const pocket = side && !this.snapshot?.exercise ? this.snapshot?.[side].pocket : [];
    const isHeld = pocket?.some(({ piece, count }) => piece === square && count > 0);
    return Boolean(
      choices?.length &&
        !this.sent &&
        this.history.index === null &&
        (squares?.[square]?.piece?.startsWith(`${side}-`) || isHeld),
    );
  }

  cancel() {
    if (this.promotions.length > 0) offerPromotion([], () => {});
    [this.selected, this.premove, this.explanation, this.promotions] = [null, null, null, []];
    this.picks += 1;
  }

  /** @param {string} square */
  press(square) {
    if (this.snapshot?.paused) return;
    if (this.history.index !== null) return this.history.go(Infinity);
    const [from, wasChoosing] = [this.selected, this.promotions.length > 0];
    const choices = this.choicesFrom(from).filter(({ to, king }) => [to, king].includes(square));
    this.cancel();
    if (wasChoosing) return;
    // A premove may aim at one's own piece, but a tap on that means picking it up.
    if (choices.length > 0 && (this.snapshot?.may_move || !this.isOwn(square))) {
      this.choose(choices);
    } else if (this.isOwn(square)) {
      this.selected = square;
      if (cells.has(square) && this.choicesFrom(square).length === 0) this.explain(square, null);
    } else if (from && cells.has(square)) {
      this.explain(from, square);
    }
  }

  /**
   * @param {string} from
   * @param {string | null} square
   */
  drop(from, square) {
    // A tap on a pocket that slips leaves the man picked up.
    if (!cells.has(from) && square === null) return;
    if (from === square || this.sent || this.premove || this.promotions.length > 0) return;
    const [wasHeld, { side, squares } = { side: null, squares: {} }] = [
      this.selected === from,
      this.snapshot ?? undefined,
    ];
    const choices = this.choicesFrom(from).filter(
      ({ to, rook, king }) => square && [to, rook, king].includes(square),
    );
    const isPlaying = Boolean(this.snapshot?.choices.length);
    this.cancel();
    if (wasHeld && choices.length > 0) {
      this.choose(choices);
    } else if (wasHeld && square) {
      this.explain(from, square);
    } else if (side && isPlaying && squares[from]?.piece?.startsWith(side) === false) {
      this.explanation = warning(this.words.not_yours, null);
    }
  }

  /** @param {string | null} square */
  choicesFrom(square) {
    return this.snapshot?.choices.filter(({ from }) => from === square) ?? [];
  }

  /** @param {Choice[]} choices Several only for a promotion. */
  choose(choices) {
    const [first] = choices;
    if (!first) return;
    if (!this.snapshot?.may_move) {
      this.premove = first;
    } else if (choices.length === 1) {
      this.play(first);
    } else {
      this.promotions = choices;
      offerPromotion(choices, (choice) =>
        this.act(() => {
          this.cancel();
          this.play(choice);
          focus(choice.to);
        }),
      );
    }
  }

  /**
   * The move is kept through a cut or a pause, until the position changes or the host refuses it.
   * @param {Choice} chosen
   */
  async play(chosen) {
    const choice = { ...chosen };
    const isWaiting = () => this.sent === choice;
    this.sent = choice;
    while (isWaiting()) {
      const receipt = this.snapshot?.may_move && (await this.send(choice.uci, isWaiting));
      if (receipt !== "refused") await sleep(SENT_AGAIN_AFTER);
      else if (isWaiting()) {
        this.act(() => {
          this.sent = null;
        });
      }
    }
  }

  /**
   * @param {string} from
   * @param {string | null} to
   * @param {string} [headline] In place of the host's, and said even if the host gives no reason.
   */
  async explain(from, to, headline) {
    const pick = this.picks;
    const explanation = await askWhy(from, to, this.snapshot?.exercise);
    if (pick !== this.picks) return;
    this.act(() => {
      this.explanation = headline ? warning(headline, explanation) : explanation;
    });
  }

  /** The side that is at the bottom. In an earlier game of one's own it is found by name. */
  below() {
    const { side, black, lobby } = this.snapshot ?? {};
    const isBlack = side
      ? side === "black"
      : black?.has_name === true && black.name === lobby?.name;
    return isBlack === this.isFlipped ? "white" : "black";
  }

  show() {
    if (!this.snapshot) return;
    const [ply, isLive, { words }] = [this.history.ply(), this.history.index === null, this];
    const snapshot = ply && !this.snapshot.paused ? { ...this.snapshot, ...ply } : this.snapshot;
    // These outlast a pause and a look back, but are not shown meanwhile.
    const { premove = null, selected = null } = snapshot.paused || !isLive ? {} : this;
    const sent = isLive && !snapshot.paused ? this.sent : null;
    turn(this.below());
    showBadges([...(ply?.mark ? [ply.mark] : []), ...((isLive && snapshot.ending?.badges) || [])]);
    const squares = { ...snapshot.squares };
    // Only the host knows what else a move does, so castling waits for its answer.
    if (sent && !sent.rook) {
      squares[sent.to] = sent.promotion ?? squares[sent.from] ?? { piece: sent.from, label: "" };
      delete squares[sent.from];
    }
    setPieces(squares);
    const pocket = (/** @type {Color} */ color) =>
      snapshot.exercise ? [] : snapshot[color].pocket;
    showPockets({ white: pocket("white"), black: pocket("black") }, this.below(), selected);
    draw(this.explanation?.figures.length ? this.explanation.figures : snapshot.figures);
    const [choices, last] = [
      this.choicesFrom(selected),
      sent ? [sent.from, sent.to] : snapshot.last,
    ];
    for (const [square, cell] of cells) {
      const choice = choices.find(({ to }) => to === square);
      const remark = square === selected ? words.selected : choice && words.reachable;
      cell.setAttribute(
        "aria-label",
        [snapshot.squares[square]?.label, remark].filter(Boolean).join(", "),
      );
      cell.classList.toggle("fog", snapshot.squares[square]?.fog === true);
      cell.classList.toggle("star", snapshot.stars?.includes(square) === true);
      cell.classList.toggle("goal", snapshot.goal.includes(square));
      cell.classList.toggle(
        "in-blast",
        choices.some(({ blast }) => blast?.includes(square)),
      );
      cell.classList.toggle("blasted", isLive && snapshot.blast.includes(square));
      cell.classList.toggle("own", this.isOwn(square));
      cell.classList.toggle("selected", square === selected);
      cell.classList.toggle("dot", choice?.capture === false);
      cell.classList.toggle("ring", choice?.capture === true);
      cell.classList.toggle("last", last.includes(square));
      cell.classList.toggle("premove", square === premove?.from || square === premove?.to);
      cell.classList.toggle("check", square === snapshot.check && !sent);
    }
  }
}
