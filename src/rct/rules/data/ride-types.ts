// Figures and names from OpenRCT2 (mid-2026; v0.1.0 for the classic bonus). The Korean names are its translators'.

type Category = "roller coaster" | "transport" | "water" | "gentle" | "thrill" | "shop";

export interface RideType {
  /** As stored in saved games. */
  id: number;
  key: string;
  name: { en: string; ko: string };
  americanName?: string;
  category: Category;
  bonus: number;
  /** Only where the original game's differs. */
  classicBonus?: number;
  /** The key of the type that the original game files this one under, where that is another. */
  classicType?: string;
  canEarnDifficultBonus: boolean;
  weights: readonly [excitement: number, intensity: number, nausea: number];
  /** What it costs to build, in dollars. */
  price: number;
  /** A tracked ride costs at least its price, and more by its layout. */
  isFromPrice: boolean;
}

type Row = [
  id: number,
  key: string,
  en: string,
  ko: string,
  category: Category,
  bonus: number,
  canEarnDifficultBonus: boolean,
  weights: RideType["weights"],
  price: number | { from: number },
  exceptions?: Pick<RideType, "americanName" | "classicBonus" | "classicType">,
];

// prettier-ignore
const ROWS: Row[] = [
  [0, "spiral_rc", "Spiral Roller Coaster", "스파이럴 롤러코스터", "roller coaster", 85, true, [50, 30, 10], { from: 2625 }],
  [1, "stand_up_rc", "Stand-up Roller Coaster", "스탠드 업 롤러코스터", "roller coaster", 90, true, [50, 30, 10], { from: 3750 }],
  [2, "suspended_swinging_rc", "Suspended Swinging Coaster", "서스펜디드 스윙잉 코스터", "roller coaster", 90, true, [50, 30, 10], { from: 3560 }],
  [3, "inverted_rc", "Inverted Roller Coaster", "인버티드 롤러코스터", "roller coaster", 100, true, [50, 30, 10], { from: 4875 }],
  [4, "junior_rc", "Junior Roller Coaster", "주니어 롤러코스터", "roller coaster", 60, true, [50, 30, 10], { from: 1348 }],
  [5, "miniature_railway", "Miniature Railway", "모형 기차", "transport", 50, true, [70, 6, -10], { from: 1310 }, { americanName: "Miniature Railroad" }],
  [6, "monorail", "Monorail", "모노레일", "transport", 60, true, [70, 6, -10], { from: 1575 }],
  [7, "mini_suspended_rc", "Mini Suspended Coaster", "미니 서스펜디드 롤러코스터", "roller coaster", 50, true, [50, 30, 10], { from: 1800 }],
  [8, "boat_hire", "Boat Hire", "보트 라이드", "water", 40, false, [70, 6, 0], { from: 206 }],
  [9, "wooden_wild_mouse", "Wooden Wild Mouse", "우든 와일드 마우스", "roller coaster", 55, true, [50, 30, 30], { from: 1500 }],
  [10, "steeplechase", "Steeplechase", "스티플체이스", "roller coaster", 60, true, [50, 30, 10], { from: 1708 }],
  [11, "car_ride", "Car Ride", "카 라이드", "gentle", 50, true, [70, 10, 10], { from: 561 }],
  [12, "launched_freefall", "Launched Freefall", "런치드 프리폴", "thrill", 65, true, [50, 50, 10], { from: 800 }],
  [13, "bobsleigh_rc", "Bobsleigh Coaster", "봅슬레이 코스터", "roller coaster", 75, true, [50, 30, 10], { from: 2700 }, { americanName: "Bobsled Coaster" }],
  [14, "observation_tower", "Observation Tower", "전망탑", "gentle", 45, false, [80, 10, 0], { from: 592 }],
  [15, "looping_rc", "Looping Roller Coaster", "루핑 롤러코스터", "roller coaster", 95, true, [50, 30, 10], { from: 3375 }],
  [16, "dinghy_slide", "Dinghy Slide", "보트 슬라이드", "water", 55, true, [50, 30, 10], { from: 1200 }],
  [17, "mine_train_rc", "Mine Train Coaster", "탄광 열차 코스터", "roller coaster", 85, true, [50, 30, 10], { from: 3075 }],
  [18, "chairlift", "Chairlift", "체어 리프트", "transport", 55, false, [70, 10, 0], { from: 1461 }],
  [19, "corkscrew_rc", "Corkscrew Roller Coaster", "나선 롤러코스터", "roller coaster", 100, true, [50, 30, 10], { from: 3935 }],
  [20, "maze", "Maze", "미로", "gentle", 40, false, [50, 0, 0], { from: 220 }],
  [21, "spiral_slide", "Spiral Slide", "나선 미끄럼틀", "gentle", 40, false, [50, 10, 0], 330],
  [22, "go_karts", "Go-Karts", "고 카트", "thrill", 55, false, [120, 20, 0], { from: 930 }],
  [23, "log_flume", "Log Flume", "통나무 수로", "water", 65, true, [80, 34, 6], { from: 1348 }],
  [24, "river_rapids", "River Rapids", "리버 래피드", "water", 70, true, [72, 26, 6], { from: 1860 }],
  [25, "dodgems", "Dodgems", "범퍼카", "gentle", 35, false, [40, 20, 0], 440, { americanName: "Bumper Cars" }],
  [26, "swinging_ship", "Swinging Ship", "바이킹", "thrill", 35, false, [50, 30, 10], 387.5],
  [27, "swinging_inverter_ship", "Swinging Inverter Ship", "360도 바이킹", "thrill", 35, false, [50, 30, 10], 424],
  [28, "food_stall", "Food Stall", "음식 상점", "shop", 15, false, [0, 0, 0], 300],
  [30, "drink_stall", "Drink Stall", "음료수 상점", "shop", 15, false, [0, 0, 0], 250],
  [32, "shop", "Shop", "상점", "shop", 15, false, [0, 0, 0], 200],
  [33, "merry_go_round", "Merry-Go-Round", "회전목마", "gentle", 45, false, [50, 10, 0], 460, { americanName: "Carousel" }],
  [35, "information_kiosk", "Information Kiosk", "안내소", "shop", 15, false, [0, 0, 0], 250],
  [36, "toilets", "Toilets", "화장실", "shop", 5, false, [0, 0, 0], 225, { americanName: "Restroom" }],
  [37, "ferris_wheel", "Ferris Wheel", "관람차", "gentle", 45, false, [60, 20, 10], 450],
  [38, "motion_simulator", "Motion Simulator", "모션 시뮬레이터", "thrill", 45, false, [24, 20, 10], 440],
  [39, "3d_cinema", "3D Cinema", "3D 영화관", "thrill", 45, false, [20, 10, 0], 560],
  [40, "top_spin", "Top Spin", "톱 스핀", "thrill", 55, false, [24, 20, 10], 580],
  [41, "space_rings", "Space Rings", "스페이스 링", "gentle", 30, false, [12, 4, 4], 288],
  [42, "reverse_freefall_rc", "Reverse Freefall Coaster", "역방향 자유낙하 코스터", "roller coaster", 70, true, [44, 66, 10], { from: 6750 }],
  [43, "lift", "Lift", "엘리베이터", "transport", 45, false, [80, 10, 0], { from: 624 }, { americanName: "Elevator" }],
  [44, "vertical_drop_rc", "Vertical Drop Roller Coaster", "수직 낙하 롤러코스터", "roller coaster", 95, true, [52, 38, 10], { from: 3780 }],
  [45, "cash_machine", "Cash Machine", "현금지급기", "shop", 5, false, [0, 0, 0], 200, { americanName: "ATM" }],
  [46, "twist", "Twist", "트위스트", "thrill", 40, false, [40, 20, 10], 360],
  [47, "haunted_house", "Haunted House", "귀신의 집", "gentle", 22, false, [20, 10, 0], 340],
  [48, "first_aid", "First Aid Room", "응급 치료소", "shop", 5, false, [0, 0, 0], 250],
  [49, "circus", "Circus", "서커스 쇼", "gentle", 39, false, [20, 10, 0], 500],
  [50, "ghost_train", "Ghost Train", "고스트 트레인", "gentle", 50, true, [70, 10, 10], { from: 585 }],
  [51, "twister_rc", "Twister Roller Coaster", "스틸 트위스터 롤러코스터", "roller coaster", 120, true, [52, 36, 10], { from: 4950 }],
  [52, "wooden_rc", "Wooden Roller Coaster", "우든 롤러코스터", "roller coaster", 105, true, [52, 33, 8], { from: 2810 }],
  [53, "side_friction_rc", "Side-Friction Roller Coaster", "사이드 프릭션 롤러코스터", "roller coaster", 65, true, [48, 28, 7], { from: 1524.4 }],
  [54, "steel_wild_mouse", "Steel Wild Mouse", "와일드 마우스", "roller coaster", 55, true, [50, 30, 30], { from: 1648 }],
  [55, "multi_dimension_rc", "Multi-Dimension Roller Coaster", "멀티 디멘션 롤러코스터", "roller coaster", 100, true, [50, 30, 10], { from: 6750 }],
  [57, "flying_rc", "Flying Roller Coaster", "플라잉 롤러코스터", "roller coaster", 100, true, [50, 30, 10], { from: 4685 }],
  [59, "virginia_reel", "Virginia Reel", "버지니아 릴", "roller coaster", 50, true, [30, 15, 25], { from: 992.5 }],
  [60, "splash_boats", "Splash Boats", "스플래시 보트", "water", 65, true, [80, 34, 6], { from: 1281 }],
  [61, "mini_helicopters", "Mini Helicopters", "미니 헬리콥터", "gentle", 45, true, [70, 10, 10], { from: 561 }],
  [62, "lay_down_rc", "Lay-down Roller Coaster", "레이 다운 롤러코스터", "roller coaster", 100, true, [50, 30, 10], { from: 4010 }],
  [63, "suspended_monorail", "Suspended Monorail", "서스펜디드 모노레일", "transport", 60, true, [70, 6, -10], { from: 2435 }],
  [65, "reverser_rc", "Reverser Roller Coaster", "반전 롤러코스터", "roller coaster", 65, true, [48, 28, 7], { from: 1524.4 }],
  [66, "heartline_twister_rc", "Heartline Twister Coaster", "하트라인 트위스터 코스터", "roller coaster", 70, true, [50, 30, 10], { from: 3261 }, { classicBonus: 35 }],
  [67, "mini_golf", "Mini Golf", "미니 골프", "gentle", 23, false, [50, 30, 10], { from: 750 }],
  [68, "giga_rc", "Giga Coaster", "기가 코스터", "roller coaster", 120, true, [51, 32, 10], { from: 4950 }],
  [69, "roto_drop", "Roto-Drop", "자이로드롭", "thrill", 45, true, [50, 50, 10], { from: 720 }],
  [70, "flying_saucers", "Flying Saucers", "비행접시", "gentle", 35, false, [50, 25, 0], 560],
  [71, "crooked_house", "Crooked House", "비뚤어진 집", "gentle", 22, false, [15, 8, 0], 260],
  [72, "monorail_cycles", "Monorail Cycles", "모노레일 사이클", "gentle", 45, true, [50, 10, 10], { from: 450 }],
  [73, "compact_inverted_rc", "Compact Inverted Coaster", "컴팩트 인버티드 코스터", "roller coaster", 80, true, [50, 30, 10], { from: 3750 }],
  [74, "water_coaster", "Water Coaster", "워터 코스터", "roller coaster", 60, true, [50, 30, 10], { from: 1648 }],
  [75, "air_powered_vertical_rc", "Air Powered Vertical Coaster", "에어 파워드 버티컬 코스터", "roller coaster", 70, true, [44, 66, 10], { from: 6750 }],
  [76, "inverted_hairpin_rc", "Inverted Hairpin Coaster", "인버티드 헤어핀 코스터", "roller coaster", 55, true, [50, 30, 30], { from: 2008 }],
  [77, "magic_carpet", "Magic Carpet", "마법의 양탄자", "thrill", 35, false, [50, 30, 10], 396],
  [78, "submarine_ride", "Submarine Ride", "서브마린 라이드", "water", 40, false, [70, 6, 0], { from: 262.5 }],
  [79, "river_rafts", "River Rafts", "리버 래프트", "water", 65, true, [80, 34, 6], { from: 900 }],
  [81, "enterprise", "Enterprise", "엔터프라이즈", "thrill", 45, false, [50, 10, 0], 800],
  [86, "inverted_impulse_rc", "Inverted Impulse Coaster", "인버티드 임펄스 코스터", "roller coaster", 75, true, [50, 30, 10], { from: 2342.5 }],
  [87, "mini_rc", "Mini Roller Coaster", "미니 롤러코스터", "roller coaster", 60, true, [50, 30, 10], { from: 1948 }],
  [88, "mine_ride", "Mine Ride", "마인 라이드", "roller coaster", 70, true, [60, 20, 10], { from: 2548 }],
  [90, "lim_launched_rc", "LIM Launched Roller Coaster", "LIM 발진 롤러코스터", "roller coaster", 55, true, [50, 30, 10], { from: 3560 }],
  [91, "hypercoaster", "Hypercoaster", "하이퍼코스터", "roller coaster", 100, true, [50, 30, 10], { from: 3935 }, { classicType: "corkscrew_rc" }],
  [92, "hyper_twister", "Hyper-Twister Roller Coaster", "하이퍼 트위스터 롤러코스터", "roller coaster", 120, true, [52, 36, 10], { from: 4950 }, { classicType: "twister_rc" }],
  [93, "monster_trucks", "Monster Trucks", "몬스터 트럭", "gentle", 50, true, [70, 10, 10], { from: 561 }, { classicType: "car_ride" }],
  [94, "spinning_wild_mouse", "Spinning Wild Mouse", "회전 와일드 마우스", "roller coaster", 55, true, [50, 30, 30], { from: 1648 }, { classicType: "steel_wild_mouse" }],
  [95, "classic_mini_rc", "Classic Mini Roller Coaster", "클래식 미니 롤러코스터", "roller coaster", 60, true, [50, 30, 10], { from: 1348 }, { classicType: "junior_rc" }],
  [96, "hybrid_rc", "Hybrid Coaster", "하이브리드 코스터", "roller coaster", 120, true, [52, 36, 10], { from: 5362.5 }],
  [97, "single_rail_rc", "Single Rail Roller Coaster", "모노레일 롤러코스터", "roller coaster", 80, true, [52, 36, 10], { from: 2810 }],
  [98, "alpine_rc", "Alpine Coaster", "알파인 코스터", "roller coaster", 65, true, [50, 30, 10], { from: 1685 }],
  [99, "classic_wooden_rc", "Classic Wooden Roller Coaster", "클래식 우든 롤러코스터", "roller coaster", 105, true, [52, 33, 4], { from: 2810 }],
  [100, "classic_stand_up_rc", "Classic Stand-up Roller Coaster", "클래식 스탠드 업 롤러코스터", "roller coaster", 90, true, [50, 30, 10], { from: 3750 }],
  [101, "lsm_rc", "LSM Launched Roller Coaster", "LSM 발진 롤러코스터", "roller coaster", 120, true, [51, 32, 10], { from: 4702.5 }],
  [102, "classic_wooden_twister_rc", "Classic Wooden Twister Roller Coaster", "클래식 우든 트위스터 롤러코스터", "roller coaster", 105, true, [52, 33, 4], { from: 2810 }],
];

export const RIDE_TYPES: readonly RideType[] = ROWS.map(
  ([id, key, en, ko, category, bonus, canEarnDifficultBonus, weights, price, exceptions]) => {
    const cost = typeof price === "number" ? { price, isFromPrice: false } : { price: price.from, isFromPrice: true };
    return { id, key, name: { en, ko }, category, bonus, canEarnDifficultBonus, weights, ...cost, ...exceptions };
  },
);

export function rideTypeOf(key: string): RideType {
  return RIDE_TYPES.find((type) => type.key === key)!;
}

/** Not a shop or a facility. */
export function isRide({ category }: RideType): boolean {
  return category !== "shop";
}
