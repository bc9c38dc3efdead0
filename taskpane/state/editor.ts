import type { Game, Inputs } from "../contract";
import { type Following, idOf, isInUse, isPartedBy, unparted } from "./following";
import { type GameState, latestSteps, type Step } from "./history";
import { differences, isSame } from "./inputs";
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

  /** The cells that the form follows in its present mode. */
  get following(): Following | undefined {
    return this.state.followings?.find((following) => isInUse(following, this.game, this.inputs));
  }

  /** Quick changes to the same boxes make one step. */
  edit(change: (inputs: Inputs) => Inputs): void {
    const { state, inputs, typing } = this;
    const after = change(inputs);
    const boxes = this.changedBoxes(inputs, after);
    const goesOn = typing?.state === state && typing.boxes === boxes && Date.now() < typing.until;
    const past = goesOn ? state.past! : this.withPresent("past", false);
    this.put(after, past);
    // Typing that has come back to where it began has no step left to join.
    this.typing = this.state.past === past ? { boxes, until: Date.now() + PAUSE, state: this.state } : undefined;
  }

  /** For a change that loses something, as opening a link does. Says whether any input changed. */
  replace(change: (inputs: Inputs) => Inputs): boolean {
    const { past } = this.state;
    this.put(change(this.inputs), this.withPresent("past", true));
    return this.state.past !== past;
  }

  /** Undo goes to the past, and Redo to the future. */
  travel(to: "past" | "future"): void {
    const step = this.state[to]?.at(-1);
    const behind = to === "past" ? "future" : "past";
    if (step)
      this.moveTo(step, { [to]: this.state[to]?.slice(0, -1), [behind]: this.withPresent(behind, step.wasReplaced) });
  }

  /** Follows other cells, or none, in the mode that `inputs` are in. */
  follow(following: Following | undefined, inputs = this.inputs): void {
    const others = this.state.followings?.filter((other) => !isInUse(other, this.game, inputs)) ?? [];
    this.store.setGame(this.game.id, { inputs: this.inputs, followings: following ? [...others, following] : others });
  }

  /** What the followed cells now hold. It is no step: the sheet's own Undo takes it back. */
  takeFollowed(inputs: Inputs): void {
    if (!isSame(this.inputs, inputs)) this.store.takeFollowed(this.game.id, inputs);
  }

  showView(view: string): void {
    this.store.setGame(this.game.id, { view });
  }

  /** The steps on that side, with the present as the nearest. */
  private withPresent(side: "past" | "future", wasReplaced?: boolean): Step[] {
    const { inputs, state } = this;
    return latestSteps([...(state[side] ?? []), { inputs, followed: unparted(state.followings), wasReplaced }]);
  }

  /** `past` becomes the history, unless no input changes or they are back at its last step. */
  private put(inputs: Inputs, past: readonly Step[]): void {
    if (isSame(this.inputs, inputs) && this.inputs.selected === inputs.selected) return;
    const origin = past.at(-1)!;
    if (!this.changedBoxes(this.inputs, inputs)) this.store.setGame(this.game.id, { inputs });
    else if (this.changedBoxes(origin.inputs, inputs)) this.moveTo({ inputs }, { past, future: [] });
    else this.moveTo({ ...origin, inputs }, { past: past.slice(0, -1) });
  }

  /** Edits, Undo and Redo all pass here, so none of them can part the form from its cells unmarked. */
  private moveTo({ inputs, followed = [] }: Step, history: Pick<GameState, "past" | "future">): void {
    const followings = this.state.followings?.map((following) => {
      const differs = following.hasParted || isPartedBy(following, this.game, this.inputs, inputs);
      return { ...following, hasParted: differs && !followed.includes(idOf(following)) };
    });
    this.store.setGame(this.game.id, { ...history, inputs, followings });
  }

  /** The paths of the inputs that differ, or "". The choice of what the form shows is no input. */
  private changedBoxes(before: Inputs, after: Inputs): string {
    const unlisted = Object.values(this.game.settings).flatMap(({ key, isUnlisted }) => (isUnlisted ? `/${key}` : []));
    return differences(before, after)
      .filter((path) => !unlisted.includes(path))
      .join();
  }
}
