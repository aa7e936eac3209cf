// Arrays lie at fixed addresses, as `changetype<Ints>(memory.data(bytes))`, and no index is checked.

export type Ints = StaticArray<i32>;
export type Shorts = StaticArray<i16>;

export const INT = 4;
export const SHORT = 2;

export function wipe<T>(array: T, bytes: i32): void {
  memory.fill(changetype<usize>(array), 0, bytes);
}
