// Starts `spyglass lsp` for Smalltalk files, and `spyglass dap` for the debugger.
'use strict';
const vscode = require('vscode');
const { LanguageClient } = require('vscode-languageclient/node');

const settings = () => vscode.workspace.getConfiguration('spyglass');

/** @returns {string} */
const program = () => settings().get('program', 'spyglass');

/**
 * With no launch.json, F5 debugs the open file.
 * @param {vscode.WorkspaceFolder | undefined} folder
 * @param {vscode.DebugConfiguration} configuration
 * @returns {vscode.DebugConfiguration}
 */
function resolveDebugConfiguration(folder, configuration) {
    const usual = { type: 'spyglass', request: 'launch', name: 'Debug this file', program: '${file}' };
    return { cwd: folder?.uri.fsPath, ...(configuration.request ? configuration : { ...configuration, ...usual }) };
}

/**
 * A server that was attached to never takes code just because a file was saved.
 * @param {vscode.TextDocument} document
 * @returns {Promise<void>}
 */
async function reload(document) {
    const session = vscode.debug.activeDebugSession;
    const isLaunched = session?.type === 'spyglass' && session.configuration.request === 'launch';
    if (!isLaunched || document.languageId !== 'smalltalk' || !settings().get('reloadOnSave')) return;
    try {
        await session.customRequest('reload', { path: document.fileName });
    } catch (error) {
        vscode.window.showWarningMessage(`Not reloaded: ${error}`);
    }
}

/**
 * @param {vscode.ExtensionContext} context
 * @returns {Promise<void>}
 */
exports.activate = async (context) => {
    const client = new LanguageClient('spyglass', 'Spyglass', { command: program(), args: ['lsp'] }, {
        documentSelector: [{ language: 'smalltalk' }],
        synchronize: { fileEvents: vscode.workspace.createFileSystemWatcher('**/*.st') },
    });
    context.subscriptions.push(
        client,
        vscode.debug.registerDebugConfigurationProvider('spyglass', { resolveDebugConfiguration }),
        vscode.debug.registerDebugAdapterDescriptorFactory('spyglass', {
            createDebugAdapterDescriptor: () => new vscode.DebugAdapterExecutable(program(), ['dap']),
        }),
        vscode.workspace.onDidSaveTextDocument(reload));
    await client.start();
};
