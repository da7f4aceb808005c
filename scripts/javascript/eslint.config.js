// ESLint's recommended rules, and the names that each script may take from around it.
'use strict';
const fs = require('node:fs');
const path = require('node:path');
const js = require('@eslint/js');
const globals = require('globals');

const root = path.join(__dirname, '../..');

// The profile's page has its own `frames`, and no use for the window's.
const browser = { ...globals.browser, frames: 'off' };

/** The files of a page are joined into one script, so each sees what the others declare. */
function page(folder) {
    const files = fs.readdirSync(path.join(root, folder))
        .filter((name) => name.endsWith('.js'))
        .map((name) => `${folder}/${name}`);
    return files.map((file) => {
        const shared = files.filter((other) => other !== file).flatMap(declarationsIn);
        return {
            files: [file],
            languageOptions: {
                sourceType: 'script',
                globals: { ...browser, ...Object.fromEntries(shared) },
            },
            rules: { 'no-unused-vars': ['error', { vars: 'local' }] },
        };
    });
}

function declarationsIn(file) {
    const source = fs.readFileSync(path.join(root, file), 'utf8');
    const declaration = /^(const|let|class|(?:async )?function) (\w+|\{.*?\})/gm;
    return [...source.matchAll(declaration)].flatMap(([, keyword, names]) =>
        names.match(/\w+/g).map((name) => [name, keyword === 'let' ? 'writable' : 'readonly']));
}

module.exports = [
    js.configs.recommended,
    {
        files: ['bench/**/*.js', 'editors/**/*.js', 'scripts/**/*.js', 'tests/editors/*.js'],
        languageOptions: { sourceType: 'commonjs', globals: globals.node },
    },
    ...page('examples/links/public'),
    ...page('probes/reports/page'),
    ...page('runtime/inspect/observe/page'),
];
