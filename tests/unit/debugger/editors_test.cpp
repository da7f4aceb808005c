// The servers for editors, driven by the editors' own clients.
#include <cstdlib>

#include "tests/unit/debugger/debugging.h"

namespace spyglass::test {
namespace {

RunOptions withSpyglassOnPath(const TemporaryDirectory& folder) {
    const char* path = std::getenv("PATH");
    return {.directory = folder.path(),
            .environment = {
                "PATH=" + spyglassProgram().parent_path().string() + ':' +
                    (path == nullptr ? "" : path),
                "NODE_PATH=" + (sourceRoot() / "scripts/javascript/node_modules").string(),
                "HOME=" + folder.path().string(), "XDG_CACHE_HOME=" + folder.path().string()}};
}

void expectNodeTestsToPass(const char* file) {
    const TemporaryDirectory folder;
    folder.write("account.st", kAccount);
    const Outcome outcome =
        run({"node", sourceRoot() / "tests/editors" / file}, withSpyglassOnPath(folder));
    EXPECT_EQ(outcome.status, 0) << outcome;
    EXPECT_THAT(outcome.out, testing::ContainsRegex("pass [1-9]"));
}

TEST(Editors, MicrosoftsClientDrivesTheDebugAdapter) {
    expectNodeTestsToPass("dap.js");
}

TEST(Editors, TheGrammarNamesEachKindOfToken) {
    expectNodeTestsToPass("grammar.js");
}

TEST(Editors, NeovimDrivesTheLanguageServer) {
    const TemporaryDirectory folder;
    folder.write("my bank/account.st", kAccount);
    const std::string settings = sourceRoot() / "editors/spyglass.lua";
    const Outcome outcome = run({"nvim", "--headless", "-n", "-i", "NONE", "-u", settings, "-S",
                                 sourceRoot() / "tests/editors/lsp.lua"},
                                withSpyglassOnPath(folder));
    EXPECT_EQ(outcome.status, 0) << outcome;
    EXPECT_THAT(outcome.out, testing::HasSubstr("all passed"));
}

TEST(Editors, TheLanguageServerOutlivesBadMessages) {
    std::string input;
    for (const std::string body :
         {"{", "[]", R"({"id":1,"method":"absent"})", R"({"method":"textDocument/didChange"})",
          R"({"id":2,"method":"textDocument/hover","params":{"position":{"line":-9}}})",
          R"({"id":3,"method":"shutdown"})", R"({"method":"exit"})"}) {
        input += "content-length: " + std::to_string(body.size()) + "\r\n\r\n" + body;
    }
    const Outcome outcome = runSpyglass({"lsp"}, {.input = input});
    EXPECT_TRUE(hasInOrder(
        outcome.out, {"-32700", "-32601", R"("id":2,"result":null)", R"("id":3,"result":null)"}));
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(runSpyglass({"dap"}, {.input = "hello\r\n\r\n"}).err,
                testing::HasSubstr("Content-Length"));
}

}  // namespace
}  // namespace spyglass::test
