/**
 * Where a reference lies after `count` rows or columns are inserted before index `at`, or deleted from there if `count`
 * is negative. It is undefined once all of its cells are deleted.
 */
export function shifted(area, axis, at, count) {
  const size = `${axis}s`;
  const [first, end] = [area[axis], area[axis] + area[size]];
  const moved = (edge) => Math.max(at, edge + count);
  const [newFirst, newEnd] = [first >= at ? moved(first) : first, end > at ? moved(end) : end];
  return newEnd > newFirst ? { ...area, [axis]: newFirst, [size]: newEnd - newFirst } : undefined;
}
