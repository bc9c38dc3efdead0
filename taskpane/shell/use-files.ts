import { type DragEvent, type HTMLAttributes, useState } from "react";
import type { Game } from "../contract/game";
import type { Notice } from "../contract/notice";
import type { Files } from "../forms/open-file";

interface Tabs {
  games: readonly Game[];
  shown: string;
  show(id: string): void;
  notify(notice: Notice): void;
}

/** Takes a picked or dropped file to the tab of the game that owns it, or else to the tab in view. */
export function useFiles({ games, shown, show, notify }: Tabs): {
  files: Files;
  dropZone: HTMLAttributes<HTMLElement>;
} {
  const [waiting, setWaiting] = useState<File>();
  const [isOver, setIsOver] = useState(false);

  function offer(file: File): void {
    const takers = games.filter(({ ownFiles }) => ownFiles);
    const game = takers.find(({ ownFiles }) => ownFiles?.test(file.name)) ?? takers.find(({ id }) => id === shown);
    if (!game) {
      const text = {
        en: "This tab opens no files. Drop a game's file on that game's tab.",
        ko: "이 탭에서는 파일을 열 수 없습니다. 게임 파일은 그 게임의 탭에 끌어 놓으세요.",
      };
      return notify({ intent: "error", text });
    }
    show(game.id);
    setWaiting(file);
  }

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setIsOver(event.type === "dragover");
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) offer(file);
  }

  return {
    files: { waiting, isOver, offer, onTaken: () => setWaiting(undefined) },
    dropZone: { onDragOver: onDrag, onDragLeave: onDrag, onDrop: onDrag },
  };
}
