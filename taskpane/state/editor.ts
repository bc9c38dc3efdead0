import type { Inputs } from "../contract/inputs";
import type { GameModel } from "../contract/model";
import type { Following } from "./following";
import { changedBoxes, type GameState, withEdit, withTravel } from "./history";
import { differences } from "./inputs";
import type { PaneStore } from "./store";

/** In milliseconds. Typing that goes on in one box within this is one step of Undo. */
const PAUSE = 2_000;

/** Every way in which one game's inputs change. */
export class Editor {
  private typing: { boxes: string; until: number; state: GameState } | undefined;

  constructor(
    private readonly store: PaneStore,
    private readonly game: GameModel,
    /** Stands in for inputs that were never changed. */
    private readonly example: Inputs,
  ) {}

  get state(): GameState {
    return this.store.game(this.game.id);
  }

  get inputs(): Inputs {
    return this.state.inputs ?? this.example;
  }

  /** Says whether any input changed. With `mayBeTyping`, quick changes to the same boxes make one step. */
  edit(change: (inputs: Inputs) => Inputs, mayBeTyping = false): boolean {
    const { state, inputs, typing } = this;
    const after = change(inputs);
    const boxes = changedBoxes(this.game, inputs, after).join();
    const goesOn = mayBeTyping && typing?.state === state && typing.boxes === boxes && Date.now() < typing.until;
    const next = withEdit(this.game, state, inputs, after, goesOn);
    // Typing that has come back to where it began has no step left to join.
    const isOpen = mayBeTyping && boxes !== "" && (!goesOn || next.past === state.past);
    this.typing = isOpen ? { boxes, until: Date.now() + PAUSE, state: next } : undefined;
    this.store.setGame(this.game.id, next);
    return boxes !== "";
  }

  travel(to: "past" | "future"): void {
    this.store.setGame(this.game.id, withTravel(this.state, this.inputs, to));
  }

  follow(following: Following | undefined): void {
    this.store.setGame(this.game.id, { ...this.state, inputs: this.inputs, following });
  }

  /** What the followed cells now hold. It is no step: the sheet's own Undo takes it back. */
  takeFollowed(inputs: Inputs): void {
    if (differences(this.inputs, inputs).length > 0) this.store.showGame(this.game.id, { ...this.state, inputs });
  }

  showView(view: string): void {
    this.store.setGame(this.game.id, { ...this.state, view });
  }
}
