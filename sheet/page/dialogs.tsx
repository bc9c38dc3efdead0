import { Button, Link } from "@fluentui/react-components";
import { ArrowDownloadRegular } from "@fluentui/react-icons/svg/arrow-download";
import type { ReactElement } from "react";
import { PaneDialog } from "../../taskpane/share/dialog";
import { type Asked, say } from "./state";

export function Question({ title, body, choices, answer }: Asked): ReactElement {
  const buttons = Object.entries(choices).map(([key, label], index) => (
    <Button key={key} appearance={index === 0 ? "primary" : "secondary"} onClick={() => answer(key)}>
      {label}
    </Button>
  ));
  return (
    <PaneDialog title={title} action={buttons} closeLabel={say("Cancel", "취소")} onClose={() => answer()}>
      {body}
    </PaneDialog>
  );
}

export function InstallDialog({ onClose }: { onClose(): void }): ReactElement {
  const buttons = (
    <>
      <Button as="a" href="manifest.xml" download appearance="primary" icon={<ArrowDownloadRegular />}>
        {say("Download manifest.xml", "manifest.xml 내려받기")}
      </Button>
      <Button as="a" href={say("docs/install.html", "docs/install.ko.html")} target="_blank">
        {say("Show the steps", "설치 순서 보기")}
      </Button>
    </>
  );
  return (
    <PaneDialog
      title={say("Install in Excel", "Excel에 설치")}
      action={buttons}

      onClose={onClose}
    >
      <p>
        {say(
          "Download the manifest, a small file that tells Excel where the add-in is, and follow the steps for your Excel. It needs Excel on the web, Microsoft 365, or Excel 2021 or later.",
          "추가 기능의 위치를 Excel에 알려 주는 작은 파일인 매니페스트를 내려받은 뒤, 사용하는 Excel에 맞는 순서를 따르세요. 웹용 Excel, Microsoft 365 또는 Excel 2021 이상이 필요합니다.",
        )}
      </p>
      {location.protocol !== "https:" && (
        <p>
          {say(
            "This copy runs on your own computer, so its manifest works only with the development server.",
            "지금 보는 페이지는 내 컴퓨터에서 실행 중이어서 매니페스트가 개발 서버에서만 동작합니다.",
          )}{" "}
          <Link href="docs/hosting.html" target="_blank" inline>
            {say("How to host it", "호스팅 방법(영문)")}
          </Link>
        </p>
      )}
    </PaneDialog>
  );
}
