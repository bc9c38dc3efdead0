// Figures and names from OpenRCT2.

export interface Staff {
  /** The park's figure that counts them. */
  key: "handymen" | "mechanics";
  name: { en: string; ko: string };
  /** In dollars. */
  monthlyWage: number;
}

export const HANDYMAN: Staff = { key: "handymen", name: { en: "handyman", ko: "미화원" }, monthlyWage: 50 };
export const MECHANIC: Staff = { key: "mechanics", name: { en: "mechanic", ko: "정비 기술자" }, monthlyWage: 80 };
