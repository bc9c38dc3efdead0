import { ToggleButton } from "@fluentui/react-components";
import { ArrowDownloadRegular } from "@fluentui/react-icons/svg/arrow-download";
import { TableRegular } from "@fluentui/react-icons/svg/table";
import { type ReactElement, useContext, useEffect, useMemo, useRef, useState } from "react";
import { DataTable } from "./data-table";
import type { Chart } from "../contract";
import { IconButton } from "../icon-button";
import { useLanguage } from "../language";
import { usePage } from "../page";
import { PaneDialog } from "../share/dialog";
import { headingOf, SourceContext } from "../share/post";
import { ThemeContext } from "../theme";
import { tableOfChart } from "../charts/chart";
import { draw, heightOf } from "../charts/draw";
import { pictureOf, savePicture } from "../charts/picture";

/** A chart, its figures as a table (always there for screen readers), and a button to save it. */
export function ChartView({ chart, hasCaption }: { chart: Chart; hasCaption: boolean }): ReactElement {
  const { say } = useLanguage();
  const theme = useContext(ThemeContext);
  const canvas = useRef<HTMLCanvasElement>(null);
  const rows = useMemo(() => tableOfChart(chart), [chart]);
  const [showsTable, setShowsTable] = useState(false);
  useEffect(() => {
    const drawing = draw(canvas.current!, chart, theme);
    return () => drawing.destroy();
  }, [chart, theme]);

  const source = useContext(SourceContext);
  const { canDownload } = usePage();
  const [byHand, setByHand] = useState<string>();
  function save(): void {
    const { subject, conclusion, lines = [] } = source?.() ?? {};
    const title = headingOf({ title: chart.title, subject });
    const picture = pictureOf(chart, theme, { title, conclusion, lines });
    if (canDownload) savePicture(picture, title);
    else setByHand(picture);
  }

  const [tableLabel, saveLabel] = [say("Show the figures", "수치 보기"), say("Save as PNG", "PNG로 저장")];
  const howTo = say(
    "Drag the picture out, or right-click to copy it",
    "그림을 끌어다 놓거나 오른쪽 클릭으로 복사하세요",
  );
  return (
    <figure className="tc-chart">
      {hasCaption && <figcaption>{chart.title}</figcaption>}
      <div className="tc-canvas" style={{ height: heightOf(chart) }}>
        <canvas ref={canvas} role="img" aria-label={chart.title} />
      </div>
      <div className="tc-chart-tools">
        <ToggleButton
          size="small"
          appearance="subtle"
          icon={<TableRegular />}
          aria-label={tableLabel}
          title={tableLabel}
          checked={showsTable}
          onClick={() => setShowsTable(!showsTable)}
        />
        <IconButton icon={<ArrowDownloadRegular />} label={saveLabel} disabledFocusable={!source} onClick={save} />
      </div>
      <DataTable label={chart.title} rows={rows} isHidden={!showsTable} />
      {byHand !== undefined && (
        <PaneDialog title={howTo} onClose={() => setByHand(undefined)}>
          <img src={byHand} alt={chart.title} />
        </PaneDialog>
      )}
    </figure>
  );
}
