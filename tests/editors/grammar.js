// Runs the extension's grammar in the engine that VS Code uses.
'use strict';
const assert = require('node:assert/strict');
const fs = require('node:fs');
const { test } = require('node:test');
const oniguruma = require('vscode-oniguruma');
const textmate = require('vscode-textmate');

test('names each kind of token', async () => {
    await oniguruma.loadWASM(fs.readFileSync(require.resolve('vscode-oniguruma/release/onig.wasm')));
    const registry = new textmate.Registry({
        onigLib: Promise.resolve(oniguruma),
        loadGrammar: async () => require('../../editors/vscode/smalltalk.tmLanguage.json'),
    });
    const grammar = await registry.loadGrammar('source.smalltalk');
    const line = `x:=$" = $'. ^Bag new add: #at:put: "it's" with: 'a"b', 16rFF; do: [:e | self] ifNil: nil`;
    const found = grammar.tokenizeLine(line, null).tokens
        .filter((each) => each.scopes.length > 1)
        .map((each) => `${line.slice(each.startIndex, each.endIndex)} ${each.scopes[1].split('.', 2).join('.')}`);
    assert.deepEqual(found, [
        ':= keyword.operator', '$" constant.character', '= keyword.operator', "$' constant.character", '^ keyword.control',
        'Bag entity.name', 'add: entity.name', '#at:put: constant.other', '" comment.block', "it's comment.block",
        '" comment.block', 'with: entity.name', "' string.quoted", 'a"b string.quoted', "' string.quoted",
        ', keyword.operator', '16rFF constant.numeric', 'do: entity.name', ':e variable.parameter',
        'self variable.language', 'ifNil: keyword.control', 'nil constant.language']);
});
