// Arrays lie at fixed addresses, as `changetype<Ints>(memory.data(bytes))`, and no index is checked.

export type Ints = StaticArray<i32>;
export type Shorts = StaticArray<i16>;
export type Longs = StaticArray<i64>;

export const INT = 4;
export const SHORT = 2;
export const LONG = 8;
export const VECTOR = 16;

export function wipe<T>(array: T, bytes: i32): void {
  memory.fill(changetype<usize>(array), 0, bytes);
}

export function vectorAt(base: usize, index: i32): v128 {
  return v128.load(base + index * VECTOR);
}

export function setVector(base: usize, index: i32, vector: v128): void {
  v128.store(base + index * VECTOR, vector);
}
