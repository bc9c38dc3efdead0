/** The bytes of one element of a map, and the one in which a ground element says whose land it is. */
interface ElementLayout {
  size: number;
  ownership: number;
}

const KINDS = { ground: 0, path: 1 };
const QUEUE_BIT = 0x01;
const LAST_OF_TILE_BIT = 0x80;
/** The park owns the land, or the right to build over it. */
const OWNED_BITS = 0x30;

/** The paths on the park's land, without queues. A map lists each tile's elements, from the lowest up. */
export function countPathTiles(map: Uint8Array, { size, ownership }: ElementLayout, tiles = Infinity): number {
  let [total, onTile, isOwned] = [0, 0, false];
  for (let at = 0; at + size <= map.length && tiles > 0; at += size) {
    const kind = (map[at]! >> 2) & 0xf;
    if (kind === KINDS.ground) isOwned = (map[at + ownership]! & OWNED_BITS) !== 0;
    if (kind === KINDS.path && !(map[at]! & QUEUE_BIT)) onTile++;
    if (!(map[at + 1]! & LAST_OF_TILE_BIT)) continue;
    if (isOwned) total += onTile;
    onTile = 0;
    isOwned = false;
    tiles--;
  }
  return total;
}
