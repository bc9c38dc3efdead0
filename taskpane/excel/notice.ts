import type { Language, Wording } from "../../src/cells/wording";

const NOTICES = {
  outsideExcel: {
    en: "This page is the add-in's task pane, which works only inside Excel.",
    ko: "이 페이지는 Excel 안에서만 동작하는 추가 기능의 작업창입니다.",
  },
  officeMissing: {
    en: "Microsoft's Office library did not load, so the formulas and the pane cannot start. Check your internet connection.",
    ko: "Microsoft의 Office 라이브러리를 불러오지 못해 함수와 작업창을 시작할 수 없습니다. 인터넷 연결을 확인하세요.",
  },
  oldBrowser: {
    en: "The browser that Excel runs add-ins in is too old. On a Mac, update Safari to 15.4 or later, and restart Excel.",
    ko: "Excel이 추가 기능을 실행하는 브라우저가 너무 오래되었습니다. Mac에서는 Safari를 15.4 이상으로 업데이트한 뒤 Excel을 다시 시작하세요.",
  },
  paneMissing: {
    en: "The pane did not load. Your workbook is unchanged. Check your internet connection.",
    ko: "작업창을 불러오지 못했습니다. 통합 문서는 그대로입니다. 인터넷 연결을 확인하세요.",
  },
} satisfies Record<string, Wording>;

const TO_THE_SHEET = {
  href: "index.html",
  en: "Use Theorycraft in this browser",
  ko: "브라우저에서 Theorycraft 사용하기",
};
const TRY_AGAIN = { href: "", en: "Try again", ko: "다시 시도" };

/** Says why there is no pane. It is plain DOM because React may be what failed to load. */
export function showNotice(container: HTMLElement, name: keyof typeof NOTICES, language: Language): void {
  const link = name === "outsideExcel" ? TO_THE_SHEET : TRY_AGAIN;
  container.innerHTML = `<main class="notice" lang="${language}">
    <img src="assets/icon.svg" alt="" width="48" height="48" />
    <h1>Theorycraft</h1>
    <p role="alert">${NOTICES[name][language]}</p>
    <a href="${link.href}">${link[language]}</a>
  </main>`;
}
