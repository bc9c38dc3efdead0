import type { Game, Inputs } from "../contract";
import { type Following, isInUse } from "./following";
import { changedBoxes, type EditKind, type GameState, withEdit, withTravel } from "./history";
import { differences } from "./inputs";
import type { PaneStore } from "./store";

/** In milliseconds. Typing that goes on in one box within this is one step of Undo. */
const PAUSE = 2_000;

/** Every way in which one game's inputs change. */
export class Editor {
  private typing: { boxes: string; until: number; state: GameState } | undefined;

  constructor(
    private readonly store: PaneStore,
    readonly game: Game,
    /** Stands in for inputs that were never changed. */
    private readonly example: Inputs,
  ) {}

  get state(): GameState {
    return this.store.game(this.game.id);
  }

  get inputs(): Inputs {
    return this.state.inputs ?? this.example;
  }

  /** That of the mode in use. */
  get following(): Following | undefined {
    return this.state.followings?.find((following) => isInUse(following, this.game, this.inputs));
  }

  /** Quick changes to the same boxes make one step. */
  edit(change: (inputs: Inputs) => Inputs): void {
    const { state, inputs, typing } = this;
    const after = change(inputs);
    const boxes = changedBoxes(this.game, inputs, after).join();
    const goesOn = typing?.state === state && typing.boxes === boxes && Date.now() < typing.until;
    this.put(after, goesOn ? "typingOn" : "step");
    // Typing that has come back to where it began has no step left to join.
    const isOpen = boxes !== "" && (!goesOn || this.state.past === state.past);
    this.typing = isOpen ? { boxes, until: Date.now() + PAUSE, state: this.state } : undefined;
  }

  /** For a change that loses something, as opening a link does. Says whether any input changed. */
  replace(change: (inputs: Inputs) => Inputs): boolean {
    const { past } = this.state;
    this.put(change(this.inputs), "replacement");
    return this.state.past !== past;
  }

  travel(to: "past" | "future"): void {
    this.store.setGame(this.game.id, withTravel(this.game, this.state, this.inputs, to));
  }

  /** Follows other cells, or none, in the mode that `inputs` are in. */
  follow(following: Following | undefined, inputs = this.inputs): void {
    const others = this.state.followings?.filter((other) => !isInUse(other, this.game, inputs)) ?? [];
    const followings = following ? [...others, following] : others;
    this.store.setGame(this.game.id, { ...this.state, inputs: this.inputs, followings });
  }

  /** What the followed cells now hold. It is no step: the sheet's own Undo takes it back. */
  takeFollowed(inputs: Inputs): void {
    if (differences(this.inputs, inputs).length > 0) this.store.takeFollowed(this.game.id, inputs);
  }

  showView(view: string): void {
    this.store.setGame(this.game.id, { ...this.state, view });
  }

  private put(inputs: Inputs, kind: EditKind): void {
    this.store.setGame(this.game.id, withEdit(this.game, this.state, this.inputs, inputs, kind));
  }
}
