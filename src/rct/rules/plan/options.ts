import { type Action, inOrder, Timeline, withBonus } from "../actions";
import { campaignStream, highestHarmlessFee, ownStream } from "../admissions";
import { CAMPAIGNS } from "../data/campaigns";
import { chargesEntry, type Park } from "../park";
import { buildAction, type Purchase } from "./builds";
import { Marketing } from "./marketing";
import type { Schedule } from "./schedule";

export interface Objective {
  target: number;
  weeks: number;
  /** The chance with which it is to be met. */
  confidence: number;
}

/** One way to meet an objective. */
export interface Candidate {
  option: FeeOption;
  purchase: Purchase;
  schedule: Schedule;
  /** In dollars, with a trifle added for a fee that is less welcome, to settle ties. */
  cost: number;
}

/** One entrance fee to try, and the candidates that go with it. */
export class FeeOption {
  private readonly marketing: Marketing;
  private readonly candidatesByBonus = new Map<number, Candidate[]>();

  /** `given` are the actions that every candidate has. */
  constructor(
    park: Park,
    { weeks, confidence }: Objective,
    private readonly given: readonly Action[],
    private readonly rank: number,
  ) {
    this.marketing = new Marketing(new Timeline(park, given), weeks, confidence);
  }

  /** Those that have been worked out so far. */
  get known(): Candidate[] {
    return [...this.candidatesByBonus.values()].flat();
  }

  /** Cheapest first. */
  candidates(purchase: Purchase): Candidate[] {
    const candidates =
      this.candidatesByBonus.get(purchase.bonus) ??
      this.marketing.schedules((park) => withBonus(park, purchase.bonus)).map((each) => this.candidate(purchase, each));
    this.candidatesByBonus.set(purchase.bonus, candidates);
    return candidates;
  }

  /** With every campaign throughout. `change` is for asking what else would help. */
  withEveryCampaign(purchase: Purchase, change = (park: Park): Park => park): Candidate {
    return this.candidate(
      purchase,
      this.marketing.withEveryCampaign((park) => change(withBonus(park, purchase.bonus))),
    );
  }

  actionsOf({ purchase, schedule }: Candidate): Action[] {
    return inOrder([
      ...this.given,
      ...purchase.builds.map((build) => buildAction(build)),
      ...schedule.drives.flatMap((drive) => this.marketing.runsOf(drive)),
    ]);
  }

  private candidate(purchase: Purchase, schedule: Schedule): Candidate {
    return { option: this, purchase, schedule, cost: purchase.cost + schedule.cost + this.rank / 1_000 };
  }
}

/** The fees worth trying, the present one first and then the nearest. A decided fee overrides them from its week. */
export function feeOptionsOf(
  park: Park,
  objective: Objective,
  given: readonly Action[],
  maySetFee: boolean,
): FeeOption[] {
  const isFeeDecided = given.some(({ kind, week }) => kind === "fee" && week === 0);
  const { freeEntry = 0, halfPriceEntry = 0 } = park.rules.voucherFloors;
  const others =
    maySetFee && chargesEntry(park) && !isFeeDecided ? [highestHarmlessFee(park), freeEntry, halfPriceEntry] : [];
  const distance = (fee: number): number => Math.abs(fee - park.fee);
  const fees = [park.fee, ...others.filter(Number.isFinite).sort((a, b) => distance(a) - distance(b))];
  const draws = fees.map((fee) => drawsOf({ ...park, fee }));
  const isNoBetter = (index: number): boolean =>
    draws.slice(0, index).some((earlier) => earlier.every((draw, at) => draw >= draws[index]![at]!));
  return fees.flatMap((fee, index) => {
    const change: Action[] = index === 0 ? [] : [{ week: 0, kind: "fee", amount: fee }];
    return isNoBetter(index) ? [] : new FeeOption(park, objective, [...change, ...given], index);
  });
}

/** All that a fee changes: what the park and each campaign bring in. */
function drawsOf(park: Park): number[] {
  const ownAtBest = ownStream({ ...park, rating: 999, guests: 0, heading: 0 });
  const campaigns = CAMPAIGNS.map((campaign) => campaignStream(park, campaign));
  return [ownAtBest, ...campaigns].map(({ threshold, canPay }) => threshold * canPay);
}
