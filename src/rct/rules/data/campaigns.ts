// Figures and the game's names from OpenRCT2. The short Korean names are the guide's.

export type CampaignKey = "freeEntry" | "freeRide" | "halfPriceEntry" | "freeFood" | "parkAdvert" | "rideAdvert";

export interface Campaign {
  key: CampaignKey;
  name: { en: string; ko: string };
  gameName: { en: string; ko: string };
  threshold: number;
  /** In dollars. */
  weeklyCost: number;
}

/** A campaign's position is its id in saved games. */
export const CAMPAIGNS: readonly Campaign[] = [
  {
    key: "freeEntry",
    name: { en: "Free entry", ko: "공원 무료 입장권" },
    gameName: { en: "Vouchers for free entry to the park", ko: "공원 무료 입장 쿠폰" },
    threshold: 400,
    weeklyCost: 50,
  },
  {
    key: "freeRide",
    name: { en: "Free ride", ko: "기구 무료 탑승권" },
    gameName: { en: "Vouchers for free rides on a particular ride", ko: "특정 놀이기구의 무료 탑승 쿠폰" },
    threshold: 300,
    weeklyCost: 50,
  },
  {
    key: "halfPriceEntry",
    name: { en: "Half-price entry", ko: "공원 입장료 할인권" },
    gameName: { en: "Vouchers for half-price entry to the park", ko: "공원 입장료 반값 할인 쿠폰" },
    threshold: 200,
    weeklyCost: 50,
  },
  {
    key: "freeFood",
    name: { en: "Free food", ko: "무료 음식 티켓" },
    gameName: { en: "Vouchers for free food or drink", ko: "음식이나 음료수 무료 이용 쿠폰" },
    threshold: 200,
    weeklyCost: 50,
  },
  {
    key: "parkAdvert",
    name: { en: "Park advert", ko: "공원 광고" },
    gameName: { en: "Advertising campaign for the park", ko: "공원 광고" },
    threshold: 250,
    weeklyCost: 350,
  },
  {
    key: "rideAdvert",
    name: { en: "Ride advert", ko: "기구 광고" },
    gameName: { en: "Advertising campaign for a particular ride", ko: "특정 놀이기구 광고" },
    threshold: 200,
    weeklyCost: 200,
  },
];
