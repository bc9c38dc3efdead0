import type { Wording } from "../../cells";

type Dungeon = readonly [name: Wording, debuff: number, criticalResistance: number];

/** From the community sheet's table of fields. The English names are model-translated. */
export const DUNGEONS: readonly Dungeon[] = [
  [{ en: "Nebulon Raid", ko: "네블론 레이드" }, 0.95, 0.3],
  [{ en: "Orchestra Hall (Doom Aporia)", ko: "오케스트라 홀 (둠 아포리아)" }, 0.95, 0.3],
  [{ en: "Berthe Raid (Challenge)", ko: "도전 프뤼나움 레이드" }, 0.9, 0.4],
  [{ en: "Rosso Raid (Challenge) dungeon 2", ko: "도전 바니미르 레이드 2던" }, 0.9, 0.35],
  [{ en: "Abyss Raid 4", ko: "심연 레이드 4던" }, 0.9, 0.3],
  [{ en: "Abyss Raid 2 and 3", ko: "심연 레이드 2·3던" }, 0.9, 0.2],
  [{ en: "Abyss Raid 1", ko: "심연 레이드 1던" }, 0.9, 0.1],
  [{ en: "Berthe Raid", ko: "일반 프뤼나움 레이드" }, 0.8, 0],
  [{ en: "Rosso Raid", ko: "일반 바니미르 레이드" }, 0.5, 0],
  [{ en: "The Great Steel Wall", ko: "강철성벽" }, 0.95, 0],
  [{ en: "Monaterra", ko: "모나테라" }, 0.9, 0],
  [{ en: "Tirnog", ko: "티르노그" }, 0.9, 0],
  [{ en: "Elrianode", ko: "엘리아노드" }, 0, 0],
];
