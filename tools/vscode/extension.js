// Starts `wiles lsp` when a Foe script is opened. All the knowledge is in the server.

const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const command = workspace.getConfiguration("foe").get("wilesPath");
  client = new LanguageClient(
    "foe",
    "Foe",
    { command, args: ["lsp"] },
    {
      documentSelector: [
        { language: "foe", scheme: "file" },
        { language: "foe", scheme: "untitled" },
      ],
      synchronize: { fileEvents: workspace.createFileSystemWatcher("**/*.foe") },
    },
  );
  return client.start();
};

exports.deactivate = () => client?.stop();
