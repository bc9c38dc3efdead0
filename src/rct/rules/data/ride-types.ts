// Figures and names from OpenRCT2 (mid-2026; v0.1.0 for the classic bonus). The Korean names are its translators'.

export type Category = "rollerCoaster" | "transport" | "water" | "gentle" | "thrill" | "shop";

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
  exceptions?: Pick<RideType, "americanName" | "classicBonus" | "classicType">,
];

// prettier-ignore
const ROWS: Row[] = [
  [0, "spiral_rc", "Spiral Roller Coaster", "스파이럴 롤러코스터", "rollerCoaster", 85, true, [50, 30, 10]],
  [1, "stand_up_rc", "Stand-up Roller Coaster", "스탠드 업 롤러코스터", "rollerCoaster", 90, true, [50, 30, 10]],
  [2, "suspended_swinging_rc", "Suspended Swinging Coaster", "서스펜디드 스윙잉 코스터", "rollerCoaster", 90, true, [50, 30, 10]],
  [3, "inverted_rc", "Inverted Roller Coaster", "인버티드 롤러코스터", "rollerCoaster", 100, true, [50, 30, 10]],
  [4, "junior_rc", "Junior Roller Coaster", "주니어 롤러코스터", "rollerCoaster", 60, true, [50, 30, 10]],
  [5, "miniature_railway", "Miniature Railway", "모형 기차", "transport", 50, true, [70, 6, -10], { americanName: "Miniature Railroad" }],
  [6, "monorail", "Monorail", "모노레일", "transport", 60, true, [70, 6, -10]],
  [7, "mini_suspended_rc", "Mini Suspended Coaster", "미니 서스펜디드 롤러코스터", "rollerCoaster", 50, true, [50, 30, 10]],
  [8, "boat_hire", "Boat Hire", "보트 라이드", "water", 40, false, [70, 6, 0]],
  [9, "wooden_wild_mouse", "Wooden Wild Mouse", "우든 와일드 마우스", "rollerCoaster", 55, true, [50, 30, 30]],
  [10, "steeplechase", "Steeplechase", "스티플체이스", "rollerCoaster", 60, true, [50, 30, 10]],
  [11, "car_ride", "Car Ride", "카 라이드", "gentle", 50, true, [70, 10, 10]],
  [12, "launched_freefall", "Launched Freefall", "런치드 프리폴", "thrill", 65, true, [50, 50, 10]],
  [13, "bobsleigh_rc", "Bobsleigh Coaster", "봅슬레이 코스터", "rollerCoaster", 75, true, [50, 30, 10], { americanName: "Bobsled Coaster" }],
  [14, "observation_tower", "Observation Tower", "전망탑", "gentle", 45, false, [80, 10, 0]],
  [15, "looping_rc", "Looping Roller Coaster", "루핑 롤러코스터", "rollerCoaster", 95, true, [50, 30, 10]],
  [16, "dinghy_slide", "Dinghy Slide", "보트 슬라이드", "water", 55, true, [50, 30, 10]],
  [17, "mine_train_rc", "Mine Train Coaster", "탄광 열차 코스터", "rollerCoaster", 85, true, [50, 30, 10]],
  [18, "chairlift", "Chairlift", "체어 리프트", "transport", 55, false, [70, 10, 0]],
  [19, "corkscrew_rc", "Corkscrew Roller Coaster", "나선 롤러코스터", "rollerCoaster", 100, true, [50, 30, 10]],
  [20, "maze", "Maze", "미로", "gentle", 40, false, [50, 0, 0]],
  [21, "spiral_slide", "Spiral Slide", "나선 미끄럼틀", "gentle", 40, false, [50, 10, 0]],
  [22, "go_karts", "Go-Karts", "고 카트", "thrill", 55, false, [120, 20, 0]],
  [23, "log_flume", "Log Flume", "통나무 수로", "water", 65, true, [80, 34, 6]],
  [24, "river_rapids", "River Rapids", "리버 래피드", "water", 70, true, [72, 26, 6]],
  [25, "dodgems", "Dodgems", "범퍼카", "gentle", 35, false, [40, 20, 0], { americanName: "Bumper Cars" }],
  [26, "swinging_ship", "Swinging Ship", "바이킹", "thrill", 35, false, [50, 30, 10]],
  [27, "swinging_inverter_ship", "Swinging Inverter Ship", "360도 바이킹", "thrill", 35, false, [50, 30, 10]],
  [28, "food_stall", "Food Stall", "음식 상점", "shop", 15, false, [0, 0, 0]],
  [30, "drink_stall", "Drink Stall", "음료수 상점", "shop", 15, false, [0, 0, 0]],
  [32, "shop", "Shop", "상점", "shop", 15, false, [0, 0, 0]],
  [33, "merry_go_round", "Merry-Go-Round", "회전목마", "gentle", 45, false, [50, 10, 0], { americanName: "Carousel" }],
  [35, "information_kiosk", "Information Kiosk", "안내소", "shop", 15, false, [0, 0, 0]],
  [36, "toilets", "Toilets", "화장실", "shop", 5, false, [0, 0, 0], { americanName: "Restroom" }],
  [37, "ferris_wheel", "Ferris Wheel", "관람차", "gentle", 45, false, [60, 20, 10]],
  [38, "motion_simulator", "Motion Simulator", "모션 시뮬레이터", "thrill", 45, false, [24, 20, 10]],
  [39, "3d_cinema", "3D Cinema", "3D 영화관", "thrill", 45, false, [20, 10, 0]],
  [40, "top_spin", "Top Spin", "톱 스핀", "thrill", 55, false, [24, 20, 10]],
  [41, "space_rings", "Space Rings", "스페이스 링", "gentle", 30, false, [12, 4, 4]],
  [42, "reverse_freefall_rc", "Reverse Freefall Coaster", "역방향 자유낙하 코스터", "rollerCoaster", 70, true, [44, 66, 10]],
  [43, "lift", "Lift", "엘리베이터", "transport", 45, false, [80, 10, 0], { americanName: "Elevator" }],
  [44, "vertical_drop_rc", "Vertical Drop Roller Coaster", "수직 낙하 롤러코스터", "rollerCoaster", 95, true, [52, 38, 10]],
  [45, "cash_machine", "Cash Machine", "현금지급기", "shop", 5, false, [0, 0, 0], { americanName: "ATM" }],
  [46, "twist", "Twist", "트위스트", "thrill", 40, false, [40, 20, 10]],
  [47, "haunted_house", "Haunted House", "귀신의 집", "gentle", 22, false, [20, 10, 0]],
  [48, "first_aid", "First Aid Room", "응급 치료소", "shop", 5, false, [0, 0, 0]],
  [49, "circus", "Circus", "서커스 쇼", "gentle", 39, false, [20, 10, 0]],
  [50, "ghost_train", "Ghost Train", "고스트 트레인", "gentle", 50, true, [70, 10, 10]],
  [51, "twister_rc", "Twister Roller Coaster", "스틸 트위스터 롤러코스터", "rollerCoaster", 120, true, [52, 36, 10]],
  [52, "wooden_rc", "Wooden Roller Coaster", "우든 롤러코스터", "rollerCoaster", 105, true, [52, 33, 8]],
  [53, "side_friction_rc", "Side-Friction Roller Coaster", "사이드 프릭션 롤러코스터", "rollerCoaster", 65, true, [48, 28, 7]],
  [54, "steel_wild_mouse", "Steel Wild Mouse", "와일드 마우스", "rollerCoaster", 55, true, [50, 30, 30]],
  [55, "multi_dimension_rc", "Multi-Dimension Roller Coaster", "멀티 디멘션 롤러코스터", "rollerCoaster", 100, true, [50, 30, 10]],
  [57, "flying_rc", "Flying Roller Coaster", "플라잉 롤러코스터", "rollerCoaster", 100, true, [50, 30, 10]],
  [59, "virginia_reel", "Virginia Reel", "버지니아 릴", "rollerCoaster", 50, true, [30, 15, 25]],
  [60, "splash_boats", "Splash Boats", "스플래시 보트", "water", 65, true, [80, 34, 6]],
  [61, "mini_helicopters", "Mini Helicopters", "미니 헬리콥터", "gentle", 45, true, [70, 10, 10]],
  [62, "lay_down_rc", "Lay-down Roller Coaster", "레이 다운 롤러코스터", "rollerCoaster", 100, true, [50, 30, 10]],
  [63, "suspended_monorail", "Suspended Monorail", "서스펜디드 모노레일", "transport", 60, true, [70, 6, -10]],
  [65, "reverser_rc", "Reverser Roller Coaster", "반전 롤러코스터", "rollerCoaster", 65, true, [48, 28, 7]],
  [66, "heartline_twister_rc", "Heartline Twister Coaster", "하트라인 트위스터 코스터", "rollerCoaster", 70, true, [50, 30, 10], { classicBonus: 35 }],
  [67, "mini_golf", "Mini Golf", "미니 골프", "gentle", 23, false, [50, 30, 10]],
  [68, "giga_rc", "Giga Coaster", "기가 코스터", "rollerCoaster", 120, true, [51, 32, 10]],
  [69, "roto_drop", "Roto-Drop", "자이로드롭", "thrill", 45, true, [50, 50, 10]],
  [70, "flying_saucers", "Flying Saucers", "비행접시", "gentle", 35, false, [50, 25, 0]],
  [71, "crooked_house", "Crooked House", "비뚤어진 집", "gentle", 22, false, [15, 8, 0]],
  [72, "monorail_cycles", "Monorail Cycles", "모노레일 사이클", "gentle", 45, true, [50, 10, 10]],
  [73, "compact_inverted_rc", "Compact Inverted Coaster", "컴팩트 인버티드 코스터", "rollerCoaster", 80, true, [50, 30, 10]],
  [74, "water_coaster", "Water Coaster", "워터 코스터", "rollerCoaster", 60, true, [50, 30, 10]],
  [75, "air_powered_vertical_rc", "Air Powered Vertical Coaster", "에어 파워드 버티컬 코스터", "rollerCoaster", 70, true, [44, 66, 10]],
  [76, "inverted_hairpin_rc", "Inverted Hairpin Coaster", "인버티드 헤어핀 코스터", "rollerCoaster", 55, true, [50, 30, 30]],
  [77, "magic_carpet", "Magic Carpet", "마법의 양탄자", "thrill", 35, false, [50, 30, 10]],
  [78, "submarine_ride", "Submarine Ride", "서브마린 라이드", "water", 40, false, [70, 6, 0]],
  [79, "river_rafts", "River Rafts", "리버 래프트", "water", 65, true, [80, 34, 6]],
  [81, "enterprise", "Enterprise", "엔터프라이즈", "thrill", 45, false, [50, 10, 0]],
  [86, "inverted_impulse_rc", "Inverted Impulse Coaster", "인버티드 임펄스 코스터", "rollerCoaster", 75, true, [50, 30, 10]],
  [87, "mini_rc", "Mini Roller Coaster", "미니 롤러코스터", "rollerCoaster", 60, true, [50, 30, 10]],
  [88, "mine_ride", "Mine Ride", "마인 라이드", "rollerCoaster", 70, true, [60, 20, 10]],
  [90, "lim_launched_rc", "LIM Launched Roller Coaster", "LIM 발진 롤러코스터", "rollerCoaster", 55, true, [50, 30, 10]],
  [91, "hypercoaster", "Hypercoaster", "하이퍼코스터", "rollerCoaster", 100, true, [50, 30, 10], { classicType: "corkscrew_rc" }],
  [92, "hyper_twister", "Hyper-Twister Roller Coaster", "하이퍼 트위스터 롤러코스터", "rollerCoaster", 120, true, [52, 36, 10], { classicType: "twister_rc" }],
  [93, "monster_trucks", "Monster Trucks", "몬스터 트럭", "gentle", 50, true, [70, 10, 10], { classicType: "car_ride" }],
  [94, "spinning_wild_mouse", "Spinning Wild Mouse", "회전 와일드 마우스", "rollerCoaster", 55, true, [50, 30, 30], { classicType: "steel_wild_mouse" }],
  [95, "classic_mini_rc", "Classic Mini Roller Coaster", "클래식 미니 롤러코스터", "rollerCoaster", 60, true, [50, 30, 10], { classicType: "junior_rc" }],
  [96, "hybrid_rc", "Hybrid Coaster", "하이브리드 코스터", "rollerCoaster", 120, true, [52, 36, 10]],
  [97, "single_rail_rc", "Single Rail Roller Coaster", "모노레일 롤러코스터", "rollerCoaster", 80, true, [52, 36, 10]],
  [98, "alpine_rc", "Alpine Coaster", "알파인 코스터", "rollerCoaster", 65, true, [50, 30, 10]],
  [99, "classic_wooden_rc", "Classic Wooden Roller Coaster", "클래식 우든 롤러코스터", "rollerCoaster", 105, true, [52, 33, 4]],
  [100, "classic_stand_up_rc", "Classic Stand-up Roller Coaster", "클래식 스탠드 업 롤러코스터", "rollerCoaster", 90, true, [50, 30, 10]],
  [101, "lsm_rc", "LSM Launched Roller Coaster", "LSM 발진 롤러코스터", "rollerCoaster", 120, true, [51, 32, 10]],
  [102, "classic_wooden_twister_rc", "Classic Wooden Twister Roller Coaster", "클래식 우든 트위스터 롤러코스터", "rollerCoaster", 105, true, [52, 33, 4]],
];

export const RIDE_TYPES: readonly RideType[] = ROWS.map(
  ([id, key, en, ko, category, bonus, canEarnDifficultBonus, weights, exceptions]) => ({
    id,
    key,
    name: { en, ko },
    category,
    bonus,
    canEarnDifficultBonus,
    weights,
    ...exceptions,
  }),
);
