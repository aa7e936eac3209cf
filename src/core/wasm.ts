// TypeScript declares this only together with the browser's globals.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { readonly exports: unknown };
};

/**
 * Compiles a kernel's base64 Wasm, and returns a function that makes instances of it, each with its own memory.
 * Imports go by the file that declares them, such as `meter.js`.
 */
export function compileKernel<Exports>(
  base64: string,
): (imports: Readonly<Record<string, object>>) => Exports {
  const text = atob(base64);
  const module = new WebAssembly.Module(new Uint8Array(text.length).map((_, at) => text.charCodeAt(at)));
  return (imports) => new WebAssembly.Instance(module, imports).exports as Exports;
}
