// ESLint's own rules for cycles pass over imports of types.
module.exports = {
  forbidden: [{ name: "no-cycles", severity: "error", from: {}, to: { circular: true } }],
  options: { tsPreCompilationDeps: true, exclude: "node_modules" },
};
