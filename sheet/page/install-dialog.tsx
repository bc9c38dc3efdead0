import {
  Button,
  Dialog,
  DialogActions,
  DialogBody,
  DialogContent,
  DialogSurface,
  DialogTitle,
  Link,
  makeStyles,
  tokens,
} from "@fluentui/react-components";
import { ArrowDownloadRegular } from "@fluentui/react-icons/svg/arrow-download";
import { type ReactElement } from "react";
import type { Say } from "../../src/cells";
import { useLanguage } from "../../taskpane/language";

const MAC_FOLDER = "~/Library/Containers/com.microsoft.Excel/Data/Documents/wef";

/** The steps for each kind of Excel. */
function installSteps(say: Say): Record<string, string[]> {
  return {
    [say("Excel on the web", "웹용 Excel")]: [
      say(
        "Open a workbook and choose Home > Add-ins > Advanced (or More Settings).",
        "통합 문서를 열고 홈 > 추가 기능 > 고급(또는 추가 설정)을 선택합니다.",
      ),
      say("Choose Upload My Add-in, and pick manifest.xml.", "내 추가 기능 업로드를 누르고 manifest.xml을 고릅니다."),
    ],
    Windows: [
      say(
        "Put manifest.xml in a folder, share that folder (Properties > Sharing), and copy its network path.",
        "manifest.xml을 폴더에 넣고 그 폴더를 공유한 뒤(속성 > 공유) 네트워크 경로를 복사합니다.",
      ),
      say(
        "In File > Options > Trust Center > Trust Center Settings > Trusted Add-in Catalogs, add that path and tick Show in Menu.",
        "파일 > 옵션 > 보안 센터 > 보안 센터 설정 > 신뢰할 수 있는 추가 기능 카탈로그에 그 경로를 추가하고 메뉴에 표시를 선택합니다.",
      ),
      say(
        "Restart Excel, choose Home > Add-ins > Advanced > Shared Folder, and add Theorycraft.",
        "Excel을 다시 시작하고 홈 > 추가 기능 > 고급 > 공유 폴더에서 Theorycraft를 추가합니다.",
      ),
    ],
    Mac: [
      say(
        `Copy manifest.xml to ${MAC_FOLDER} (make the wef folder if it is missing).`,
        `manifest.xml을 ${MAC_FOLDER} 폴더에 복사합니다(wef 폴더가 없으면 만드세요).`,
      ),
      say(
        "Restart Excel, and choose Theorycraft under Home > Add-ins.",
        "Excel을 다시 시작하고 홈 > 추가 기능에서 Theorycraft를 선택합니다.",
      ),
    ],
  };
}

const useStyles = makeStyles({
  content: {
    overflowWrap: "anywhere",
    "& h3": { margin: `${tokens.spacingVerticalL} 0 0`, fontSize: tokens.fontSizeBase400, fontWeight: 600 },
    "& ol": { margin: `${tokens.spacingVerticalXS} 0`, paddingLeft: tokens.spacingHorizontalXXL },
  },
});

export function InstallDialog({ open, onClose }: { open: boolean; onClose: () => void }): ReactElement {
  const [styles, { say }] = [useStyles(), useLanguage()];
  return (
    <Dialog open={open} onOpenChange={onClose}>
      <DialogSurface>
        <DialogBody>
          <DialogTitle>{say("Install in Excel", "Excel에 설치")}</DialogTitle>
          <DialogContent className={styles.content}>
            <p>
              {say(
                "Download the manifest, a small file that tells Excel where the add-in is, and follow the steps for your Excel. It needs Excel on the web, Microsoft 365, or Excel 2021 or later.",
                "추가 기능의 위치를 Excel에 알려 주는 작은 파일인 매니페스트를 내려받은 뒤, 사용하는 Excel에 맞는 순서를 따르세요. 웹용 Excel, Microsoft 365 또는 Excel 2021 이상이 필요합니다.",
              )}
            </p>
            <p>
              <b>
                {say(
                  "The add-in has not yet been tried in Excel itself. These steps follow Microsoft's documentation.",
                  "아직 실제 Excel에서 시험해 보지 못했습니다. 아래 순서는 Microsoft 문서를 따른 것입니다.",
                )}
              </b>{" "}
              {location.protocol !== "https:" && (
                <>
                  {say(
                    "This copy runs on your own computer, so its manifest works only with the development server.",
                    "지금 보는 페이지는 내 컴퓨터에서 실행 중이어서 매니페스트가 개발 서버에서만 동작합니다.",
                  )}{" "}
                  <Link href="docs/hosting.html" target="_blank" inline>
                    {say("How to host it", "호스팅 방법(영문)")}
                  </Link>
                </>
              )}
            </p>
            <Button as="a" href="manifest.xml" download appearance="primary" icon={<ArrowDownloadRegular />}>
              {say("Download manifest.xml", "manifest.xml 내려받기")}
            </Button>
            {Object.entries(installSteps(say)).map(([excel, steps]) => (
              <section key={excel}>
                <h3>{excel}</h3>
                <ol>
                  {steps.map((step) => (
                    <li key={step}>{step}</li>
                  ))}
                </ol>
              </section>
            ))}
            <p>
              <Link href={say("docs/install.html", "docs/install.ko.html")} target="_blank" inline>
                {say("More on installing, with troubleshooting", "설치 안내와 문제 해결")}
              </Link>
            </p>
          </DialogContent>
          <DialogActions>
            <Button onClick={onClose}>{say("Close", "닫기")}</Button>
          </DialogActions>
        </DialogBody>
      </DialogSurface>
    </Dialog>
  );
}
