import { join } from 'node:path';

/**
 * Node spends about a millisecond on each file that it imports, and esbuild gives shared code a file for each
 * combination of users: dozens in all. When every lazy part imports all of `common`, that becomes one file.
 */
export function commonChunk(root, common) {
  const imports = common.map((path) => `import ${JSON.stringify(join(root, path))};`).join('');
  return {
    name: 'common-chunk',
    setup(build) {
      build.onResolve({ filter: /^\./ }, async ({ path, kind, resolveDir, importer }) => {
        const isOurs =
          kind === 'entry-point' || (kind === 'dynamic-import' && importer.startsWith(join(root, 'src')));
        if (!isOurs) return undefined;
        const found = await build.resolve(path, { kind: 'import-statement', resolveDir });
        return found.errors.length > 0 ? found : { path: found.path, namespace: 'lazy' };
      });
      build.onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => ({
        contents: `${imports}export * from ${JSON.stringify(path)};`,
        resolveDir: root,
      }));
    },
  };
}
